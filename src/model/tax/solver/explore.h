/* Branch and bound: finds the playable sets that reach a tally's target. */
#pragma once

#include "model/tax/solver/bound.h"
#include "model/tax/solver/tally.h"

#define YK_ENDLESS G_MAXUINT64

/* One round of searching below a settled bound, which is only read. */
typedef struct {
  const YkBound *root;
  const guint64 *keep; /* the root's elements that may change */
  YkTally *tally;
  const YkBudget *budget;
  guint64 patience; /* how often to come back for another branch; only YK_ENDLESS uses threads */

  _Atomic guint64 nodes; /* how many were visited */
  atomic_bool cut_short; /* the patience or the budget ran out */
} YkRound;

void yk_explore(YkRound *round);
