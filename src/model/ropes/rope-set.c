#include "model/ropes/rope-set.h"

#include "base/arithmetic/fraction.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/typed-text.h"

/* The search adds two events and a rope's time, each at most the total. */
#define TOTAL_BITS 61
#define DECIMAL_PLACES 10

G_STATIC_ASSERT(sizeof(long) >= sizeof(YkTicks));

/* The search's work is the number of orders in which the ropes can be told apart, times a factor
 * that grows about ninefold with each rope. These keep it to seconds. */
static const guint most_orders[YK_MAX_ROPES + 1] = {1, 1, 2, 6, 24, 120, 720, 420, 70, 9, 1, 1};

#define UNIT "(?:분(?!의)|min(?:ute)?s?)"

/* Refuses "1 1/2" and "1,050", which could each be one rope or two. */
static gboolean check_one_reading(const char *text, GError **error) {
  g_autoptr(GRegex) regex =
      g_regex_new("(?<![0-9./])[0-9]+(?: +[0-9]+/[0-9]+|,0[0-9]{2}(?![0-9]))", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(regex, text, 0, &match))
    return TRUE;
  g_autofree char *words = g_match_info_fetch(match, 0);
  g_autofree char *quoted = yk_text_excerpt(words, -1);
  return yk_refuse(error,
                   _("“%s” could be one rope or two. Put commas between ropes, and write each "
                     "time in one piece, like 1.5 or 1000."),
                   quoted);
}

