/* A Primes page: the numbers of its views, and how far a class has got with each. */
#pragma once

#include "model/page.h"
#include "model/primes/comparison.h"
#include "model/primes/factor-forest.h"
#include "model/primes/ladder.h"
#include "model/primes/sieve.h"
#include "model/primes/trial.h"

typedef enum {
  YK_PRIMES_FACTORED, /* the root of the factor tree */
  YK_PRIMES_TRIED,    /* the number on trial */
  YK_PRIMES_DIVISIONS,
  YK_PRIMES_CHART, /* the sieve's last number */
  YK_PRIMES_STEP,
  YK_PRIMES_COUNTED, /* primes are counted up to this */
  YK_PRIMES_VALUES,
} YkPrimesValue;

typedef struct {
  guint64 values[YK_PRIMES_VALUES];
  YkFactors factors; /* of the number to factorise, like the next two */
  YkFactorForest forest;
  YkLadder *ladder;
  YkComparison *comparison;
  YkTrial trial;
  YkSieve *sieve;
} YkPrimesPage;

extern const YkActivity yk_primes_activity;

static inline const YkPrimesPage *yk_primes_page(const YkPage *page) {
  return yk_page_state(page);
}

/* A new number starts its view's work afresh. */
YkPage *yk_primes_with_value(const YkPage *page, YkPrimesValue which, guint64 value);

/* The same from typed text. NULL if that is no number, or past the value's limits. */
YkPage *yk_primes_with_text(const YkPage *page, YkPrimesValue which, const char *text,
                            GError **error);

YkPage *yk_primes_with_odd_only(const YkPage *page, gboolean odd_only);
YkPage *yk_primes_with_compared(const YkPage *page, const YkCards *numbers);

/* A forest of one tree leaves the second as it is. */
YkPage *yk_primes_with_forest(const YkPage *page, const YkFactorForest *forest);

/* The divisors of `number` as board text, or NULL if no board can hold them. The caller frees it.
 */
char *yk_divisor_board_text(guint64 number, GError **error);
