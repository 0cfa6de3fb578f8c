/* Fibonacci numbers, with F(0) = 0 and F(1) = F(2) = 1. */
#pragma once

#include "base/cards.h"

#include <gmp.h>

#define YK_FIBONACCI_MAX_DIGITS 10000

/* `index` is at most 93, the last that fits 64 bits. */
guint64 yk_fibonacci(guint index);

/* The one way to write `n` as a sum of Fibonacci numbers with no two neighbours (Zeckendorf's
 * theorem), largest first. The caller owns the terms. */
YkCards *yk_zeckendorf(guint64 n);

/* One of 5N² + 4 and 5N² − 4. */
typedef struct {
  mpz_t value;
  mpz_t root; /* rounded down; 0 if `value` is negative */
  gboolean is_square;
} YkSquareCheck;

/* Gessel's test (1972): N is a Fibonacci number just when 5N² + 4 or 5N² − 4 is a square. */
typedef struct {
  mpz_t number;
  YkSquareCheck plus, minus;
  gboolean is_fibonacci;
  guint index;        /* the first place of `below` in the sequence */
  mpz_t below, above; /* the Fibonacci numbers with below ≤ N < above */
} YkFibonacciTest;

/* Tests a typed number. NULL if it is none, or has too many digits. */
YkFibonacciTest *yk_fibonacci_test_new(const char *text, GError **error);
void yk_fibonacci_test_free(YkFibonacciTest *test);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkFibonacciTest, yk_fibonacci_test_free)

/* One sentence, and the lines of working with every digit. The caller frees them. */
char *yk_fibonacci_test_verdict(const YkFibonacciTest *test);
char *yk_fibonacci_test_working(const YkFibonacciTest *test);