/* The patterns here match bytes, since GRegex would check all the UTF-8 again at every match. */
static char *without_units(const char *text) {
  g_autofree char *folded = yk_text_fold(text);
  g_autoptr(GRegex) unit =
      g_regex_new("(?<=[0-9]) *" UNIT, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  return g_regex_replace_literal(unit, folded, -1, 0, "", 0, NULL);
}

static gboolean read_times(const char *text, mpq_t *times, guint *count, GError **error) {
  g_autofree char *plain = without_units(text);
  if (!check_one_reading(plain, error))
    return FALSE;
  g_auto(GStrv) words = g_regex_split_simple("[\\s,;]+|、", plain, G_REGEX_RAW, 0);
  for (char **word = words; *word; word++) {
    if (!**word)
      continue;
    if (*count == YK_MAX_ROPES)
      return yk_refuse(error, _("There are too many ropes. The limit is %d."), YK_MAX_ROPES);
    if (!yk_fraction_read(*word, times[*count], error))
      return FALSE;
    ++*count;
    if (mpq_sgn(times[*count - 1]) == 0)
      return yk_refuse(error, _("Rope %u has a burning time of 0. Give it a time above 0."),
                       *count);
  }
  return *count > 0 || yk_refuse(error, _("Type a burning time for each rope, such as 60, 60."));
}

static gboolean choose_tick(YkRopeSet *set, mpq_t *times, GError **error) {
  mpq_t total;
  mpq_init(total);
  for (guint rope = 0; rope < set->count; rope++) {
    mpz_gcd(mpq_numref(set->tick), mpq_numref(set->tick), mpq_numref(times[rope]));
    mpz_lcm(mpq_denref(set->tick), mpq_denref(set->tick), mpq_denref(times[rope]));
    mpq_add(total, total, times[rope]);
  }
  mpq_div_2exp(set->tick, set->tick, set->count);
  mpq_div(total, total, set->tick);
  const gboolean fits = mpz_sizeinbase(mpq_numref(total), 2) <= TOTAL_BITS;
  set->total = mpz_get_si(mpq_numref(total));
  mpq_clear(total);
  if (!fits)
    return yk_refuse(error, _("These burning times have too many digits to be compared exactly. "
                              "Use rounder times."));
  for (guint rope = 0; rope < set->count; rope++)
    yk_rope_set_to_ticks(set, times[rope], &set->time[rope]);
  return TRUE;
}

static gboolean check_work(const YkRopeSet *set, GError **error) {
  guint64 orders = 1;
  for (guint rope = 0; rope < set->count; rope++) {
    guint equal = 0;
    for (guint other = 0; other <= rope; other++)
      equal += set->time[other] == set->time[rope];
    orders = orders * (rope + 1) / equal;
  }
  return orders <= most_orders[set->count] ||
         yk_refuse(error,
                   _("These %1$u ropes have too many different times to search. Use at most %2$d "
                     "ropes, or give more of them the same time."),
                   set->count, YK_MAX_UNEQUAL_ROPES);
}

YkRopeSet *yk_rope_set_read(const char *text, GError **error) {
  g_autoptr(YkRopeSet) set = g_atomic_rc_box_new0(YkRopeSet);
  mpq_init(set->tick);
  mpq_t times[YK_MAX_ROPES];
  for (guint rope = 0; rope < YK_MAX_ROPES; rope++)
    mpq_init(times[rope]);
  const gboolean good = read_times(text, times, &set->count, error) &&
                        choose_tick(set, times, error) && check_work(set, error);
  for (guint rope = 0; rope < YK_MAX_ROPES; rope++)
    mpq_clear(times[rope]);
  return good ? g_steal_pointer(&set) : NULL;
}

YkRopeSet *yk_rope_set_ref(const YkRopeSet *set) {
  return g_atomic_rc_box_acquire((gpointer)set);
}

static void clear_set(gpointer set) {
  mpq_clear(((YkRopeSet *)set)->tick);
}

void yk_rope_set_unref(YkRopeSet *set) {
  g_atomic_rc_box_release_full(set, clear_set);
}

gboolean yk_rope_set_equal(const YkRopeSet *a, const YkRopeSet *b) {
  return mpq_equal(a->tick, b->tick) && memcmp(a->time, b->time, sizeof a->time) == 0;
}

gboolean yk_rope_set_read_target(const char *text, mpq_t minutes, GError **error) {
  g_autofree char *plain = without_units(text);
  return yk_fraction_read(plain, minutes, error) &&
         (mpq_sgn(minutes) > 0 || yk_refuse(error, _("The time to measure must be above 0.")));
}

void yk_rope_set_to_minutes(const YkRopeSet *set, YkTicks ticks, mpq_t minutes) {
  mpq_set_si(minutes, ticks, 1);
  mpq_mul(minutes, minutes, set->tick);
}

gboolean yk_rope_set_to_ticks(const YkRopeSet *set, const mpq_t minutes, YkTicks *ticks) {
  mpq_t quotient;
  mpq_init(quotient);
  mpq_div(quotient, minutes, set->tick);
  const gboolean whole =
      mpz_cmp_ui(mpq_denref(quotient), 1) == 0 && mpz_cmp_si(mpq_numref(quotient), set->total) <= 0;
  if (whole)
    *ticks = mpz_get_si(mpq_numref(quotient));
  mpq_clear(quotient);
  return whole;
}

static char *mixed_number_text(const mpq_t value) {
  mpq_t whole, rest;
  mpq_inits(whole, rest, NULL);
  mpz_fdiv_q(mpq_numref(whole), mpq_numref(value), mpq_denref(value));
  mpq_sub(rest, value, whole);
  g_autofree char *first = yk_fraction_text(whole), *second = yk_fraction_text(rest);
  char *text = mpq_sgn(whole) ? g_strjoin(" ", first, second, NULL) : g_strdup(second);
  mpq_clears(whole, rest, NULL);
  return text;
}

char *yk_minutes_text(const mpq_t minutes) {
  gboolean exact;
  g_autofree char *decimal = yk_fraction_decimal(minutes, DECIMAL_PLACES, &exact);
  return exact ? g_steal_pointer(&decimal) : mixed_number_text(minutes);
}

static char *ticks_text(const YkRopeSet *set, YkTicks ticks, char *(*write)(const mpq_t)) {
  mpq_t minutes;
  mpq_init(minutes);
  yk_rope_set_to_minutes(set, ticks, minutes);
  char *text = write(minutes);
  mpq_clear(minutes);
  return text;
}

char *yk_rope_set_fraction_text(const YkRopeSet *set, YkTicks ticks) {
  return ticks_text(set, ticks, yk_fraction_text);
}

char *yk_rope_set_time_text(const YkRopeSet *set, YkTicks ticks) {
  return ticks_text(set, ticks, yk_minutes_text);
}
