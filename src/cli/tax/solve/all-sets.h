/* Solving for the commands that need every optimal set. */
#pragma once

#include "model/tax/solver/solution.h"

/* Refuses a result that would pass a limit, judging by the solution's one game. */
typedef gboolean (*YkFitCheck)(const YkSolution *solution, gconstpointer data, GError **error);

/* NULL, with the cause, unless every optimal set was found. `may_fit` may be NULL. Without
 * --time-limit it is asked about the best game of the first moment too, so that a hard board is not
 * searched for a minute only to be refused. */
YkSolution *yk_solve_all_sets(const YkBoard *board, YkBudget *budget, YkFitCheck may_fit,
                              gconstpointer data, GError **error);
