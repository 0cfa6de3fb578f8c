/* Numbers side by side, prime by prime: the gcd takes each least exponent, and the lcm each most.
 */
#pragma once

#include "base/arithmetic/primes.h"

#include <gmp.h>

typedef struct {
  guint64 prime;
  guint least, most; /* of its exponents in all the numbers */
} YkPrimeColumn;

typedef struct {
  YkCards *numbers;
  YkFactors *factors; /* one for each number */
  GArray *columns;    /* a YkPrimeColumn for each prime of any number, rising */
  guint64 gcd;
  mpz_t lcm;
} YkComparison;

/* `numbers` holds at least one number, and no 0. */
YkComparison *yk_comparison_new(const YkCards *numbers);
void yk_comparison_free(YkComparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkComparison, yk_comparison_free)

static inline YkPrimeColumn yk_comparison_column(const YkComparison *comparison, guint index) {
  return g_array_index(comparison->columns, YkPrimeColumn, index);
}

/* The first prime with a higher exponent in `divisor` than in `multiple`; 0 just when it divides.
 */
guint64 yk_factors_obstacle(const YkFactors *divisor, const YkFactors *multiple);

/* "2³ × 3² × 5", or "1" for no factors. The caller frees it. */
char *yk_factors_text(const YkFactors *factors);

/* What a comparison reveals, in order. Only two numbers have the last. */
enum { YK_COMPARE_FACTORS = 1, YK_COMPARE_GCD, YK_COMPARE_LCM, YK_COMPARE_PRODUCT };

/* The rule that the latest of those shows, and the gcd and lcm in a line. The caller frees them. */
char *yk_comparison_remark(const YkComparison *comparison, guint revealed);
char *yk_comparison_text(const YkComparison *comparison);
