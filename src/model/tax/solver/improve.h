/* Finding good playable sets, with no claim that they are the best. They give the proof a target
 * worth aiming at, and are the answer if time runs out. */
#pragma once

#include "model/tax/solver/root.h"

/* Starts as zeros. */
typedef struct {
  double share; /* of the items, how many a try frees */
  GRand *random;
} YkImprover;

/* Makes one attempt to better the root's incumbent: first a repair of the bound's set, and
 * from then on a search near the best set. */
void yk_improve(YkImprover *improver, YkRoot *root);
void yk_improver_clear(YkImprover *improver);
