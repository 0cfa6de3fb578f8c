/* Prime factors and divisors of any 64-bit number. Everything here is exact and thread-safe. */
#pragma once

#include "base/arithmetic/integer.h"
#include "base/cards.h"

/* The product of the first 16 primes passes 2^64. */
#define YK_MAX_PRIMES 15

typedef struct {
  guint count;
  struct {
    guint64 prime;
    guint exponent;
  } at[YK_MAX_PRIMES];
} YkFactors;

/* The primes rise. 0 and 1 have none. */
YkFactors yk_factorise(guint64 n);

/* 0 if `prime` is no factor. */
guint yk_factors_exponent(const YkFactors *factors, guint64 prime);

/* How many divisors the number has. */
guint yk_factors_divisor_count(const YkFactors *factors);

/* Every divisor of `n` in rising order, 1 and `n` included; none for 0. The caller owns them. */
YkCards *yk_divisors(guint64 n);
