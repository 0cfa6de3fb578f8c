/* A set of picks by index, in `words` words. */
#pragma once

#include "base/cards.h"
#include "model/tax/solver/bits.h"

/* Under separate ones every card but the 1 may be picked, each with a 1 of its own. */
#define YK_MAX_PICKS (YK_MAX_CARDS - 1)
#define YK_MAX_PICK_WORDS ((YK_MAX_PICKS + 63) / 64)

/* For inner loops that take `words` as a parameter. Called with a constant, they work in registers.
 */
#define YK_INLINE static inline __attribute__((always_inline))

/* Word `w` of the set that holds only `pick`. */
static inline guint64 yk_picks_word_of(guint pick, guint w) {
  return (guint64)(w == pick / 64) << pick % 64;
}

/* Makes `picks` hold the first `count`. */
static inline void yk_picks_fill(guint64 *picks, guint count, guint words) {
  for (guint w = 0; w < words; w++)
    picks[w] = count >= 64 * (w + 1) ? G_MAXUINT64 : yk_picks_word_of(count, w) - (w == count / 64);
}

static inline void yk_picks_copy(guint64 *to, const guint64 *from, guint words) {
  for (guint w = 0; w < words; w++)
    to[w] = from[w];
}

static inline void yk_picks_join(guint64 *to, const guint64 *from, guint words) {
  for (guint w = 0; w < words; w++)
    to[w] |= from[w];
}

static inline gboolean yk_picks_within(const guint64 *inner, const guint64 *outer, guint words) {
  guint64 outside = 0;
  for (guint w = 0; w < words; w++)
    outside |= inner[w] & ~outer[w];
  return outside == 0;
}

static inline gboolean yk_picks_equal(const guint64 *a, const guint64 *b, guint words) {
  guint64 different = 0;
  for (guint w = 0; w < words; w++)
    different |= a[w] ^ b[w];
  return different == 0;
}

static inline guint yk_picks_size(const guint64 *picks, guint words) {
  guint size = 0;
  for (guint w = 0; w < words; w++)
    size += (guint)__builtin_popcountll(picks[w]);
  return size;
}

/* Removes the smallest member and returns it, or returns -1. */
static inline int yk_picks_take_first(guint64 *picks, guint words) {
  for (guint w = 0; w < words; w++) {
    if (picks[w]) {
      int first = (int)(64 * w) + __builtin_ctzll(picks[w]);
      picks[w] &= picks[w] - 1;
      return first;
    }
  }
  return -1;
}

/* Whether `a` and `b` share anything but `pick`. */
static inline gboolean yk_picks_meet_beyond(const guint64 *a, const guint64 *b, guint pick,
                                            guint words) {
  guint64 shared = 0;
  for (guint w = 0; w < words; w++)
    shared |= a[w] & b[w] & ~yk_picks_word_of(pick, w);
  return shared != 0;
}

/* The high bits are the well-mixed ones. */
static inline guint64 yk_picks_hash(const guint64 *picks, guint words) {
  guint64 hash = 0;
  for (guint w = 0; w < words; w++) {
    hash = (hash ^ picks[w]) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    hash ^= hash >> 29;
  }
  return hash * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
}
