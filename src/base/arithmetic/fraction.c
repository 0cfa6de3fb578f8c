#include "base/arithmetic/fraction.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/typed-text.h"

/* Commas pass only as thousands marks, so "0,750" is never taken for 750. */
#define WHOLE "(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)"
#define LONGEST_TEXT 200

static const char grammar[] =
    "^(?<minus>- *)?(?:"
    "(?:(?<whole>" WHOLE ") +)?(?<top>" WHOLE ") *[/⁄∕] *(?<bottom>" WHOLE ")"
    "|(?<bottom>" WHOLE ") *분의 *(?<top>" WHOLE ")"
    "|(?<whole>" WHOLE ")?\\.(?<decimals>[0-9]+)"
    "|(?<whole>" WHOLE ")\\.?"
    ") *(?<percent>%)?$";

/* Spells out each one-character fraction, after a space that keeps 1½ from becoming 11/2. */
static char *spell_out(const char *text) {
  GString *plain = g_string_new(NULL);
  for (const char *at = text; *at; at = g_utf8_next_char(at)) {
    gssize length = g_utf8_next_char(at) - at;
    g_autofree char *parts = g_utf8_normalize(at, length, G_NORMALIZE_NFKC);
    if (strstr(parts, "⁄") && !g_str_equal(parts, "⁄"))
      g_string_append_printf(plain, " %s", parts);
    else
      g_string_append_len(plain, at, length);
  }
  return g_strstrip(g_string_free(plain, FALSE));
}

static gsize part_length(const GMatchInfo *match, const char *name) {
  g_autofree char *part = g_match_info_fetch_named(match, name);
  return part ? strlen(part) : 0;
}

/* Leaves `number` as it is if the text has no such part. */
static gboolean read_part(const GMatchInfo *match, const char *name, mpz_t number) {
  g_autofree char *part = g_match_info_fetch_named(match, name);
  return !part || !*part || yk_number_read_big(part, YK_FRACTION_DIGITS, number, NULL);
}

static gboolean refuse_length(const char *quoted, GError **error) {
  return yk_refuse(error, _("“%s” has too many digits. The limit is %d in a row."), quoted,
                   YK_FRACTION_DIGITS);
}

static gboolean assemble(const GMatchInfo *match, const char *quoted, mpq_t value, GError **error) {
  gsize places = part_length(match, "decimals");
  mpz_t whole, top, bottom;
  mpz_inits(whole, top, bottom, NULL);
  mpz_ui_pow_ui(bottom, 10, places);
  gboolean good = places <= YK_FRACTION_DIGITS && read_part(match, "whole", whole) &&
                  read_part(match, "top", top) && read_part(match, "decimals", top) &&
                  read_part(match, "bottom", bottom);
  if (!good) {
    refuse_length(quoted, error);
  } else if (mpz_sgn(bottom) == 0) {
    good = yk_refuse(error, _("“%s” divides by 0."), quoted);
  } else {
    mpz_addmul(top, whole, bottom);
    mpz_mul_ui(bottom, bottom, part_length(match, "percent") ? 100 : 1);
    mpq_set_num(value, top);
    mpq_set_den(value, bottom);
    mpq_canonicalize(value);
  }
  mpz_clears(whole, top, bottom, NULL);
  return good;
}

gboolean yk_fraction_read(const char *text, mpq_t value, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *folded = yk_text_fold(valid);
  g_autofree char *quoted = yk_text_excerpt(folded, -1);
  if (!*folded)
    return yk_refuse(error, _("Type a number, such as 3/4 or 0.75."));
  if (strlen(folded) > LONGEST_TEXT)
    return refuse_length(quoted, error);

  g_autofree char *plain = spell_out(folded);
  g_autoptr(GRegex) regex = g_regex_new(grammar, G_REGEX_DUPNAMES, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(regex, plain, 0, &match))
    return yk_refuse(error, _("“%s” is not a number. Write it like 3/4 or 0.75."), quoted);
  if (part_length(match, "minus"))
    return yk_refuse(error, _("“%s” is negative. Type a number from 0 up."), quoted);
  return assemble(match, quoted, value, error);
}

char *yk_fraction_text(const mpq_t value) {
  gsize digits = mpz_sizeinbase(mpq_numref(value), 10) + mpz_sizeinbase(mpq_denref(value), 10);
  return mpq_get_str(g_malloc(digits + 3), 10, value);
}

char *yk_fraction_decimal(const mpq_t value, guint places, gboolean *exact) {
  mpz_t scaled, rest;
  mpz_inits(scaled, rest, NULL);
  mpz_ui_pow_ui(scaled, 10, places);
  mpz_mul(scaled, scaled, mpq_numref(value));
  mpz_fdiv_qr(scaled, rest, scaled, mpq_denref(value));
  gboolean nothing_lost = mpz_sgn(rest) == 0;
  mpz_mul_2exp(rest, rest, 1);
  if (mpz_cmp(rest, mpq_denref(value)) >= 0)
    mpz_add_ui(scaled, scaled, 1);
  g_autofree char *digits = mpz_get_str(g_malloc(mpz_sizeinbase(scaled, 10) + 2), 10, scaled);
  mpz_clears(scaled, rest, NULL);

  GString *text = g_string_new(digits);
  while (text->len <= places)
    g_string_prepend_c(text, '0');
  /* Zeros at the end of a rounded figure tell how far it is right, so they stay. */
  for (; nothing_lost && places > 0 && text->str[text->len - 1] == '0'; places--)
    g_string_truncate(text, text->len - 1);
  if (places > 0)
    g_string_insert_c(text, (gssize)(text->len - places), '.');
  if (exact)
    *exact = nothing_lost;
  return g_string_free(text, FALSE);
}
