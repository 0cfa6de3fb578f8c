#include "model/primes/lab.h"

#include "base/arithmetic/digits.h"
#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "model/primes/segments.h"

enum { MOST_BRANCHES = 127 };

/* Numbers are saved as strings, since they can pass what JSON holds. Any key may be left out. */
static const struct {
  const char *key;
  guint64 least, most, usual;
  const char *progress; /* the key that a new value makes stale */
} values[YK_LAB_VALUES] = {
    [YK_LAB_FACTORED] = {"number", 0, G_MAXUINT64, 360, "splits"},
    [YK_LAB_TRIED] = {"trial", 0, G_MAXUINT64, 97, "divisions"},
    [YK_LAB_DIVISIONS] = {"divisions", 0, G_MAXUINT64, 0},
    [YK_LAB_CHART] = {"chart", 4, YK_MAX_CHART, 100, "step"},
    [YK_LAB_STEP] = {"step", 0, G_MAXUINT32, 0},
    [YK_LAB_COUNTED] = {"count", 0, YK_MAX_SIEVED, 1000},
};

static JsonNode *number_node(guint64 number) {
  g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, number);
  return yk_json_string(digits);
}

static JsonNode *numbers_node(const YkCards *numbers) {
  JsonNode *array = yk_json_array();
  for (guint i = 0; i < numbers->len; i++)
    yk_json_append(array, number_node(yk_cards_at(numbers, i)));
  return array;
}

static JsonNode *default_setup(void) {
  return yk_json_object("number", number_node(values[YK_LAB_FACTORED].usual), NULL);
}

static void lab_free(YkLab *lab) {
  g_clear_pointer(&lab->tree, g_array_unref);
  g_clear_pointer(&lab->compared, g_array_unref);
  g_clear_pointer(&lab->sieve, yk_sieve_free);
  g_free(lab);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkLab, lab_free)

static gboolean read_values(YkLab *lab, JsonNode *setup, GError **error) {
  for (guint i = 0; i < YK_LAB_VALUES; i++) {
    lab->values[i] = values[i].usual;
    if (!yk_json_get(setup, values[i].key))
      continue;
    const char *text = yk_json_read_string(setup, values[i].key, error);
    if (!text || !yk_number_read(text, values[i].least, values[i].most, &lab->values[i], error))
      return FALSE;
  }
  return TRUE;
}

static YkCards *read_numbers(JsonNode *setup, const char *key, guint64 least, guint most_numbers,
                             GError **error) {
  g_autoptr(YkCards) numbers = yk_cards_new();
  JsonArray *array = yk_json_read_array(setup, key, most_numbers, error);
  for (guint i = 0; array && i < json_array_get_length(array); i++) {
    const char *text = yk_json_read_string(json_array_get_element(array, i), NULL, error);
    guint64 number = 0;
    if (!text || !yk_number_read(text, least, G_MAXUINT64, &number, error))
      return NULL;
    yk_cards_add(numbers, number);
  }
  return array ? g_steal_pointer(&numbers) : NULL;
}

static gboolean read_tree(YkLab *lab, JsonNode *setup, GError **error) {
  g_autoptr(YkCards) splits = yk_json_get(setup, "splits")
                                  ? read_numbers(setup, "splits", 0, MOST_BRANCHES, error)
                                  : yk_cards_new();
  if (!splits)
    return FALSE;
  lab->tree = yk_factor_tree_new(lab->values[YK_LAB_FACTORED], splits);
  return lab->tree || yk_json_refuse("splits", error);
}

static gboolean read_compared(YkLab *lab, JsonNode *setup, GError **error) {
  lab->compared = yk_json_get(setup, "compare")
                      ? read_numbers(setup, "compare", 1, YK_MAX_COMPARED, error)
                      : yk_cards_new_from((const guint64[]){84, 90}, 2);
  return lab->compared && (lab->compared->len >= 2 || yk_json_refuse("compare", error));
}

static gboolean read_trial(YkLab *lab, GError **error) {
  lab->trial = yk_trial(lab->values[YK_LAB_TRIED]);
  return lab->values[YK_LAB_DIVISIONS] <= lab->trial.long_way || yk_json_refuse("divisions", error);
}

