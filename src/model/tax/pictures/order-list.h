/* A page of the list of optimal orders, and the search in it. `solution` is of a fresh board, and
 * has its sets; `orders` may be NULL or not exact. */
#pragma once

#include "model/tax/orders/orders.h"

/* Ref-counted and immutable. */
typedef struct {
  GPtrArray *rows; /* of YkCards; one at least */
  mpz_t rank;      /* of the first row, from 0; negative if unknown */
  YkCards *next;   /* the order after the last row, or NULL */
} YkOrderList;

/* Up to `rows` orders from the optimal order `start` on. `rank` is that order's, or NULL. If
 * `budget` is not enough to go on from it, the page holds only `start`, and `error` says why. */
YkOrderList *yk_order_list_new(const YkSolution *solution, const YkOrders *orders,
                               const YkCards *start, mpz_srcptr rank, guint rows,
                               const YkBudget *budget, GError **error);
YkOrderList *yk_order_list_ref(const YkOrderList *list);
void yk_order_list_unref(YkOrderList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOrderList, yk_order_list_unref)

/* Whether this one page holds every order. */
static inline gboolean yk_order_list_is_whole(const YkOrderList *list) {
  return mpz_sgn(list->rank) == 0 && !list->next;
}

/* As much of the start of `picks`, which may be any cards, as begins an optimal order. The caller
 * frees it. NULL if the budget ends first. */
YkCards *yk_optimal_opening(const YkSolution *solution, const YkCards *picks,
                            const YkBudget *budget);

/* The first optimal order that begins with the optimal `opening`. Likewise. */
YkCards *yk_first_order_after(const YkSolution *solution, const YkCards *opening,
                              const YkBudget *budget);

/* Whether `order` begins with `opening`. */
gboolean yk_order_begins(const YkCards *order, const YkCards *opening);
