/* yaksu-cli gcd: the greatest common divisor and least common multiple, from the exponents. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "model/primes/comparison.h"

#include <stdio.h>

enum { MOST_NUMBERS = 1000 };

static void print_json(const YkComparison *comparison) {
  g_autoptr(JsonObject) object = json_object_new();
  g_autofree char *gcd = g_strdup_printf("%" G_GUINT64_FORMAT, comparison->gcd);
  json_object_set_string_member(object, "gcd", gcd);
  yk_output_set_big(object, "lcm", comparison->lcm);
  yk_output_object(object);
}

static void print_text(const YkComparison *comparison) {
  for (guint i = 0; i < comparison->numbers->len; i++) {
    g_autofree char *powers = yk_factors_text(&comparison->factors[i]);
    printf("%" G_GUINT64_FORMAT " = %s\n", yk_cards_at(comparison->numbers, i), powers);
  }
  printf("%s: %" G_GUINT64_FORMAT "\n", _("Greatest common divisor"), comparison->gcd);
  gmp_printf("%s: %Zd\n", _("Least common multiple"), comparison->lcm);
}

static gboolean run(char **arguments, GError **error) {
  guint count = g_strv_length(arguments);
  if (count < 2 || count > MOST_NUMBERS)
    return yk_refuse(error, _("Give from 2 to %d numbers."), MOST_NUMBERS);
  g_autoptr(YkCards) numbers = yk_cards_new();
  for (char **word = arguments; *word; word++) {
    guint64 number = 0;
    if (!yk_number_read(*word, 1, G_MAXUINT64, &number, error))
      return FALSE;
    yk_cards_add(numbers, number);
  }
  g_autoptr(YkComparison) comparison = yk_comparison_new(numbers);
  if (yk_output_json)
    print_json(comparison);
  else
    print_text(comparison);
  return TRUE;
}

const YkCommand yk_gcd_command = {
    .name = "gcd",
    .arguments = "N N [N…]",
    .summary = N_("Find the greatest common divisor and the least common multiple"),
    .examples = "yaksu-cli gcd 84 90\n"
                "yaksu-cli gcd 12 18 30 --json",
    .run = run,
};
