/* Two stories in which Fibonacci numbers turn up. */
#pragma once

#include <glib.h>

/* Stepping stones: from the first stone to the last, in steps of one or two. */

#define YK_MAX_STEPPING_STONES 16

guint64 yk_crossing_count(guint stones);

/* The way numbered `way` from 0, with bit i set if it treads on stone i. The ways that end with a
 * step of one come first, which shows the recurrence. */
guint32 yk_crossing(guint stones, guint64 way);

/* Rabbits: one newborn pair at month 0. From the age of two months, a pair bears a pair a month. */

#define YK_MAX_MONTH 90

typedef struct {
  guint64 grown; /* two months or older */
  guint64 young; /* one month old */
  guint64 newborn;
} YkRabbits;

YkRabbits yk_rabbits(guint month);

static inline guint64 yk_rabbits_total(YkRabbits rabbits) {
  return rabbits.grown + rabbits.young + rabbits.newborn;
}
