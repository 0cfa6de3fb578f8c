#include "model/tax/orders/order-iter.h"

#include "base/error.h"
#include "base/language.h"
#include "model/tax/orders/cursor.h"

struct YkOrderIter {
  YkOrderSpace *space;
  YkCursor *cursor;
  gboolean begun;
  guint kept;
};

YkOrderIter *yk_order_iter_new(const YkSolution *solution, const YkCards *start,
                               const YkBudget *budget, GError **error) {
  YkOrderSpace *space = yk_order_space_new(solution, budget);
  if (!space) {
    yk_fail(error, "%s",
            yk_budget_spent(budget)
                ? _("The time ran out before the first order to list was reached.")
                : _("This board has too many large optimal sets for its orders to be listed."));
    return NULL;
  }
  YkOrderIter *iter = g_new0(YkOrderIter, 1);
  iter->space = space;
  iter->cursor = yk_cursor_new(iter->space);
  if (start && !yk_cursor_follow(iter->cursor, start))
    g_critical("The start of a listing is not an optimal order.");
  return iter;
}

void yk_order_iter_free(YkOrderIter *iter) {
  yk_cursor_free(iter->cursor);
  yk_order_space_free(iter->space);
  g_free(iter);
}

/* Backs up to the last pick that can be a larger card, and makes it the next such card. */
static gboolean next_branch(YkCursor *cursor) {
  while (cursor->depth > 0)
    if (yk_cursor_advance(cursor, yk_cursor_undo(cursor) + 1))
      return TRUE;
  return FALSE;
}

const YkCards *yk_order_iter_next(YkOrderIter *iter) {
  if (iter->begun) {
    if (!next_branch(iter->cursor))
      return NULL;
    iter->kept = iter->cursor->path->len - 1;
  }
  iter->begun = TRUE;
  while (yk_cursor_advance(iter->cursor, 0))
    continue;
  return iter->cursor->path;
}

void yk_order_iter_repeat(YkOrderIter *iter) {
  iter->begun = FALSE;
  iter->kept = 0;
}

guint yk_order_iter_kept(const YkOrderIter *iter) {
  return iter->kept;
}
