#include "base/text/numeral.h"

#include <string.h>

const gunichar yk_superscript_digits[10] = {L'⁰', L'¹', L'²', L'³', L'⁴',
                                            L'⁵', L'⁶', L'⁷', L'⁸', L'⁹'};

static const char *skip_digits(const char *at) {
  while (g_ascii_isdigit(*at))
    at++;
  return at;
}

static int superscript_value(const char *at) {
  if ((guchar)*at < 0x80)
    return -1;
  for (int digit = 0; digit < 10; digit++)
    if (g_utf8_get_char(at) == yk_superscript_digits[digit])
      return digit;
  return -1;
}

static const char *scan_groups(const char *at, YkNumeral *numeral) {
  if (at - numeral->start > 3 || *numeral->start == '0')
    return at;
  for (; *at == ',' && skip_digits(at + 1) == at + 4; at += 4) {
    numeral->grouped = TRUE;
    numeral->zero_group |= at[1] == '0';
  }
  return at;
}

static const char *scan_decimals(const char *at, YkNumeral *numeral) {
  if (at[0] != '.' || !g_ascii_isdigit(at[1]))
    return at;
  for (at++; g_ascii_isdigit(*at); at++)
    numeral->fractional |= *at != '0';
  numeral->point_group = !numeral->fractional && at == numeral->digits_end + 4 &&
                         numeral->digits_end - numeral->start <= 3 && *numeral->start != '0';
  return at;
}

static void add_exponent_digit(YkNumeral *numeral, int digit) {
  guint64 before = numeral->is_power ? numeral->exponent : 0;
  numeral->exponent = MIN(before * 10 + (guint64)digit, G_MAXUINT32);
  numeral->is_power = TRUE;
}

static const char *scan_exponent(const char *at, YkNumeral *numeral) {
  const char *caret = at;
  while (*caret == ' ')
    caret++;
  if (*caret == '^') {
    for (const char *digit = caret + 1 + strspn(caret + 1, " "); g_ascii_isdigit(*digit);
         at = ++digit)
      add_exponent_digit(numeral, *digit - '0');
    return at;
  }
  for (; superscript_value(at) >= 0; at = g_utf8_next_char(at))
    add_exponent_digit(numeral, superscript_value(at));
  return at;
}

gboolean yk_numeral_scan(const char *text, YkNumeral *numeral) {
  if (!g_ascii_isdigit(*text))
    return FALSE;
  *numeral = (YkNumeral){.start = text, .exponent = 1};
  numeral->digits_end = scan_groups(skip_digits(text), numeral);
  numeral->end = scan_exponent(scan_decimals(numeral->digits_end, numeral), numeral);
  return TRUE;
}

gboolean yk_numeral_value(const YkNumeral *numeral, guint64 *value) {
  guint64 base = 0;
  for (const char *at = numeral->start; at < numeral->digits_end; at++)
    if (*at != ',' && !(g_uint64_checked_mul(&base, base, 10) &&
                        g_uint64_checked_add(&base, base, (guint64)(*at - '0'))))
      return FALSE;
  *value = base > 1 ? 1 : base;
  for (guint64 i = 0; base > 1 && i < numeral->exponent; i++)
    if (!g_uint64_checked_mul(value, *value, base))
      return FALSE;
  return TRUE;
}
