/* Counts of orders by their length, for parts whose optimal sets differ in size. */
#pragma once

#include <glib.h>
#include <gmp.h>

/* All zeros is a value with no orders. */
typedef struct {
  guint shortest, span;
  mpz_t *counts; /* for lengths from `shortest`; the first and the last are not 0 */
} YkLengths;

void yk_lengths_clear(YkLengths *lengths);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkLengths, yk_lengths_clear)

YkLengths yk_lengths_copy(const YkLengths *lengths);
gboolean yk_lengths_equal(const YkLengths *a, const YkLengths *b);

/* Just the empty order. */
YkLengths yk_lengths_of_nothing(void);

/* `count` is not 0. */
void yk_lengths_add(YkLengths *lengths, guint length, mpz_srcptr count);

/* Makes `lengths` count every way to interleave one of its orders with one of `other`. */
void yk_lengths_interleave(YkLengths *lengths, const YkLengths *other);

/* Undoes yk_lengths_interleave(), whatever else was interleaved since. */
void yk_lengths_withdraw(YkLengths *lengths, const YkLengths *other);

/* Adds the counts of all lengths to `total`. */
void yk_lengths_sum(const YkLengths *lengths, mpz_ptr total);
