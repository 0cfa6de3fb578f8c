/* The optimal orders of a solved position: how many there are, and any one of them.
 * Ref-counted; every query is thread-safe.
 *
 * Orders and paths are whole games, so they begin with the picks already made in the solution's
 * position. Ranks count from 0, in lexicographic order by value. The caller frees all cards. */
#pragma once

#include "model/tax/solver/solution.h"

#include <gmp.h>

typedef struct YkOrders YkOrders;

typedef struct {
  double log10;        /* of the number of orders */
  double error;        /* log10 ± error is a 95% interval */
  gboolean likely_low; /* the runs disagree so much that the truth is more likely above */
} YkEstimate;

/* What an exact count should take on this computer. Either is 0 if it is not known. */
typedef struct {
  double seconds, bytes;
} YkCountCost;

/* Never NULL. The result is exact, or has an estimate, or has neither (the optimal sets are not all
 * known, or the budget ended first). A hopeless exact count is not begun. While a long count or
 * estimate runs, `budget->publish`, if set, is handed each better estimate as a YkOrders, and takes
 * it. */
YkOrders *yk_orders_count(const YkSolution *solution, const YkBudget *budget);

/* The same, but the exact count has only `exact_seconds` of the budget. */
YkOrders *yk_orders_count_within(const YkSolution *solution, const YkBudget *budget,
                                 double exact_seconds);

YkOrders *yk_orders_ref(const YkOrders *orders);
void yk_orders_unref(YkOrders *orders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOrders, yk_orders_unref)

gboolean yk_orders_is_exact(const YkOrders *orders);

/* NULL unless exact. Owned by `orders`. */
mpz_srcptr yk_orders_total(const YkOrders *orders);

/* NULL if exact, or if there is no estimate. Owned by `orders`. */
const YkEstimate *yk_orders_estimate(const YkOrders *orders);

/* For `orders` that are not exact. */
YkCountCost yk_orders_exact_cost(const YkOrders *orders);

/* The rest need an exact count, and only look it up. A count through a path takes microseconds, or
 * a millisecond with thousands of picks. The others weigh each open pick at each turn: less than a
 * millisecond for 1–100, but seconds with thousands of picks, so leave them to a worker. They
 * give NULL or FALSE once `budget`, which may be NULL, is spent. */

/* Sets `count` to the number of optimal orders that begin with `path`, which may be any cards. */
void yk_orders_through(const YkOrders *orders, const YkCards *path, mpz_ptr count);

/* NULL unless 0 <= rank < total. */
YkCards *yk_orders_nth(const YkOrders *orders, mpz_srcptr rank, const YkBudget *budget);

/* Sets `rank` to that of the first optimal order that begins with `path`, which may be a whole
 * order. FALSE if there is none. */
gboolean yk_orders_rank(const YkOrders *orders, const YkCards *path, mpz_ptr rank,
                        const YkBudget *budget);

/* Every optimal order is equally likely. */
YkCards *yk_orders_random(const YkOrders *orders, GRand *random, const YkBudget *budget);
