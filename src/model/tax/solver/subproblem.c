#include "model/tax/solver/subproblem.h"

/* With fewer items a node is too quick to gain from either, and with more than the most one
 * tightening would hold up a request to stop. */
#define FEW_ITEMS 32
#define MOST_TO_TIGHTEN 1200

#define JAMMABLE_PER_FREE_ITEM 2.2

/* A pick that peels off even when every kept card is picked too can never be in a jam. */
static YkIndexList *find_jammable(YkBrancher *brancher, const YkBound *bound, const guint64 *keep,
                                  const YkIndexList *earlier) {
  YkPeeler *peeler = brancher->peeler;
  for (guint item = 0; item < bound->items; item++)
    peeler->blocked[bound->card[item]] =
        (guint8)(yk_bits_has(keep, item * bound->copies) | yk_bound_picks(bound, item));
  yk_brancher_peel(brancher, earlier);
  YkIndexList *jammable = g_array_set_size(yk_index_list_new(), earlier->len + 1);
  guint count = 0;
  for (guint i = 0; i < earlier->len; i++) {
    g_array_index(jammable, guint16, count) = (guint16)yk_index_list_at(earlier, i);
    count += peeler->jammed[yk_index_list_at(earlier, i)] != 0;
  }
  return g_array_set_size(jammable, count);
}

YkSubproblem yk_subproblem_new(YkBrancher *brancher, const YkBound *bound, const guint64 *keep,
                               const YkIndexList *jammable) {
  return (YkSubproblem){yk_bound_narrow(bound, keep),
                        find_jammable(brancher, bound, keep, jammable)};
}

void yk_subproblem_clear(YkSubproblem *sub) {
  g_clear_pointer(&sub->bound, yk_bound_free);
  g_clear_pointer(&sub->jammable, g_array_unref);
}

gboolean yk_subproblem_should_narrow(const YkSubproblem *sub) {
  return sub->bound->items >= FEW_ITEMS && 2 * sub->bound->free_items <= sub->bound->items;
}

gboolean yk_subproblem_should_tighten(const YkSubproblem *sub) {
  const guint free_items = sub->bound->free_items, jammable = sub->jammable->len;
  return free_items >= FEW_ITEMS && jammable <= JAMMABLE_PER_FREE_ITEM * free_items &&
         free_items + jammable <= MOST_TO_TIGHTEN;
}

/* Marks only the forced picks, and peels them. TRUE if they are playable. */
static gboolean peel_forced(YkBrancher *brancher, const YkSubproblem *sub) {
  const YkBound *bound = sub->bound;
  for (guint item = 0; item < bound->items; item++)
    brancher->peeler->blocked[bound->card[item]] =
        !yk_bound_is_free(bound, item) && yk_bound_picks(bound, item);
  return yk_brancher_peel(brancher, sub->jammable);
}

/* Merges the free cards and the forced jammable ones into `cards`, rising. Returns their number. */
static guint list_cards(const YkSubproblem *sub, const guint8 *forced, guint16 *cards) {
  const YkBound *bound = sub->bound;
  const YkIndexList *jammable = sub->jammable;
  guint count = 0;
  for (guint item = 0, i = 0; item < bound->items || i < jammable->len;) {
    if (i == jammable->len ||
        (item < bound->items && bound->card[item] < yk_index_list_at(jammable, i))) {
      cards[count] = bound->card[item];
      count += (guint)yk_bound_is_free(bound, item++);
    } else {
      cards[count] = (guint16)yk_index_list_at(jammable, i++);
      count += forced[cards[count]];
    }
  }
  return count;
}

/* Takes them out of `cards` too, and returns how many are left. */
static guint bar_unpaid(YkBound *bound, const YkIndexes *payers, guint16 *cards, guint count) {
  guint kept = 0;
  for (guint i = 0; i < count; i++)
    if (payers[cards[i]].count > 0)
      cards[kept++] = cards[i];
    else
      yk_bound_fix(bound, (guint)yk_bound_find(bound, cards[i]), FALSE);
  return kept;
}

YkSubproblem yk_subproblem_tighten(YkBrancher *brancher, const YkSubproblem *sub, gint64 least) {
  const YkSubproblem nothing = {NULL};
  const YkPeeler *peeler = brancher->peeler;
  YkBound *bound = sub->bound;
  if (!peel_forced(brancher, sub))
    return nothing;
  if (!brancher->payer_finder)
    brancher->payer_finder = yk_payer_finder_new(peeler->problem, brancher->paths->budget);
  guint16 *cards = brancher->picks;
  guint count = list_cards(sub, peeler->blocked, cards);
  const YkIndexes *payers =
      yk_find_payers(brancher->payer_finder, peeler, bound->support, cards, count);
  if (!payers) {
    brancher->paths->stopped = TRUE;
    return nothing;
  }
  count = bar_unpaid(bound, payers, cards, count);
  if (!yk_bound_settle(bound, brancher->paths, least))
    return nothing;
  g_autoptr(YkBound) rebuilt =
      yk_bound_rebuild(bound, peeler->problem, (YkIndexes){cards, count}, peeler->blocked, payers);
  if (!yk_bound_settle(rebuilt, brancher->paths, least))
    return nothing;
  if (rebuilt->total > bound->total)
    return yk_subproblem_new(brancher, bound, bound->free, sub->jammable);
  return (YkSubproblem){g_steal_pointer(&rebuilt),
                        find_jammable(brancher, bound, bound->free, sub->jammable)};
}