static gboolean read_sieve(YkLab *lab, JsonNode *setup, GError **error) {
  gboolean odd_only = FALSE;
  if (yk_json_get(setup, "odd_only") && !yk_json_read_bool(setup, "odd_only", &odd_only, error))
    return FALSE;
  lab->sieve = yk_sieve_new((guint)lab->values[YK_LAB_CHART], odd_only);
  return lab->values[YK_LAB_STEP] <= yk_sieve_last_step(lab->sieve) ||
         yk_json_refuse("step", error);
}

static gpointer open_lab(JsonNode *setup, GError **error) {
  g_autoptr(YkLab) lab = g_new0(YkLab, 1);
  if (!read_values(lab, setup, error) || !read_tree(lab, setup, error) ||
      !read_compared(lab, setup, error) || !read_trial(lab, error) ||
      !read_sieve(lab, setup, error))
    return NULL;
  return g_steal_pointer(&lab);
}

static gboolean refuse_move(gpointer state, JsonNode *move, GError **error) {
  return yk_json_refuse("moves", error);
}

const YkActivity yk_primes_activity = {
    .id = "primes",
    .title = N_("Primes Lab"),
    .rules = N_("A prime has exactly two divisors: 1 and itself. A composite number has more. 1 is "
                "neither.\n\n"
                "Every composite number is a product of primes in just one way, apart from their "
                "order. Its exponents tell which numbers divide it, and give the greatest common "
                "divisor and the least common multiple."),
    .default_setup = default_setup,
    .open = open_lab,
    .apply = refuse_move,
    .free = (GDestroyNotify)lab_free,
    .classwork = (const char *const[]){"splits", "divisions", "step", NULL},
};

static YkPage *started_afresh(const YkPage *page, const char *key, JsonNode *value,
                              const char *progress) {
  g_autoptr(JsonNode) setup = yk_json_with(yk_page_setup(page), key, value);
  return yk_page_with_setup(
      page, progress ? yk_json_with(setup, progress, NULL) : g_steal_pointer(&setup), NULL);
}

YkPage *yk_lab_with_value(const YkPage *page, YkLabValue which, guint64 value) {
  if (yk_lab(page)->values[which] == value)
    return yk_page_ref(page);
  return started_afresh(page, values[which].key, number_node(value), values[which].progress);
}

YkPage *yk_lab_with_text(const YkPage *page, YkLabValue which, const char *text, GError **error) {
  guint64 value = 0;
  if (!yk_number_read(text, values[which].least, values[which].most, &value, error))
    return NULL;
  return yk_lab_with_value(page, which, value);
}

YkPage *yk_lab_with_odd_only(const YkPage *page, gboolean odd_only) {
  return started_afresh(page, "odd_only", yk_json_bool(odd_only), "step");
}

YkPage *yk_lab_with_compared(const YkPage *page, const YkCards *numbers) {
  return yk_page_with_value(page, "compare", numbers_node(numbers), NULL);
}

YkPage *yk_lab_with_tree(const YkPage *page, const YkFactorTree *tree) {
  g_autoptr(YkCards) splits = tree && tree->len > 1 ? yk_factor_tree_splits(tree) : NULL;
  return yk_page_with_value(page, "splits", splits ? numbers_node(splits) : NULL, NULL);
}

char *yk_lab_divisor_board(guint64 number, GError **error) {
  if (number == 0 || number > YK_MAX_CARD) {
    yk_refuse(error, _("A board of divisors needs a number from 1 to %s."),
              yk_digits(YK_MAX_CARD).text);
    return NULL;
  }
  g_autoptr(YkCards) divisors = yk_divisors(number);
  if (divisors->len <= YK_MAX_CARDS)
    return yk_card_text_write(divisors);
  yk_refuse(error, _("This number has %1$s divisors, and a board holds at most %2$s cards."),
            yk_digits(divisors->len).text, yk_digits(YK_MAX_CARDS).text);
  return NULL;
}
