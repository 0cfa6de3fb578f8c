/* A number in groups of three, for use within one expression with nothing to free:
 * `g_strdup_printf(_("%s stones"), yk_digits(pile).text)`. */
#pragma once

#include "base/text/number-text.h"

typedef struct {
  char text[sizeof "18,446,744,073,709,551,615"];
} YkDigits;

static inline YkDigits yk_digits(guint64 number) {
  YkDigits digits;
  g_autofree char *text = yk_number_text(number);
  g_strlcpy(digits.text, text, sizeof digits.text);
  return digits;
}
