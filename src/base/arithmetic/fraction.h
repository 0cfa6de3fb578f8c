/* Exact fractions as text, in both directions. The caller frees every string returned. */
#pragma once

#include <glib.h>
#include <gmp.h>

/* The most digits in a numerator, a denominator, or either side of a decimal point. */
#define YK_FRACTION_DIGITS 20

/* Reads a typed number from 0 up: "3", "3/4", "1 1/2", "1½", "0.75", ".75", "75%" or "4분의 3",
 * full-width too. `value` is initialised, and a refusal leaves it as it was. */
gboolean yk_fraction_read(const char *text, mpq_t value, GError **error);

/* "3/4", or "3" for a whole number. */
char *yk_fraction_text(const mpq_t value);

/* `value`, which is not negative, to at most `places` decimals: "0.75", or "0.667" with a half
 * rounded up. `exact` may be NULL; it tells whether nothing was rounded. */
char *yk_fraction_decimal(const mpq_t value, guint places, gboolean *exact);
