/* Playing one set of picks move by move, in such a way that the rest of it stays playable. */
#pragma once

#include "base/budget.h"
#include "model/tax/solver/problem.h"

typedef struct YkPlayout YkPlayout;

/* Borrows `problem`. Call yk_playout_begin() next. */
YkPlayout *yk_playout_new(const YkProblem *problem);
void yk_playout_free(YkPlayout *playout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkPlayout, yk_playout_free)

/* Takes up the rising, playable `set` after the legal moves `played`. FALSE if no order of the set
 * begins with them. */
gboolean yk_playout_begin(YkPlayout *playout, const YkIndexList *set, const YkIndexList *played);

/* Whether some order of the set goes on with `card`. */
gboolean yk_playout_allows(YkPlayout *playout, guint card);

/* The lexicographically first order of any of `sets`, which are rising YkIndexList of equal totals.
 * NULL if the budget ran out. The caller frees it. */
YkIndexList *yk_first_order(const YkProblem *problem, const GPtrArray *sets,
                            const YkBudget *budget);
