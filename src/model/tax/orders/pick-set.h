/* A set of picks by index, in `words` words. */
#pragma once

#include "base/cards.h"
#include "model/tax/solver/bits.h"

/* Every pick costs at least one other card. */
#define YK_MAX_PICK_WORDS ((YK_MAX_CARDS / 2 + 63) / 64)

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

/* Whether `a` and `b` share anything but `pick`. */
static inline gboolean yk_picks_meet_beyond(const guint64 *a, const guint64 *b, guint pick,
                                            guint words) {
  guint64 shared = 0;
  for (guint w = 0; w < words; w++)
    shared |= a[w] & b[w] & ~((guint64)(w == pick / 64) << pick % 64);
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
