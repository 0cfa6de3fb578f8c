#include "base/text/number-text.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/numeral.h"
#include "base/text/typed-text.h"

#include <math.h>
#include <string.h>

#define EXACT_COUNT_LIMIT 10000000000000000UL

/* Reads all of `folded` as one whole number, which may have a sign. */
static gboolean scan_whole(const char *folded, YkNumeral *numeral, GError **error) {
  g_autofree char *word = yk_text_excerpt(folded, -1);
  if (!*folded)
    return yk_refuse(error, _("Type a number."));
  if (!yk_numeral_scan(folded + (*folded == '-' || *folded == '+'), numeral) || *numeral->end)
    return yk_refuse(error, _("“%s” is not a number."), word);
  if (numeral->fractional)
    return yk_refuse(error, _("“%s” is not a whole number."), word);
  if (numeral->point_group)
    return yk_refuse(error, _("The point in “%s” could mark thousands or decimals."), word);
  return TRUE;
}

static gboolean refuse_range(const char *folded, gboolean too_small, guint64 bound,
                             GError **error) {
  g_autofree char *word = yk_text_excerpt(folded, -1);
  g_autofree char *limit = yk_number_text(bound);
  if (too_small)
    return yk_refuse(error, _("“%1$s” is too small. The smallest allowed is %2$s."), word, limit);
  return yk_refuse(error, _("“%1$s” is too large. The largest allowed is %2$s."), word, limit);
}

gboolean yk_number_read(const char *text, guint64 least, guint64 most, guint64 *number,
                        GError **error) {
  g_autofree char *folded = yk_text_fold(text);
  YkNumeral numeral = {0};
  if (!scan_whole(folded, &numeral, error))
    return FALSE;
  guint64 value = 0;
  const gboolean fits = yk_numeral_value(&numeral, &value);
  if (*folded == '-' || (fits && value < least))
    return refuse_range(folded, TRUE, least, error);
  if (!fits || value > most)
    return refuse_range(folded, FALSE, most, error);
  *number = value;
  return TRUE;
}

static double log10_of(const mpz_t number) {
  long twos = 0;
  const double mantissa = mpz_get_d_2exp(&twos, number);
  return log10(mantissa) + (double)twos * log10(2);
}

/* Leaves a power that would be far too long unworked, so that 2^999999999 is refused at once. */
static gboolean big_value(const YkNumeral *numeral, guint max_digits, mpz_t value) {
  g_autoptr(GString) digits = g_string_new("0");
  for (const char *at = numeral->start; at < numeral->digits_end; at++)
    if (*at != ',')
      g_string_append_c(digits, *at);
  mpz_set_str(value, digits->str, 10);
  if (mpz_cmp_ui(value, 1) <= 0)
    return TRUE;
  const double length = log10_of(value) * (double)numeral->exponent;
  if (length > max_digits + 1.0)
    return FALSE;
  mpz_pow_ui(value, value, numeral->exponent);
  if (length < max_digits - 1.0)
    return TRUE;
  mpz_t limit;
  mpz_init(limit);
  mpz_ui_pow_ui(limit, 10, max_digits);
  const gboolean fits = mpz_cmp(value, limit) < 0;
  mpz_clear(limit);
  return fits;
}

gboolean yk_number_read_big(const char *text, guint max_digits, mpz_t number, GError **error) {
  g_autofree char *folded = yk_text_fold(text);
  YkNumeral numeral = {0};
  if (!scan_whole(folded, &numeral, error))
    return FALSE;
  if (*folded == '-')
    return refuse_range(folded, TRUE, 0, error);
  mpz_t value;
  mpz_init(value);
  const gboolean fits = big_value(&numeral, max_digits, value);
  if (fits)
    mpz_swap(number, value);
  mpz_clear(value);
  if (fits)
    return TRUE;
  g_autofree char *word = yk_text_excerpt(folded, -1);
  g_autofree char *limit = yk_number_text(max_digits);
  return yk_refuse(error, _("“%1$s” has more than %2$s digits."), word, limit);
}

static char *group_digits(const char *digits) {
  const gsize length = strlen(digits);
  GString *text = g_string_sized_new(length + length / 3);
  for (gsize i = 0; i < length; i++) {
    if (i > 0 && digits[i - 1] != '-' && (length - i) % 3 == 0)
      g_string_append_c(text, ',');
    g_string_append_c(text, digits[i]);
  }
  return g_string_free(text, FALSE);
}

char *yk_number_text(guint64 number) {
  char digits[24];
  g_snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT, number);
  return group_digits(digits);
}

char *yk_number_text_big(const mpz_t number) {
  g_autofree char *digits = g_malloc(mpz_sizeinbase(number, 10) + 2);
  return group_digits(mpz_get_str(digits, 10, number));
}

/* Korean names every fourth power of ten. */
static char *myriad_text(guint64 count) {
  static const char *const units[] = {"조", "억", "만", ""};
  GString *text = g_string_new(NULL);
  guint64 unit = 1000000000000;
  for (gsize i = 0; i < G_N_ELEMENTS(units); i++, unit /= 10000) {
    const guint group = (guint)(count / unit % 10000);
    if (group)
      g_string_append_printf(text, "%s%u%s", text->len ? " " : "", group, units[i]);
  }
  return g_string_free(text, FALSE);
}

static char *exact_count_text(guint64 count) {
  return yk_language_is_korean() && count >= 10000 ? myriad_text(count) : yk_number_text(count);
}

gboolean yk_count_is_rounded(const mpz_t count) {
  return mpz_cmp_ui(count, EXACT_COUNT_LIMIT) >= 0;
}

char *yk_count_text(const mpz_t count) {
  if (!yk_count_is_rounded(count))
    return exact_count_text(mpz_get_ui(count));
  g_autofree char *magnitude = yk_magnitude_text(log10_of(count));
  return g_strdup_printf(_("about %s"), magnitude);
}

char *yk_magnitude_text(double log10) {
  if (log10 < 2)
    return yk_number_text((guint64)llround(pow(10, log10)));
  guint64 exponent = (guint64)log10;
  guint64 tenths = (guint64)llround(pow(10, log10 - (double)exponent + 1));
  if (tenths == 100) {
    tenths = 10;
    exponent++;
  }
  if (exponent < 16)
    return exact_count_text(tenths * (guint64)llround(pow(10, (double)exponent - 1)));
  g_autofree char *power = yk_power_text(10, exponent);
  return g_strdup_printf("%u.%u×%s", (guint)(tenths / 10), (guint)(tenths % 10), power);
}

char *yk_superscript_text(guint64 exponent) {
  GString *text = g_string_new(NULL);
  do
    g_string_prepend_unichar(text, yk_superscript_digits[exponent % 10]);
  while (exponent /= 10);
  return g_string_free(text, FALSE);
}

char *yk_power_text(guint64 base, guint64 exponent) {
  g_autofree char *raised = exponent == 1 ? g_strdup("") : yk_superscript_text(exponent);
  return g_strdup_printf("%" G_GUINT64_FORMAT "%s", base, raised);
}
