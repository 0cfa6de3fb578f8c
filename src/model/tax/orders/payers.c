#include "model/tax/orders/payers.h"

#include "model/tax/bits.h"

struct YkPayers {
  guint words;
  GArray *payers;     /* their takers, pick after pick */
  guint *first_payer; /* for each pick, and one more for the end */
  guint16 *takers;    /* what the payers' lists point into */
  guint64 *earlier;   /* a row for each pick: those that always come before it, and itself */
};

/* Which picks take which cards. Only covers of picks are listed, as no other card pays better. */
typedef struct {
  const YkBoard *board;
  guint cards, picks;
  guint *card_of;     /* for each pick, its index on the board */
  GArray **taken;     /* for each pick, the cards that it takes, itself included */
  YkIndexes *takers;  /* for each card */
  guint16 *taker_xor; /* for each card; it names the last taker once the others are gone */
} Takings;

static void list_taken(Takings *takings) {
  g_autofree guint8 *is_cover = g_new0(guint8, takings->cards);
  for (guint pick = 0; pick < takings->picks; pick++) {
    YkIndexes covers = yk_board_covers(takings->board, takings->card_of[pick]);
    for (guint i = 0; i < covers.count; i++)
      is_cover[covers.at[i]] = TRUE;
  }
  for (guint pick = 0; pick < takings->picks; pick++) {
    YkIndexes divisors = yk_board_divisors(takings->board, takings->card_of[pick]);
    takings->taken[pick] = g_array_new(FALSE, FALSE, sizeof(guint16));
    for (guint i = 0; i <= divisors.count; i++) {
      guint16 card = i < divisors.count ? divisors.at[i] : takings->card_of[pick];
      if (!is_cover[card])
        continue;
      g_array_append_val(takings->taken[pick], card);
      takings->takers[card].count++;
      takings->taker_xor[card] ^= pick;
    }
  }
}

/* Returns the memory that the lists lie in. */
static guint16 *list_takers(Takings *takings) {
  g_autofree guint *next = g_new0(guint, takings->cards + 1);
  for (guint card = 0; card < takings->cards; card++)
    next[card + 1] = next[card] + takings->takers[card].count;
  guint16 *lists = g_new(guint16, next[takings->cards] + 1);
  for (guint card = 0; card < takings->cards; card++)
    takings->takers[card].at = lists + next[card];
  for (guint pick = 0; pick < takings->picks; pick++)
    for (guint i = 0; i < takings->taken[pick]->len; i++)
      lists[next[g_array_index(takings->taken[pick], guint16, i)]++] = pick;
  return lists;
}

/* Peels off every pick that can go after `held`. What stays can only come before it. */
static void peel_around(const Takings *takings, guint held, guint64 *stays) {
  g_autofree guint16 *left = g_new(guint16, takings->cards);
  g_autofree guint16 *last = g_memdup2(takings->taker_xor, takings->cards * sizeof *last);
  g_autofree guint16 *lone_cards = g_new(guint16, takings->cards);
  guint lone_count = 0;
  yk_bits_fill(stays, takings->picks, yk_bits_words(takings->picks));
  for (guint card = 0; card < takings->cards; card++) {
    left[card] = takings->takers[card].count;
    if (left[card] == 1)
      lone_cards[lone_count++] = card;
  }
  while (lone_count > 0) {
    guint card = lone_cards[--lone_count], pick = last[card];
    if (left[card] == 0 || pick == held || takings->card_of[pick] == card)
      continue;
    yk_bits_remove(stays, pick);
    for (guint i = 0; i < takings->taken[pick]->len; i++) {
      guint taken = g_array_index(takings->taken[pick], guint16, i);
      last[taken] ^= pick;
      if (--left[taken] == 1)
        lone_cards[lone_count++] = taken;
    }
  }
}

static gboolean is_usable(YkIndexes takers, guint pick, const guint64 *earlier) {
  for (guint i = 0; i < takers.count; i++)
    if (takers.at[i] != pick && yk_bits_has(earlier, takers.at[i]))
      return FALSE;
  return TRUE;
}

static gboolean includes(YkIndexes outer, YkIndexes inner) {
  guint found = 0;
  for (guint i = 0; i < outer.count && found < inner.count; i++)
    found += outer.at[i] == inner.at[found];
  return found == inner.count;
}

/* Of two covers with the same takers, the larger stays. */
static gboolean is_outdone(const Takings *takings, YkIndexes covers, guint cover) {
  YkIndexes takers = takings->takers[covers.at[cover]];
  for (guint other = 0; other < covers.count; other++) {
    YkIndexes rival = takings->takers[covers.at[other]];
    gboolean preferred = rival.count < takers.count || other > cover;
    if (preferred && includes(takers, rival))
      return TRUE;
  }
  return FALSE;
}

static void add_payers(YkPayers *payers, const Takings *takings, guint pick) {
  guint64 *earlier = payers->earlier + pick * payers->words;
  peel_around(takings, pick, earlier);
  YkIndexes covers = yk_board_covers(takings->board, takings->card_of[pick]);
  for (guint cover = covers.count; cover-- > 0;) {
    YkIndexes takers = takings->takers[covers.at[cover]];
    if (is_usable(takers, pick, earlier) && !is_outdone(takings, covers, cover))
      g_array_append_val(payers->payers, takers);
  }
  payers->first_payer[pick + 1] = payers->payers->len;
}

YkPayers *yk_payers_new(const YkBoard *board, const YkCards *picks, const YkBudget *budget) {
  guint cards = yk_board_size(board);
  g_autofree guint *card_of = g_new(guint, picks->len);
  g_autofree GArray **taken = g_new(GArray *, picks->len);
  g_autofree YkIndexes *takers = g_new0(YkIndexes, cards);
  g_autofree guint16 *taker_xor = g_new0(guint16, cards);
  for (guint pick = 0; pick < picks->len; pick++)
    card_of[pick] = yk_cards_find(yk_board_cards(board), yk_cards_at(picks, pick));
  Takings takings = {board, cards, picks->len, card_of, taken, takers, taker_xor};
  list_taken(&takings);

  g_autoptr(YkPayers) payers = g_new0(YkPayers, 1);
  payers->words = yk_bits_words(picks->len);
  payers->payers = g_array_new(FALSE, FALSE, sizeof(YkIndexes));
  payers->first_payer = g_new0(guint, picks->len + 1);
  payers->takers = list_takers(&takings);
  payers->earlier = g_new0(guint64, picks->len * payers->words);
  guint done = 0;
  while (done < picks->len && !(done % 8 == 7 && yk_budget_spent(budget)))
    add_payers(payers, &takings, done++);
  for (guint pick = 0; pick < picks->len; pick++)
    g_array_unref(taken[pick]);
  return done == picks->len ? g_steal_pointer(&payers) : NULL;
}

void yk_payers_free(YkPayers *payers) {
  g_array_unref(payers->payers);
  g_free(payers->first_payer);
  g_free(payers->takers);
  g_free(payers->earlier);
  g_free(payers);
}

guint yk_payers_count(const YkPayers *payers, guint pick) {
  return payers->first_payer[pick + 1] - payers->first_payer[pick];
}

YkIndexes yk_payers_takers(const YkPayers *payers, guint pick, guint choice) {
  return g_array_index(payers->payers, YkIndexes, payers->first_payer[pick] + choice);
}

gboolean yk_payers_always_before(const YkPayers *payers, guint first, guint second) {
  return first != second && yk_bits_has(payers->earlier + second * payers->words, first);
}
