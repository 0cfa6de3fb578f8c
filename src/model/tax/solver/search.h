/* The search for the best of one problem, a step at a time, so that its caller can show what it has
 * so far and share the time out among several. */
#pragma once

#include "base/budget.h"
#include "model/tax/solver/problem.h"

typedef struct YkSearch YkSearch;

/* Lists the optimal sets in up to `room` bytes; with 0, only proves the total. Borrows `budget`. */
YkSearch *yk_search_new(const YkProblem *problem, gsize room, const YkBudget *budget);
void yk_search_free(YkSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkSearch, yk_search_free)

/* FALSE once there is no more to do, or the budget is spent. */
gboolean yk_search_step(YkSearch *search);

const YkProblem *yk_search_problem(const YkSearch *search);
gint64 yk_search_best(const YkSearch *search);
gint64 yk_search_upper_bound(const YkSearch *search);

/* A playable set worth the best total so far, rising. The search owns it, until its next step. */
const YkIndexList *yk_search_picks(const YkSearch *search);

/* Every optimal set, as rising YkIndexList in no order; or NULL if they are not all known. */
const GPtrArray *yk_search_sets(const YkSearch *search);
