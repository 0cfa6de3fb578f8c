#include "model/probability/chances.h"

#include "base/arithmetic/fraction.h"
#include "base/error.h"
#include "base/language.h"

#include <math.h>

const char *yk_event_symbol(YkEvent event) {
  static const char *const symbols[YK_EVENT_ALL + 1] = {
      [YK_EVENT_A] = "A",      [YK_EVENT_B] = "B",        [YK_EVENT_NOT_A] = "Aᶜ",
      [YK_EVENT_NOT_B] = "Bᶜ", [YK_EVENT_EITHER] = "A∪B", [YK_EVENT_BOTH] = "A∩B",
  };
  return symbols[event];
}

char *yk_chance_symbol(YkEvent event, YkEvent given) {
  if (given == YK_EVENT_ALL)
    return g_strdup_printf("P(%s)", yk_event_symbol(event));
  return g_strdup_printf("P(%s|%s)", yk_event_symbol(event), yk_event_symbol(given));
}

YkChances *yk_chances_new_counted(const guint count[YK_REGIONS]) {
  YkChances *chances = g_new(YkChances, 1);
  for (YkRegion region = 0; region < YK_REGIONS; region++)
    mpz_init_set_ui(chances->weight[region], count[region]);
  return chances;
}

static YkChances *new_from_regions(mpq_t region[YK_REGIONS]) {
  YkChances *chances = g_new(YkChances, 1);
  mpz_t common;
  mpz_init_set_ui(common, 1);
  for (YkRegion r = 0; r < YK_REGIONS; r++)
    mpz_lcm(common, common, mpq_denref(region[r]));
  for (YkRegion r = 0; r < YK_REGIONS; r++) {
    mpz_init(chances->weight[r]);
    mpz_divexact(chances->weight[r], common, mpq_denref(region[r]));
    mpz_mul(chances->weight[r], chances->weight[r], mpq_numref(region[r]));
  }
  mpz_clear(common);
  return chances;
}

static gboolean read_probability(const char *text, YkEvent event, mpq_t value, GError **error) {
  if (!yk_fraction_read(text, value, error)) {
    g_prefix_error(error, "P(%s): ", yk_event_symbol(event));
    return FALSE;
  }
  if (mpq_cmp_ui(value, 1, 1) <= 0)
    return TRUE;
  g_autofree char *shown = yk_fraction_text(value);
  return yk_refuse(error, _("P(%s) = %s is impossible: no probability is more than 1."),
                   yk_event_symbol(event), shown);
}

static gboolean check_part(const mpq_t both, const mpq_t whole, YkEvent event, GError **error) {
  if (mpq_cmp(both, whole) <= 0)
    return TRUE;
  g_autofree char *part_text = yk_fraction_text(both);
  g_autofree char *whole_text = yk_fraction_text(whole);
  return yk_refuse(error,
                   _("A∩B is a part of %1$s, so P(A∩B) = %2$s cannot be more than P(%1$s) = %3$s."),
                   yk_event_symbol(event), part_text, whole_text);
}

static gboolean check_union(const mpq_t either, const mpq_t both, GError **error) {
  if (mpq_cmp_ui(either, 1, 1) <= 0)
    return TRUE;
  mpq_t least;
  mpq_init(least);
  mpq_add(least, either, both);
  mpz_sub(mpq_numref(least), mpq_numref(least), mpq_denref(least));
  g_autofree char *either_text = yk_fraction_text(either);
  g_autofree char *least_text = yk_fraction_text(least);
  mpq_clear(least);
  return yk_refuse(error,
                   _("P(A∪B) would be %s, which is more than 1. P(A∩B) must be at least %s."),
                   either_text, least_text);
}

YkChances *yk_chances_new_typed(const char *a, const char *b, const char *both, GError **error) {
  mpq_t p_a, p_b, either, region[YK_REGIONS];
  mpq_inits(p_a, p_b, either, region[0], region[1], region[2], region[3], NULL);
  mpq_ptr p_both = region[YK_REGION_BOTH];
  YkChances *chances = NULL;
  if (read_probability(a, YK_EVENT_A, p_a, error) && read_probability(b, YK_EVENT_B, p_b, error) &&
      read_probability(both, YK_EVENT_BOTH, p_both, error) &&
      check_part(p_both, p_a, YK_EVENT_A, error) && check_part(p_both, p_b, YK_EVENT_B, error)) {
    mpq_sub(region[YK_REGION_ONLY_A], p_a, p_both);
    mpq_sub(region[YK_REGION_ONLY_B], p_b, p_both);
    mpq_add(either, p_a, region[YK_REGION_ONLY_B]);
    mpq_set_ui(region[YK_REGION_NEITHER], 1, 1);
    mpq_sub(region[YK_REGION_NEITHER], region[YK_REGION_NEITHER], either);
    if (check_union(either, p_both, error))
      chances = new_from_regions(region);
  }
  mpq_clears(p_a, p_b, either, region[0], region[1], region[2], region[3], NULL);
  return chances;
}

void yk_chances_free(YkChances *chances) {
  for (YkRegion region = 0; region < YK_REGIONS; region++)
    mpz_clear(chances->weight[region]);
  g_free(chances);
}

void yk_chances_weigh(const YkChances *chances, YkEvent event, mpz_t weight) {
  mpz_set_ui(weight, 0);
  for (YkRegion region = 0; region < YK_REGIONS; region++)
    if (yk_event_has(event, region))
      mpz_add(weight, weight, chances->weight[region]);
}

gboolean yk_chances_possible(const YkChances *chances, YkEvent event) {
  for (YkRegion region = 0; region < YK_REGIONS; region++)
    if (yk_event_has(event, region) && mpz_sgn(chances->weight[region]) > 0)
      return TRUE;
  return FALSE;
}

gboolean yk_chances_of(const YkChances *chances, YkEvent event, YkEvent given, mpq_t value) {
  if (!yk_chances_possible(chances, given))
    return FALSE;
  yk_chances_weigh(chances, event & given, mpq_numref(value));
  yk_chances_weigh(chances, given, mpq_denref(value));
  mpq_canonicalize(value);
  return TRUE;
}

char *yk_chances_text(const YkChances *chances, YkEvent event, YkEvent given) {
  mpq_t value;
  mpq_init(value);
  char *text = yk_chances_of(chances, event, given, value) ? yk_fraction_text(value) : NULL;
  mpq_clear(value);
  return text;
}

double yk_chances_share(const YkChances *chances, YkEvent event, YkEvent given) {
  mpq_t value;
  mpq_init(value);
  double share = yk_chances_of(chances, event, given, value) ? mpq_get_d(value) : NAN;
  mpq_clear(value);
  return share;
}

void yk_chances_product(const YkChances *chances, mpq_t product) {
  mpq_t other;
  mpq_init(other);
  yk_chances_of(chances, YK_EVENT_A, YK_EVENT_ALL, product);
  yk_chances_of(chances, YK_EVENT_B, YK_EVENT_ALL, other);
  mpq_mul(product, product, other);
  mpq_clear(other);
}

gboolean yk_chances_independent(const YkChances *chances) {
  mpq_t product, both;
  mpq_inits(product, both, NULL);
  yk_chances_product(chances, product);
  yk_chances_of(chances, YK_EVENT_BOTH, YK_EVENT_ALL, both);
  gboolean independent = mpq_equal(product, both);
  mpq_clears(product, both, NULL);
  return independent;
}

gboolean yk_chances_exclusive(const YkChances *chances) {
  return !yk_chances_possible(chances, YK_EVENT_BOTH);
}
