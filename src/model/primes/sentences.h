/* What a Primes page says, in the notation of the first year of middle school: no exponent 0 and no
 * root sign. Each string is translated, and belongs to the caller. */
#pragma once

#include "base/arithmetic/primes.h"
#include "model/primes/sieve.h"
#include "model/primes/trial.h"

/* "97 is prime", "91 is composite", or that it is neither. */
char *yk_primality_text(guint64 number);

/* "360 = 2³ × 3² × 5", or the above for a number that is not composite. */
char *yk_factorisation_text(guint64 number, const YkFactors *factors);

/* The question before any division, then the latest division, and after the last the verdict. */
char *yk_trial_headline(const YkTrial *trial, guint64 revealed);
char *yk_trial_verdict_text(const YkTrial *trial);
/* Why the short way is enough. */
char *yk_trial_reason(const YkTrial *trial);
/* The squares around the number: "9 × 9 < 97 < 10 × 10". */
char *yk_trial_squares_text(const YkTrial *trial);

char *yk_sieve_headline(const YkSieve *sieve, guint step);
char *yk_sieve_story(const YkSieve *sieve, guint step);
/* What is known of `number` after `step`: "9, a multiple of 3". */
char *yk_sieve_number_text(const YkSieve *sieve, guint step, guint number);

char *yk_prime_count_text(guint32 limit, guint32 primes);
