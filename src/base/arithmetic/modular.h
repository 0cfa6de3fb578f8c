/* Arithmetic modulo an odd 64-bit number with no division (Montgomery, 1985). A residue x is held
 * as x·2^64 mod n, which keeps sums, equality and common factors with n as they are. */
#pragma once

#include <glib.h>

__extension__ typedef unsigned __int128 YkWide;

typedef struct {
  guint64 n;
  guint64 inverse; /* of n, modulo 2^64 */
  guint64 one;     /* the residue of 1 */
} YkModulus;

/* Newton's step doubles the right bits, and the first guess has five. */
static inline guint64 yk_word_inverse(guint64 odd) {
  guint64 inverse = (3 * odd) ^ 2;
  for (int step = 0; step < 4; step++)
    inverse *= 2 - odd * inverse;
  return inverse;
}

static inline YkModulus yk_modulus(guint64 odd) {
  return (YkModulus){odd, yk_word_inverse(odd), -odd % odd};
}

static inline guint64 yk_mod_residue(const YkModulus *m, guint64 x) {
  return (guint64)((YkWide)x * m->one % m->n);
}

static inline guint64 yk_mod_subtract(const YkModulus *m, guint64 a, guint64 b) {
  return a - b + (a < b ? m->n : 0);
}

static inline guint64 yk_mod_add(const YkModulus *m, guint64 a, guint64 b) {
  return yk_mod_subtract(m, a, m->n - b);
}

static inline guint64 yk_mod_multiply(const YkModulus *m, guint64 a, guint64 b) {
  YkWide product = (YkWide)a * b;
  guint64 multiple = (guint64)product * m->inverse;
  return yk_mod_subtract(m, (guint64)(product >> 64), (guint64)((YkWide)multiple * m->n >> 64));
}

static inline guint64 yk_mod_square(const YkModulus *m, guint64 a) {
  return yk_mod_multiply(m, a, a);
}
