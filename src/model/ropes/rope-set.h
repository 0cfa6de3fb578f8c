/* The ropes of a puzzle, and the unit in which all their times are whole numbers.
 *
 * A rope lit at the moments a and b burns out at (a + b + its time) / 2, so each rope can halve the
 * unit once. A tick is therefore the times' greatest common measure, halved once for each rope. */
#pragma once

#include <glib.h>
#include <gmp.h>

#define YK_MAX_ROPES 11        /* if all are equal */
#define YK_MAX_UNEQUAL_ROPES 6 /* whatever their times */

typedef gint64 YkTicks;

/* Immutable and ref-counted, so that workers can share it. */
typedef struct {
  guint count;
  YkTicks time[YK_MAX_ROPES]; /* how long each rope burns from one end */
  YkTicks total;
  mpq_t tick; /* in minutes */
} YkRopeSet;

/* Reads times such as "60, 60" or "45, 7.5, 20/3". NULL, with the reason, if one is no time or if
 * the ropes are past what the solvers can search. */
YkRopeSet *yk_rope_set_read(const char *text, GError **error);

YkRopeSet *yk_rope_set_ref(const YkRopeSet *set);
void yk_rope_set_unref(YkRopeSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkRopeSet, yk_rope_set_unref)

gboolean yk_rope_set_equal(const YkRopeSet *a, const YkRopeSet *b);

/* Reads a time to measure, which is above 0. `minutes` is initialised. */
gboolean yk_rope_set_read_target(const char *text, mpq_t minutes, GError **error);

/* `minutes` is initialised. */
void yk_rope_set_to_minutes(const YkRopeSet *set, YkTicks ticks, mpq_t minutes);

/* FALSE if `minutes` is no whole number of ticks, or is more than all the ropes together. */
gboolean yk_rope_set_to_ticks(const YkRopeSet *set, const mpq_t minutes, YkTicks *ticks);

/* In minutes, for programs: "15/2". The caller frees it. */
char *yk_rope_set_fraction_text(const YkRopeSet *set, YkTicks ticks);

/* In minutes, for people, and as exact: "7.5", or else "6 2/3". The caller frees it. */
char *yk_rope_set_time_text(const YkRopeSet *set, YkTicks ticks);
char *yk_minutes_text(const mpq_t minutes);
