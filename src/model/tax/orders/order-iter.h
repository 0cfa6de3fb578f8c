/* Walks the optimal orders in lexicographic order. It needs no counts, and keeps no orders. */
#pragma once

#include "model/tax/solver/solution.h"

typedef struct YkOrderIter YkOrderIter;

/* `solution` has its sets. The walk begins at `start`, an optimal order such as yk_orders_nth()
 * gives, or at the first order if that is NULL. With thousands of picks each optimal set takes
 * megabytes and up to a second, so this fails if `budget`, which may be NULL, is not enough. */
YkOrderIter *yk_order_iter_new(const YkSolution *solution, const YkCards *start,
                               const YkBudget *budget, GError **error);

void yk_order_iter_free(YkOrderIter *iter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOrderIter, yk_order_iter_free)

/* The next whole game, or NULL after the last. Owned by `iter`, and changed by the next call. */
const YkCards *yk_order_iter_next(YkOrderIter *iter);

/* Makes the next call give the same game again. */
void yk_order_iter_repeat(YkOrderIter *iter);

/* How many picks at the start of that game are the same as in the one before. */
guint yk_order_iter_kept(const YkOrderIter *iter);
