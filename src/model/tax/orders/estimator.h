/* The number of a solution's optimal orders with a 95% interval, from independent guesses.
 * The same calls give the same estimates. For one thread. */
#pragma once

#include "model/tax/orders/order-space.h"
#include "model/tax/orders/orders.h"

typedef struct YkEstimator YkEstimator;

/* Borrows both. A set whose count is 0 is guessed at; a count may be filled in between calls. */
YkEstimator *yk_estimator_new(const YkOrderSpace *space, mpz_t *set_counts, guint32 seed);
void yk_estimator_free(YkEstimator *estimator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkEstimator, yk_estimator_free)

/* Sets `estimate` from populations of this size. FALSE, leaving it, if the budget is not enough. */
gboolean yk_estimator_run(YkEstimator *estimator, guint population, const YkBudget *budget,
                          YkEstimate *estimate);

/* How many moves the last run weighed. */
gsize yk_estimator_work(const YkEstimator *estimator);
