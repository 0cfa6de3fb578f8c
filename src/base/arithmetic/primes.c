#include "base/arithmetic/primes.h"

#include "base/arithmetic/modular.h"
#include "base/arithmetic/split.h"

enum {
  TRIAL_BOUND = 2048,
  TRIAL_PRIMES = 308, /* the odd primes below TRIAL_BOUND */
  GROUP = 7,          /* how many are tried between two looks at the square root */
};
G_STATIC_ASSERT(TRIAL_PRIMES % GROUP == 0);

/* Multiplying by `inverse` divides a multiple of `prime` exactly, and sends every other number past
 * `largest_quotient`. That is several times quicker than dividing. */
typedef struct {
  guint64 prime, inverse, largest_quotient;
} TrialPrime;

static gboolean divides(const TrialPrime *trial, guint64 n) {
  return n * trial->inverse <= trial->largest_quotient;
}

static const TrialPrime *trial_primes(void) {
  static TrialPrime primes[TRIAL_PRIMES];
  static gsize ready;
  if (g_once_init_enter(&ready)) {
    guint8 crossed[TRIAL_BOUND] = {0};
    guint count = 0;
    for (guint64 n = 3; n < TRIAL_BOUND; n += 2) {
      if (crossed[n])
        continue;
      primes[count++] = (TrialPrime){n, yk_word_inverse(n), G_MAXUINT64 / n};
      for (guint64 multiple = n * n; multiple < TRIAL_BOUND; multiple += n)
        crossed[multiple] = TRUE;
    }
    g_once_init_leave(&ready, 1);
  }
  return primes;
}

static void append_factor(YkFactors *factors, guint64 prime, guint exponent) {
  factors->at[factors->count].prime = prime;
  factors->at[factors->count++].exponent = exponent;
}

static void insert_factor(YkFactors *factors, guint64 prime) {
  guint place = factors->count;
  while (place > 0 && factors->at[place - 1].prime >= prime)
    place--;
  if (place < factors->count && factors->at[place].prime == prime) {
    factors->at[place].exponent++;
    return;
  }
  for (guint i = factors->count++; i > place; i--)
    factors->at[i] = factors->at[i - 1];
  factors->at[place].prime = prime;
  factors->at[place].exponent = 1;
}

/* Returns what is left of `n`: 1, a prime, or a number with no factor below TRIAL_BOUND. */
static guint64 take_small_factors(YkFactors *factors, guint64 n) {
  int twos = __builtin_ctzll(n);
  if (twos)
    append_factor(factors, 2, (guint)twos);
  n >>= twos;
  const TrialPrime *first = trial_primes();
  for (const TrialPrime *group = first; group < first + TRIAL_PRIMES; group += GROUP) {
    if (group->prime * group->prime > n)
      break;
#pragma GCC unroll 7
    for (int i = 0; i < GROUP; i++) {
      if (G_LIKELY(!divides(&group[i], n)))
        continue;
      guint exponent = 0;
      for (; divides(&group[i], n); exponent++)
        n *= group[i].inverse;
      append_factor(factors, group[i].prime, exponent);
    }
  }
  return n;
}

static void take_large_factors(YkFactors *factors, guint64 n) {
  if (n < (guint64)TRIAL_BOUND * TRIAL_BOUND || yk_is_prime(n)) {
    insert_factor(factors, n);
    return;
  }
  guint64 divisor = yk_split(n);
  take_large_factors(factors, divisor);
  take_large_factors(factors, n / divisor);
}

YkFactors yk_factorise(guint64 n) {
  YkFactors factors = {0};
  guint64 rest = n > 1 ? take_small_factors(&factors, n) : 1;
  if (rest > 1)
    take_large_factors(&factors, rest);
  return factors;
}

guint yk_factors_exponent(const YkFactors *factors, guint64 prime) {
  for (guint i = 0; i < factors->count; i++)
    if (factors->at[i].prime == prime)
      return factors->at[i].exponent;
  return 0;
}

guint yk_factors_divisor_count(const YkFactors *factors) {
  guint count = 1;
  for (guint i = 0; i < factors->count; i++)
    count *= factors->at[i].exponent + 1;
  return count;
}

YkCards *yk_divisors(guint64 n) {
  YkCards *divisors = yk_cards_new();
  if (n > 0)
    yk_cards_add(divisors, 1);
  YkFactors factors = yk_factorise(n);
  for (guint i = 0; i < factors.count; i++) {
    guint fresh = divisors->len * factors.at[i].exponent;
    for (guint k = 0; k < fresh; k++)
      yk_cards_add(divisors, yk_cards_at(divisors, k) * factors.at[i].prime);
  }
  yk_cards_sort(divisors);
  return divisors;
}
