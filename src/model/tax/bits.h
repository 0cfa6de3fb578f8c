/* Sets of small numbers, as arrays of words. */
#pragma once

#include "model/tax/board.h"

#define YK_MAX_PICK_WORDS ((YK_MAX_PICKS + 63) / 64)

/* For inner loops: given a constant number of words, they work in registers. */
#define YK_INLINE static inline __attribute__((always_inline))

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

/* Word `w` of the set that holds only `i`. */
static inline guint64 yk_bits_word_of(guint i, guint w) {
  return (guint64)(w == i / 64) << i % 64;
}

/* Makes `bits` hold the first `count`. */
static inline void yk_bits_fill(guint64 *bits, guint count, guint words) {
  for (guint w = 0; w < words; w++)
    bits[w] = count >= 64 * (w + 1) ? G_MAXUINT64 : yk_bits_word_of(count, w) - (w == count / 64);
}

static inline void yk_bits_copy(guint64 *to, const guint64 *from, guint words) {
  for (guint w = 0; w < words; w++)
    to[w] = from[w];
}

static inline void yk_bits_join(guint64 *to, const guint64 *from, guint words) {
  for (guint w = 0; w < words; w++)
    to[w] |= from[w];
}

static inline gboolean yk_bits_within(const guint64 *inner, const guint64 *outer, guint words) {
  guint64 outside = 0;
  for (guint w = 0; w < words; w++)
    outside |= inner[w] & ~outer[w];
  return outside == 0;
}

static inline gboolean yk_bits_equal(const guint64 *a, const guint64 *b, guint words) {
  guint64 different = 0;
  for (guint w = 0; w < words; w++)
    different |= a[w] ^ b[w];
  return different == 0;
}

static inline guint yk_bits_size(const guint64 *bits, guint words) {
  guint size = 0;
  for (guint w = 0; w < words; w++)
    size += (guint)__builtin_popcountll(bits[w]);
  return size;
}

/* Removes the smallest member and returns it, or returns -1. */
static inline int yk_bits_take_first(guint64 *bits, guint words) {
  for (guint w = 0; w < words; w++) {
    if (bits[w]) {
      int first = (int)(64 * w) + __builtin_ctzll(bits[w]);
      bits[w] &= bits[w] - 1;
      return first;
    }
  }
  return -1;
}

/* Whether `a` and `b` share anything but `i`. */
static inline gboolean yk_bits_meet_beyond(const guint64 *a, const guint64 *b, guint i,
                                           guint words) {
  guint64 shared = 0;
  for (guint w = 0; w < words; w++)
    shared |= a[w] & b[w] & ~yk_bits_word_of(i, w);
  return shared != 0;
}

/* The high bits are the well-mixed ones. */
static inline guint64 yk_bits_hash(const guint64 *bits, guint words) {
  guint64 hash = 0;
  for (guint w = 0; w < words; w++) {
    hash = (hash ^ bits[w]) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    hash ^= hash >> 29;
  }
  return hash * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
}

/* Runs its body for each member `i`, rising. `word` is an expression for word number `w`. It is a
 * nest of loops, so leave it with `return`, not `break`. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define YK_FOR_BITS(i, w, words, word)                                                             \
  for (guint w = 0, i, i##_words = (words); w < i##_words; w++)                                    \
    for (guint64 i##_left = (word);                                                                \
         i##_left && (i = 64 * w + (guint)__builtin_ctzll(i##_left), 1); i##_left &= i##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */
