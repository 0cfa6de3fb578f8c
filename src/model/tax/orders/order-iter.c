#include "model/tax/orders/order-iter.h"

#include "model/tax/orders/walk.h"

struct YkOrderIter {
  YkOrderSpace *space;
  YkWalk *walk;
  gboolean begun;
  guint kept;
};

YkOrderIter *yk_order_iter_new(const YkSolution *solution, const YkCards *start) {
  return yk_order_iter_new_within(solution, start, NULL);
}

YkOrderIter *yk_order_iter_new_within(const YkSolution *solution, const YkCards *start,
                                      const YkBudget *budget) {
  YkOrderSpace *space = yk_order_space_new(solution, budget);
  if (!space)
    return NULL;
  YkOrderIter *iter = g_new0(YkOrderIter, 1);
  iter->space = space;
  iter->walk = yk_walk_new(iter->space);
  if (start && !yk_walk_follow(iter->walk, start))
    g_critical("The start of a walk is not an optimal order.");
  return iter;
}

void yk_order_iter_free(YkOrderIter *iter) {
  yk_walk_free(iter->walk);
  yk_order_space_free(iter->space);
  g_free(iter);
}

/* Backs up to the last pick that can be a larger card, and makes it the next such card. */
static gboolean turn_aside(YkWalk *walk) {
  while (walk->depth > 0)
    if (yk_walk_advance(walk, yk_walk_undo(walk) + 1))
      return TRUE;
  return FALSE;
}

const YkCards *yk_order_iter_next(YkOrderIter *iter) {
  if (iter->begun) {
    if (!turn_aside(iter->walk))
      return NULL;
    iter->kept = iter->walk->path->len - 1;
  }
  iter->begun = TRUE;
  while (yk_walk_advance(iter->walk, 0))
    continue;
  return iter->walk->path;
}

void yk_order_iter_repeat(YkOrderIter *iter) {
  iter->begun = FALSE;
  iter->kept = 0;
}

guint yk_order_iter_kept(const YkOrderIter *iter) {
  return iter->kept;
}
