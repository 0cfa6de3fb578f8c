/* The settled bound of a whole problem, from which every round of its search starts. */
#pragma once

#include "model/tax/solver/round.h"
#include "model/tax/solver/widen.h"

typedef struct {
  YkBound *bound;
  gint64 top; /* the bound at first; no playable set is worth more */
  YkIncumbent *incumbent;
  const YkBudget *budget;
  YkPaths *paths;
  gint64 *loss;       /* for each item, what flipping it costs at least */
  gint64 priced_gap;  /* the losses are exact up to this */
  YkWidener *widener; /* NULL until it is needed */
} YkRoot;

/* NULL if the budget ran out. Borrows `incumbent` and `budget`. */
YkRoot *yk_root_new(YkIncumbent *incumbent, const YkBudget *budget);
void yk_root_free(YkRoot *root);

/* Spends up to `seconds` on lowering the bound. FALSE once there is nothing more to try. */
gboolean yk_root_widen(YkRoot *root, double seconds);

/* Runs `round` towards the incumbent's target. The caller sets its kind, limit and pins. */
void yk_root_run_round(YkRoot *root, YkRound *round);
