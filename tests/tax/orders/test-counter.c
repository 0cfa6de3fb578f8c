/* The count of one set, which need not be optimal, against trying every move. */
#include "model/tax/orders/counter.h"
#include "model/tax/orders/twins.h"
#include "tax/solver/brute-force.h"
#include "tax/solver/reference.h"

#include <math.h>

#define MOST_PICKS 14

/* The ways to play each subset of `picks` after all the others. The caller frees them. */
static guint64 *count_by_rules(const YkBoard *board, const YkCards *picks) {
  guint all = (1U << picks->len) - 1;
  g_autofree guint *takers = g_new0(guint, yk_board_size(board));
  for (guint card = 0; card < yk_board_size(board); card++)
    for (guint pick = 0; pick < picks->len; pick++)
      takers[card] |= (guint)(yk_cards_at(picks, pick) % yk_board_card(board, card) == 0) << pick;
  guint64 *ways = g_new0(guint64, all + 1);
  ways[0] = 1;
  for (guint rest = 1; rest <= all; rest++) {
    guint payable = 0;
    for (guint card = 0; card < yk_board_size(board); card++) {
      int own = yk_cards_find(picks, yk_board_card(board, card));
      if ((takers[card] & ~rest) == 0)
        payable |= takers[card] & ~(own < 0 ? 0 : 1U << own);
    }
    for (guint pick = 0; pick < picks->len; pick++)
      if (payable >> pick & 1)
        ways[rest] += ways[rest ^ 1U << pick];
  }
  return ways;
}

static gboolean always(gpointer data, gsize moves) {
  return TRUE;
}

/* Counts the set, and then recalls the count at each turn of a random order, from the whole memo
 * or a thinned one. */
static void check_set(const YkPrecedence *precedence, const guint64 *ways, GRand *random) {
  YkBudget budget = yk_budget(INFINITY);
  budget.threads = 1;
  YkMemo memo;
  yk_memo_init(&memo, precedence->size);
  mpz_t count;
  mpz_init(count);
  g_assert_true(yk_counter_count(precedence, &memo, &budget, (YkPoll){always}, count));
  if (g_rand_boolean(random))
    yk_memo_thin(&memo);
  for (guint64 rest = precedence->all[0]; rest;) {
    g_assert_cmpuint(mpz_get_ui(count), ==, ways[rest]);
    guint pick = g_rand_int_range(random, 0, (int)precedence->size);
    if (yk_bits_has(&rest, pick) && yk_precedence_allows(precedence, &rest, pick)) {
      yk_bits_remove(&rest, pick);
      yk_counter_recall(precedence, &memo, &rest, count);
    }
  }
  mpz_clear(count);
  yk_memo_clear(&memo);
}

/* Small cards, and the same few multiples of each of three primes, less a card now and then. */
static YkBoard *board_with_twins(GRand *random) {
  const guint64 small[] = {1, 2, 3, 4, 6, 8, 9, 12}, primes[] = {5, 7, 11};
  YkCards *cards = yk_cards_new();
  for (guint i = 0; i < G_N_ELEMENTS(small); i++) {
    if (g_rand_int_range(random, 0, 4))
      yk_cards_add(cards, small[i]);
    gboolean multiplied = g_rand_boolean(random);
    for (guint p = 0; p < G_N_ELEMENTS(primes) && multiplied; p++)
      if (g_rand_int_range(random, 0, 20))
        yk_cards_add(cards, small[i] * primes[p]);
  }
  g_autoptr(YkPosition) position = position_of(cards);
  return yk_board_ref(position->board);
}

/* Mostly small cards first, which makes long games with many conditions. */
static YkCards *random_set(const YkBoard *board, GRand *random) {
  g_autoptr(YkPosition) game = yk_position_new(board);
  while (game->picks->len < MOST_PICKS && !yk_position_is_stuck(game)) {
    g_autoptr(YkCards) legal = yk_position_legal_picks(game);
    guint64 chosen = 0;
    double lightest = INFINITY;
    for (guint i = 0; i < legal->len; i++) {
      g_autoptr(YkCards) tax = yk_position_tax(game, yk_cards_at(legal, i));
      double weight = tax->len + g_rand_double_range(random, 0, 1.3);
      chosen = weight < lightest ? yk_cards_at(legal, i) : chosen;
      lightest = MIN(lightest, weight);
    }
    yk_position_pick(game, chosen, NULL);
  }
  YkCards *picks = yk_cards_copy(game->picks);
  yk_cards_sort(picks);
  return picks;
}

static gboolean has_gate(const YkTwins *twins) {
  for (guint i = 0; i < twins->len; i++) {
    const YkTwinFamily *family = &g_array_index(twins, YkTwinFamily, i);
    if (family->gates[family->count - 1])
      return TRUE;
  }
  return FALSE;
}

static void test_sets(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(10);
  guint with_twins = 0, with_claims = 0, with_both = 0, with_gates = 0;
  for (guint round = 0; round < 10000; round++) {
    g_autoptr(YkBoard) board = round % 4 ? board_with_twins(random) : random_board(random, 30);
    g_autoptr(YkCards) picks = random_set(board, random);
    if (picks->len == 0 || yk_board_rule(board) != YK_RULE_SHARED_ONE)
      continue;
    g_autofree guint64 *ways = count_by_rules(board, picks);
    YkPrecedence *precedence = yk_precedence_new(board, picks, NULL);
    check_set(precedence, ways, random);
    with_twins += precedence->twins->len > 0;
    with_claims += precedence->claim_count > 0;
    with_both += precedence->twins->len > 0 && precedence->claim_count > 0;
    with_gates += has_gate(precedence->twins);
    yk_precedence_free(precedence);
  }
  g_test_message("%u with twins, %u with claims, %u with both, %u with gates", with_twins,
                 with_claims, with_both, with_gates);
  g_assert_cmpuint(with_gates, >, 50);
  g_assert_cmpuint(with_both, >, 50);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/counter/sets", test_sets);
  return g_test_run();
}
