#include "model/primes/comparison.h"

#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "base/text/sentence.h"

static YkCards *primes_of(const YkComparison *comparison) {
  YkCards *primes = yk_cards_new();
  for (guint i = 0; i < comparison->numbers->len; i++)
    for (guint k = 0; k < comparison->factors[i].count; k++)
      yk_cards_add(primes, comparison->factors[i].at[k].prime);
  yk_cards_sort(primes);
  return primes;
}

static void add_column(YkComparison *comparison, guint64 prime) {
  YkPrimeColumn column = {prime, G_MAXUINT, 0};
  for (guint i = 0; i < comparison->numbers->len; i++) {
    guint exponent = yk_factors_exponent(&comparison->factors[i], prime);
    column.least = MIN(column.least, exponent);
    column.most = MAX(column.most, exponent);
  }
  g_array_append_val(comparison->columns, column);
  for (guint k = 0; k < column.least; k++)
    comparison->gcd *= prime;
  for (guint k = 0; k < column.most; k++)
    mpz_mul_ui(comparison->lcm, comparison->lcm, prime);
}

YkComparison *yk_comparison_new(const YkCards *numbers) {
  YkComparison *comparison = g_new0(YkComparison, 1);
  comparison->numbers = yk_cards_copy(numbers);
  comparison->factors = g_new(YkFactors, numbers->len);
  comparison->columns = g_array_new(FALSE, FALSE, sizeof(YkPrimeColumn));
  comparison->gcd = 1;
  mpz_init_set_ui(comparison->lcm, 1);
  for (guint i = 0; i < numbers->len; i++)
    comparison->factors[i] = yk_factorise(yk_cards_at(numbers, i));
  g_autoptr(YkCards) primes = primes_of(comparison);
  for (guint i = 0; i < primes->len; i++)
    add_column(comparison, yk_cards_at(primes, i));
  return comparison;
}

void yk_comparison_free(YkComparison *comparison) {
  g_array_unref(comparison->numbers);
  g_array_unref(comparison->columns);
  g_free(comparison->factors);
  mpz_clear(comparison->lcm);
  g_free(comparison);
}

guint64 yk_factors_obstacle(const YkFactors *divisor, const YkFactors *multiple) {
  for (guint i = 0; i < divisor->count; i++)
    if (divisor->at[i].exponent > yk_factors_exponent(multiple, divisor->at[i].prime))
      return divisor->at[i].prime;
  return 0;
}

char *yk_factors_text(const YkFactors *factors) {
  GString *text = g_string_new(factors->count ? NULL : "1");
  for (guint i = 0; i < factors->count; i++) {
    g_autofree char *power = yk_power_text(factors->at[i].prime, factors->at[i].exponent);
    g_string_append_printf(text, "%s%s", i ? " × " : "", power);
  }
  return g_string_free(text, FALSE);
}

/* Each prime's lowest and highest exponents are the two numbers' own, so the products agree. */
static char *product_remark(const YkComparison *comparison) {
  mpz_t product;
  mpz_init(product);
  mpz_mul_ui(product, comparison->lcm, comparison->gcd);
  g_autofree char *lcm = yk_number_text_big(comparison->lcm), *both = yk_number_text_big(product);
  mpz_clear(product);
  return g_strdup_printf("%s\n%s × %s = %s = %s × %s",
                         _("For two numbers, the gcd times the lcm is their product."),
                         yk_digits(comparison->gcd).text, lcm, both,
                         yk_digits(yk_cards_at(comparison->numbers, 0)).text,
                         yk_digits(yk_cards_at(comparison->numbers, 1)).text);
}

char *yk_comparison_remark(const YkComparison *comparison, guint revealed) {
  switch (revealed) {
  case 0:
    return g_strdup(_("First factorise each number."));
  case YK_COMPARE_FACTORS:
    return g_strdup(_("Compare the exponents, prime by prime."));
  case YK_COMPARE_GCD:
    return g_strdup(comparison->gcd > 1
                        ? _("Take each prime that all of them have, with its lowest exponent.")
                        : _("No prime is common to all of them, so the gcd is 1."));
  case YK_COMPARE_LCM:
    return g_strdup(_("Take each prime that any of them has, with its highest exponent."));
  default:
    return product_remark(comparison);
  }
}

char *yk_comparison_text(const YkComparison *comparison) {
  g_autofree char *lcm = yk_number_text_big(comparison->lcm);
  return yk_sentence(_("Greatest common divisor %1$s, least common multiple %2$s"),
                     yk_digits(comparison->gcd).text, lcm);
}
