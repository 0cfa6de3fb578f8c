/* An unbiased guess at the number of orders of one set.
 *
 * A population of games advances one pick at a time. Games with the same picks left merge, and the
 * population is resampled to a fixed size, keeping each game's expected weight. The
 * sampling weights steer that to the games with the most ways to go on; they change only
 * the spread. */
#pragma once

#include "base/budget.h"
#include "model/tax/orders/precedence.h"

typedef struct {
  double log_orders; /* natural logarithm */
  gsize work;        /* how many moves were weighed */
} YkGuess;

/* FALSE if the budget's time or memory is not enough. */
gboolean yk_population_guess(const YkPrecedence *precedence, const double *weights, guint size,
                             GRand *random, const YkBudget *budget, YkGuess *guess);
