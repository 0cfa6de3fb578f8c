/* Branch and bound: finds the playable sets that reach an incumbent's target. */
#pragma once

#include "model/tax/solver/bound.h"
#include "model/tax/solver/incumbent.h"

typedef enum {
  YK_ROUND_TRY,   /* stops at its limit */
  YK_ROUND_PROVE, /* stops at its limit only if it has not reached its target by then */
} YkRoundKind;

typedef enum { YK_PIN_NONE, YK_PIN_BARRED, YK_PIN_FORCED } YkPin;

/* One round of searching below a settled bound, which is only read. */
typedef struct {
  YkRoundKind kind;
  const YkBound *root;
  const guint64 *keep; /* the root's elements that may change */
  const guint8 *pins;  /* a YkPin for each item of the root, or NULL for none */
  guint64 limit;       /* of nodes */
  YkIncumbent *incumbent;
  const YkBudget *budget;

  _Atomic guint64 nodes; /* how many were visited */
  atomic_bool cut_short; /* by the limit or the budget */
} YkRound;

void yk_round_run(YkRound *round);
