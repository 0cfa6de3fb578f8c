/* How soon each pick of a set tends to be played once it may be.
 *
 * If each pick waited for only one other, the chance that a pick goes next in a uniformly random
 * order would be in proportion to the number of picks that wait for it, itself included. A pick
 * that waits for several is, in any one game, released by the last of them. So a pick's weight is a
 * mean, over random games, of how many picks it releases, directly or through others. */
#pragma once

#include "base/budget.h"
#include "model/tax/orders/precedence.h"

/* A number from 1 up for each pick, or NULL if the budget ends first. The caller frees it. */
double *yk_sampling_weights_learn(const YkPrecedence *precedence, GRand *random,
                                  const YkBudget *budget);
