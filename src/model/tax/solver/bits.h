/* Sets of small numbers, as arrays of words. */
#pragma once

#include <glib.h>

static inline guint yk_bits_words(guint count) {
  return (count + 63) / 64;
}

static inline gboolean yk_bits_has(const guint64 *bits, guint i) {
  return (gboolean)(bits[i / 64] >> i % 64 & 1);
}

static inline void yk_bits_add(guint64 *bits, guint i) {
  bits[i / 64] |= (guint64)1 << i % 64;
}

static inline void yk_bits_remove(guint64 *bits, guint i) {
  bits[i / 64] &= ~((guint64)1 << i % 64);
}

static inline gboolean yk_bits_meet(const guint64 *a, const guint64 *b, guint words) {
  guint64 shared = 0;
  for (guint w = 0; w < words; w++)
    shared |= a[w] & b[w];
  return shared != 0;
}

/* Runs its body for each member `i`, rising. `word` is an expression for word number `w`. It is a
 * nest of loops, so leave it with `return`, not `break`. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define YK_FOR_BITS(i, w, words, word)                                                             \
  for (guint w = 0, i, i##_words = (words); w < i##_words; w++)                                    \
    for (guint64 i##_left = (word);                                                                \
         i##_left && (i = 64 * w + (guint)__builtin_ctzll(i##_left), 1); i##_left &= i##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */
