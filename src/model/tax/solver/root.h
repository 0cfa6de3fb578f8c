/* The settled bound of a whole problem, from which every round of its search starts. */
#pragma once

#include "model/tax/solver/round.h"

typedef struct {
  YkBound *bound;
  gint64 top; /* no playable set is worth more */
  YkIncumbent *incumbent;
  const YkBudget *budget;
  YkPaths *paths;
  gint64 *loss;      /* for each item, what flipping it costs at least */
  gint64 priced_gap; /* the losses are exact up to this */
} YkRoot;

/* NULL if the budget ran out. Borrows `incumbent` and `budget`. */
YkRoot *yk_root_new(YkIncumbent *incumbent, const YkBudget *budget);
void yk_root_free(YkRoot *root);

/* Runs `round`, of which the caller sets the kind, limit and pins, towards the incumbent's target.
 */
void yk_root_run_round(YkRoot *root, YkRound *round);
