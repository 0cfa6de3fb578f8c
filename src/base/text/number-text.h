/* One whole number as text, in both directions. The caller frees every string returned. */
#pragma once

#include <glib.h>
#include <gmp.h>

/* Reads a typed number from `least` to `most`. Full-width digits, spaces around it, thousands
 * commas, ".0" and powers (2^10, 2¹⁰) are all fine. A refusal leaves `number` as it was. */
gboolean yk_number_read(const char *text, guint64 least, guint64 most, guint64 *number,
                        GError **error);

/* The same for a number from 0 up, of at most `max_digits` digits. `number` is initialised. */
gboolean yk_number_read_big(const char *text, guint max_digits, mpz_t number, GError **error);

/* Every digit, in groups of three: "1,234,567". */
char *yk_number_text(guint64 number);
char *yk_number_text_big(const mpz_t number);

/* A count to read aloud. Exact below 10^16: "123,456,789", or "1억 2345만 6789" in Korean. From
 * there "about 7.2×10²⁸". */
char *yk_count_text(const mpz_t count);

/* Whether yk_count_text() rounds `count`. */
gboolean yk_count_is_rounded(const mpz_t count);

/* 10 to the power `log10`, to two digits and with no word for "about": "7.2×10²⁸", "2,400". */
char *yk_magnitude_text(double log10);

/* "²⁸" */
char *yk_superscript_text(guint64 exponent);

/* "2³", or "2" for the exponent 1. */
char *yk_power_text(guint64 base, guint64 exponent);
