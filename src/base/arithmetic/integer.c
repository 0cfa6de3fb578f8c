#include "base/arithmetic/integer.h"

#include "base/arithmetic/modular.h"

#include <math.h>

static gboolean is_strong_probable_prime(const YkModulus *m, guint64 base) {
  guint64 square = yk_mod_residue(m, base), power = m->one, minus_one = m->n - m->one;
  if (square == 0)
    return TRUE;
  int twos = __builtin_ctzll(m->n - 1);
  for (guint64 exponent = (m->n - 1) >> twos; exponent; exponent >>= 1) {
    power = yk_mod_multiply(m, power, exponent & 1 ? square : m->one);
    square = yk_mod_square(m, square);
  }
  if (power == m->one)
    return TRUE;
  for (; twos > 1 && power != minus_one; twos--)
    power = yk_mod_square(m, power);
  return power == minus_one;
}

/* Miller–Rabin. No composite below 2^32 passes Jaeschke's three bases (1993), and none below 2^64
 * passes Sinclair's seven (2011), so the answer is certain. */
gboolean yk_is_prime(guint64 n) {
  static const guint64 few[] = {2, 7, 61, 0};
  static const guint64 many[] = {2, 325, 9375, 28178, 450775, 9780504, 1795265022, 0};
  if (n < 3 || n % 2 == 0)
    return n == 2;
  YkModulus m = yk_modulus(n);
  for (const guint64 *base = n >> 32 ? many : few; *base; base++)
    if (!is_strong_probable_prime(&m, *base))
      return FALSE;
  return TRUE;
}

/* Stein's algorithm, which only shifts and subtracts. */
guint64 yk_gcd(guint64 a, guint64 b) {
  if (a == 0 || b == 0)
    return a | b;
  int twos = __builtin_ctzll(a | b);
  a >>= __builtin_ctzll(a);
  b >>= __builtin_ctzll(b);
  while (a != b) {
    int shift = __builtin_ctzll(a - b);
    guint64 gap = a > b ? a - b : b - a;
    b = MIN(a, b);
    a = gap >> shift;
  }
  return a << twos;
}

guint64 yk_square_root(guint64 n) {
  /* A double is rounded, so its root may be one off either way. */
  guint64 root = MIN((guint64)sqrt((double)n), G_MAXUINT32);
  if (root * root > n)
    return root - 1;
  return n - root * root > 2 * root ? root + 1 : root;
}
