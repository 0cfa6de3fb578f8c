/* The spelling of one number, shared by the readers in this folder. Text is already folded. */
#pragma once

#include <glib.h>

extern const gunichar yk_superscript_digits[10];

typedef struct {
  const char *start, *digits_end; /* the whole part, with any thousands commas */
  const char *end;
  gboolean grouped;     /* it has thousands commas */
  gboolean zero_group;  /* one of them comes before a 0, as in 1,024 */
  gboolean point_group; /* its point could mark thousands, as in 1.000 */
  gboolean fractional;  /* something other than zeros follows the point */
  gboolean is_power;
  guint64 exponent; /* 1 unless it is a power; at most G_MAXUINT32 */
} YkNumeral;

/* Reads as much of a number as stands at `text`. FALSE if no digit does. */
gboolean yk_numeral_scan(const char *text, YkNumeral *numeral);

/* FALSE if the number does not fit. */
gboolean yk_numeral_value(const YkNumeral *numeral, guint64 *value);
