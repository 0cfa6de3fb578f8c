/* What is left to decide below a node of the search, and the two ways to make it smaller. The
 * peeler of the brancher keeps the marks of the picks that a subproblem no longer holds. */
#pragma once

#include "model/tax/solver/branch.h"

typedef struct {
  YkBound *bound;
  YkIndexList *jammable; /* the cards that could still be in a jam, rising */
} YkSubproblem;

/* Narrows a settled bound to the elements `keep`. */
YkSubproblem yk_subproblem_new(YkBrancher *brancher, const YkBound *bound, const guint64 *keep,
                               const YkIndexList *jammable);

void yk_subproblem_clear(YkSubproblem *sub);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkSubproblem, yk_subproblem_clear)

/* Whether narrowing it to its free items is worth the time. */
gboolean yk_subproblem_should_narrow(const YkSubproblem *sub);

/* Whether tightening is. Each jammable card costs it time, and each free item saves some. */
gboolean yk_subproblem_should_tighten(const YkSubproblem *sub);

/* Bars the items of `sub` that no cover can pay for after the forced picks, and narrows it to the
 * rest, with a bound that knows their payers if that is no higher. The bound is NULL if nothing
 * here is worth `least`, or the budget ran out. */
YkSubproblem yk_subproblem_tighten(YkBrancher *brancher, const YkSubproblem *sub, gint64 least);
