#include "model/tax/solver/greedy.h"

typedef struct {
  guint card, payer;
  double merit;
} Offer;

static int compare_offers(gconstpointer a, gconstpointer b) {
  const Offer *x = a, *y = b;
  return (x->merit < y->merit) - (x->merit > y->merit);
}

/* Each legal pick with its largest divisor, best first. A small payer divides many other cards. */
static GArray *list_offers(const YkPosition *game) {
  GArray *offers = g_array_new(FALSE, FALSE, sizeof(Offer));
  for (guint x = 0; x < yk_board_size(game->board); x++) {
    const YkIndexes covers = yk_board_covers(game->board, x);
    guint i = game->holder[x] == YK_HOLDER_BOARD ? covers.count : 0;
    while (i > 0 && game->holder[covers.at[i - 1]] != YK_HOLDER_BOARD)
      i--;
    if (i == 0)
      continue;
    const guint payer = covers.at[i - 1];
    const double value = (double)yk_board_card(game->board, x);
    const Offer offer = {x, payer, value * (double)yk_board_card(game->board, payer)};
    g_array_append_val(offers, offer);
  }
  g_array_sort(offers, compare_offers);
  return offers;
}

static gboolean takes_any(const YkBoard *board, guint card, const guint8 *reserved) {
  const YkIndexes divisors = yk_board_divisors(board, card);
  for (guint i = divisors.count; i-- > 0;)
    if (reserved[divisors.at[i]])
      return TRUE;
  return reserved[card];
}

/* Plans from the last pick back: a card can go before all those planned if it takes no payer of
 * theirs. */
static void play_a_plan(YkPosition *game) {
  g_autoptr(GArray) offers = list_offers(game);
  g_autofree guint8 *reserved = g_new0(guint8, yk_board_size(game->board));
  g_autoptr(YkCards) plan = yk_cards_new();
  for (guint i = 0; i < offers->len; i++) {
    const Offer *offer = &g_array_index(offers, Offer, i);
    if (takes_any(game->board, offer->card, reserved))
      continue;
    reserved[offer->payer] = 1;
    yk_cards_add(plan, yk_board_card(game->board, offer->card));
  }
  for (guint i = plan->len; i-- > 0;)
    yk_position_pick(game, yk_cards_at(plan, i), NULL);
}

void yk_finish_greedily(YkPosition *game) {
  while (!yk_position_is_stuck(game))
    play_a_plan(game);
}
