/* A list of cards by value: a board, a set of picks, or an order of moves. */
#pragma once

#include <glib.h>

#define YK_MAX_CARD G_GUINT64_CONSTANT(1000000000000)
#define YK_MAX_CARDS 5000

/* A GArray of guint64. */
typedef GArray YkCards;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkCards, g_array_unref)

YkCards *yk_cards_new(void);
YkCards *yk_cards_new_from(const guint64 *values, guint count);
YkCards *yk_cards_copy(const YkCards *cards);
/* A new list of the first `most` cards, or of all if there are fewer. */
YkCards *yk_cards_head(const YkCards *cards, guint most);

/* An empty array that owns the lists that are added to it. */
GPtrArray *yk_card_lists_new(void);

static inline guint64 yk_cards_at(const YkCards *cards, guint index) {
  return g_array_index(cards, guint64, index);
}

static inline void yk_cards_add(YkCards *cards, guint64 card) {
  g_array_append_val(cards, card);
}

/* Puts the cards in rising order and drops repeats. */
void yk_cards_sort(YkCards *cards);

/* The index of `card` in rising `cards`, or -1. */
int yk_cards_find(const YkCards *cards, guint64 card);

/* These put `card` in rising `cards` or take it out, and keep them rising. */
void yk_cards_put(YkCards *cards, guint64 card, gboolean present);
void yk_cards_toggle(YkCards *cards, guint64 card);

/* Those of `cards` that are not in rising `unwanted`. The caller frees them. */
YkCards *yk_cards_without(const YkCards *cards, const YkCards *unwanted);

/* Lexicographic by value; a prefix comes first. */
int yk_cards_compare(const YkCards *a, const YkCards *b);

guint64 yk_cards_sum(const YkCards *cards);

/* A number as its card shows it, with no commas. The caller frees it. */
char *yk_card_numeral(guint64 number);

/* Every card in digits, such as "2 → 8 → 25". The caller frees it. */
char *yk_cards_join(const YkCards *cards, const char *separator);
