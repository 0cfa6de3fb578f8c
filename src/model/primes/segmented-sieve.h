/* The sieve of Eratosthenes for counting and listing: odd numbers only, one cache-sized segment at
 * a time, so that memory stays small however far it goes. */
#pragma once

#include "base/budget.h"
#include "base/cards.h"

#define YK_MAX_SIEVED G_GUINT64_CONSTANT(1000000000)

/* Called with the primes of one segment, rising. Returns FALSE to stop. */
typedef gboolean (*YkPrimesFunc)(const guint32 *primes, guint count, gpointer data);

/* Hands over the primes from `first` to `last`, which is at most YK_MAX_SIEVED. */
void yk_primes_list(guint32 first, guint32 last, YkPrimesFunc func, gpointer data);

/* How many primes there are up to a limit, with a running count from which any one is soon found.
 */
typedef struct YkPrimeCount YkPrimeCount;

/* NULL if the budget ran out. */
YkPrimeCount *yk_prime_count_new(guint32 limit, const YkBudget *budget);
void yk_prime_count_free(YkPrimeCount *count);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkPrimeCount, yk_prime_count_free)

guint32 yk_prime_count_total(const YkPrimeCount *count);

/* How many primes are at most `n`, which is within the limit. */
guint32 yk_prime_count_up_to(const YkPrimeCount *count, guint32 n);

/* Up to `most` primes within the limit, after skipping the first `skip`. The caller owns them. */
YkCards *yk_prime_count_slice(const YkPrimeCount *count, guint32 skip, guint most);
