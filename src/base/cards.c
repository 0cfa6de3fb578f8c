#include "base/cards.h"

#include <stdlib.h>

YkCards *yk_cards_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(guint64));
}

YkCards *yk_cards_new_from(const guint64 *values, guint count) {
  return g_array_append_vals(yk_cards_new(), values, count);
}

YkCards *yk_cards_copy(const YkCards *cards) {
  return yk_cards_head(cards, cards->len);
}

YkCards *yk_cards_head(const YkCards *cards, guint most) {
  return yk_cards_new_from((const guint64 *)cards->data, MIN(cards->len, most));
}

GPtrArray *yk_card_lists_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

static int compare_values(gconstpointer a, gconstpointer b) {
  guint64 x = *(const guint64 *)a, y = *(const guint64 *)b;
  return (x > y) - (x < y);
}

void yk_cards_sort(YkCards *cards) {
  g_array_sort(cards, compare_values);
  guint kept = 0;
  for (guint i = 0; i < cards->len; i++)
    if (kept == 0 || yk_cards_at(cards, i) != yk_cards_at(cards, kept - 1))
      g_array_index(cards, guint64, kept++) = yk_cards_at(cards, i);
  g_array_set_size(cards, kept);
}

int yk_cards_find(const YkCards *cards, guint64 card) {
  if (cards->len == 0)
    return -1;
  const guint64 *first = (const guint64 *)cards->data;
  const guint64 *found = bsearch(&card, first, cards->len, sizeof card, compare_values);
  return found ? (int)(found - first) : -1;
}

void yk_cards_put(YkCards *cards, guint64 card, gboolean present) {
  const int index = yk_cards_find(cards, card);
  if (index >= 0 && !present)
    g_array_remove_index(cards, (guint)index);
  if (index < 0 && present)
    yk_cards_sort(g_array_append_val(cards, card));
}

void yk_cards_toggle(YkCards *cards, guint64 card) {
  yk_cards_put(cards, card, yk_cards_find(cards, card) < 0);
}

YkCards *yk_cards_without(const YkCards *cards, const YkCards *unwanted) {
  YkCards *rest = yk_cards_new();
  for (guint i = 0; i < cards->len; i++)
    if (yk_cards_find(unwanted, yk_cards_at(cards, i)) < 0)
      yk_cards_add(rest, yk_cards_at(cards, i));
  return rest;
}

int yk_cards_compare(const YkCards *a, const YkCards *b) {
  for (guint i = 0; i < MIN(a->len, b->len); i++)
    if (yk_cards_at(a, i) != yk_cards_at(b, i))
      return yk_cards_at(a, i) < yk_cards_at(b, i) ? -1 : 1;
  return (a->len > b->len) - (a->len < b->len);
}

guint64 yk_cards_sum(const YkCards *cards) {
  guint64 sum = 0;
  for (guint i = 0; i < cards->len; i++)
    sum += yk_cards_at(cards, i);
  return sum;
}

char *yk_card_numeral(guint64 number) {
  return g_strdup_printf("%" G_GUINT64_FORMAT, number);
}

char *yk_cards_join(const YkCards *cards, const char *separator) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < cards->len; i++)
    g_string_append_printf(text, "%s%" G_GUINT64_FORMAT, i ? separator : "", yk_cards_at(cards, i));
  return g_string_free(text, FALSE);
}
