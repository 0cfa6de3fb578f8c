/* Walks the optimal orders in lexicographic order, in constant memory. It needs no counts. */
#pragma once

#include "model/tax/solver/solution.h"

typedef struct YkOrderIter YkOrderIter;

/* `solution` has its sets. The cursor begins at `start`, an optimal order such as yk_orders_nth()
 * gives, or at the first order if that is NULL. */
YkOrderIter *yk_order_iter_new(const YkSolution *solution, const YkCards *start);

/* The same, or NULL if `budget` is spent first: with thousands of picks it takes a second to begin.
 */
YkOrderIter *yk_order_iter_new_within(const YkSolution *solution, const YkCards *start,
                                      const YkBudget *budget);

void yk_order_iter_free(YkOrderIter *iter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOrderIter, yk_order_iter_free)

/* The next whole game, or NULL after the last. Owned by `iter`, and changed by the next call. */
const YkCards *yk_order_iter_next(YkOrderIter *iter);

/* Makes the next call give the same game again. */
void yk_order_iter_repeat(YkOrderIter *iter);

/* How many picks at the start of that game are the same as in the one before. */
guint yk_order_iter_kept(const YkOrderIter *iter);
