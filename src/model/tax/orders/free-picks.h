/* A quick lower bound on the number of optimal orders, with no counting. */
#pragma once

#include "model/tax/solver/solution.h"

/* A number w such that, at some point of the solution's game, w of its picks can be made in any
 * order. Its picks then have at least w! legal orders, which pass through 2^w positions or more.
 * `solution` is of a fresh board. */
guint yk_most_free_picks(const YkSolution *solution);
