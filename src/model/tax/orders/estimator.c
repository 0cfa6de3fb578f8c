#include "model/tax/orders/estimator.h"

#include "model/tax/orders/population.h"
#include "model/tax/orders/sampling-weights.h"
#include "model/tax/orders/totals.h"

#include <float.h>
#include <math.h>

#define GUESSES 24
#define STUDENT_T 2.069 /* for 95% with 23 degrees of freedom */

/* With logarithms this far apart, the mean rests on rare large guesses, which are mostly missed. */
#define LOOSE_DEVIATION 1.5

/* Guesses that all agree still prove nothing about the last digits. */
#define LEAST_ERROR 0.001

struct YkEstimator {
  const YkOrderSpace *space;
  mpz_t *set_counts, *guessed;
  double **weights; /* for each set, once needed */
  GRand *random;
  gsize work;
};

YkEstimator *yk_estimator_new(const YkOrderSpace *space, mpz_t *set_counts, guint32 seed) {
  YkEstimator *estimator = g_new(YkEstimator, 1);
  *estimator = (YkEstimator){space, set_counts, g_new(mpz_t, space->set_count),
                             g_new0(double *, space->set_count), g_rand_new_with_seed(seed)};
  for (guint set = 0; set < space->set_count; set++)
    mpz_init(estimator->guessed[set]);
  return estimator;
}

void yk_estimator_free(YkEstimator *estimator) {
  for (guint set = 0; set < estimator->space->set_count; set++) {
    mpz_clear(estimator->guessed[set]);
    g_free(estimator->weights[set]);
  }
  g_free(estimator->guessed);
  g_free(estimator->weights);
  g_rand_free(estimator->random);
  g_free(estimator);
}

/* The nearest whole number, and 1 at least. */
static void set_exp(mpz_ptr number, double logarithm) {
  double shift = MAX(floor(logarithm / G_LN2) - DBL_MANT_DIG, 0);
  mpz_set_d(number, MAX(round(exp(logarithm - shift * G_LN2)), 1));
  mpz_mul_2exp(number, number, (mp_bitcnt_t)shift);
}

static double log_of(mpz_srcptr number) {
  long exponent;
  double fraction = mpz_get_d_2exp(&exponent, number);
  return log(fraction) + (double)exponent * G_LN2;
}

static gboolean guess_set(YkEstimator *estimator, guint set, guint population,
                          const YkBudget *budget) {
  const YkPrecedence *precedence = estimator->space->sets[set].precedence;
  if (!estimator->weights[set])
    estimator->weights[set] = yk_sampling_weights_learn(precedence, estimator->random, budget);
  YkGuess guess;
  if (!estimator->weights[set] ||
      !yk_population_guess(precedence, estimator->weights[set], population, estimator->random,
                           budget, &guess))
    return FALSE;
  set_exp(estimator->guessed[set], guess.log_orders);
  estimator->work += guess.work;
  return TRUE;
}

/* Sums and products of independent unbiased guesses are unbiased. */
static gboolean guess_total(YkEstimator *estimator, guint population, const YkBudget *budget,
                            double *logarithm) {
  for (guint set = 0; set < estimator->space->set_count; set++) {
    if (mpz_sgn(estimator->set_counts[set]) != 0)
      mpz_set(estimator->guessed[set], estimator->set_counts[set]);
    else if (!guess_set(estimator, set, population, budget))
      return FALSE;
  }
  g_autoptr(YkTotals) totals = yk_totals_new(estimator->space, estimator->guessed, budget);
  if (totals)
    *logarithm = log_of(totals->total);
  return totals != NULL;
}

/* The guesses are roughly log-normal, so the interval around their mean has Cox's width. */
static YkEstimate summarise(const double *logarithms) {
  double mean = 0, largest = -INFINITY, variance = 0, sum = 0;
  for (guint i = 0; i < GUESSES; i++) {
    mean += logarithms[i] / GUESSES;
    largest = MAX(largest, logarithms[i]);
  }
  for (guint i = 0; i < GUESSES; i++) {
    variance += pow(logarithms[i] - mean, 2) / (GUESSES - 1);
    sum += exp(logarithms[i] - largest);
  }
  double error = STUDENT_T * sqrt(variance / GUESSES + variance * variance / (2 * (GUESSES - 1)));
  return (YkEstimate){
      .log10 = (largest + log(sum / GUESSES)) / G_LN10,
      .error = MAX(error / G_LN10, LEAST_ERROR),
      .likely_low = sqrt(variance) > LOOSE_DEVIATION,
  };
}

gboolean yk_estimator_run(YkEstimator *estimator, guint population, const YkBudget *budget,
                          YkEstimate *estimate) {
  double logarithms[GUESSES];
  estimator->work = 0;
  for (guint i = 0; i < GUESSES; i++)
    if (!guess_total(estimator, population, budget, &logarithms[i]))
      return FALSE;
  *estimate = summarise(logarithms);
  return TRUE;
}

gsize yk_estimator_work(const YkEstimator *estimator) {
  return estimator->work;
}
