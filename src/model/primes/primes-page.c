#include "model/primes/primes-page.h"

#include "base/arithmetic/digits.h"
#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "model/primes/segmented-sieve.h"

enum { MOST_BRANCHES = 127 };

/* Numbers are saved as strings, since they can pass what JSON holds. Any key may be left out. */
static const struct {
  const char *key;
  guint64 least, most, usual;
  const char *progress[YK_MAX_TREES + 1]; /* the keys that a new value makes stale */
} values[YK_PRIMES_VALUES] = {
    [YK_PRIMES_FACTORED] = {"number", 0, G_MAXUINT64, 360, {"splits", "other_splits"}},
    [YK_PRIMES_TRIED] = {"trial", 0, G_MAXUINT64, 97, {"divisions"}},
    [YK_PRIMES_DIVISIONS] = {"divisions", 0, G_MAXUINT64, 0},
    [YK_PRIMES_CHART] = {"chart", 4, YK_MAX_CHART, 100, {"step"}},
    [YK_PRIMES_STEP] = {"step", 0, G_MAXUINT32, 0},
    [YK_PRIMES_COUNTED] = {"count", 0, YK_MAX_SIEVED, 1000},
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
  return yk_json_object("number", number_node(values[YK_PRIMES_FACTORED].usual), NULL);
}

static void state_free(YkPrimesPage *state) {
  yk_factor_forest_clear(&state->forest);
  g_clear_pointer(&state->ladder, yk_ladder_free);
  g_clear_pointer(&state->comparison, yk_comparison_free);
  g_clear_pointer(&state->sieve, yk_sieve_free);
  g_free(state);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkPrimesPage, state_free)

static gboolean read_values(YkPrimesPage *state, JsonNode *setup, GError **error) {
  for (guint i = 0; i < YK_PRIMES_VALUES; i++) {
    state->values[i] = values[i].usual;
    if (!yk_json_get(setup, values[i].key))
      continue;
    const char *text = yk_json_read_string(setup, values[i].key, error);
    if (!text || !yk_number_read(text, values[i].least, values[i].most, &state->values[i], error))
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

static const char *tree_key(guint tree) {
  return values[YK_PRIMES_FACTORED].progress[tree];
}

static gboolean read_factored(YkPrimesPage *state, JsonNode *setup, GError **error) {
  const guint64 number = state->values[YK_PRIMES_FACTORED];
  state->factors = yk_factorise(number);
  state->ladder = yk_ladder_new(&number, 1);
  state->forest.count = YK_MAX_TREES;
  for (guint i = 0; i < YK_MAX_TREES; i++) {
    g_autoptr(YkCards) splits = yk_json_get(setup, tree_key(i))
                                    ? read_numbers(setup, tree_key(i), 0, MOST_BRANCHES, error)
                                    : yk_cards_new();
    if (!splits)
      return FALSE;
    state->forest.trees[i] = yk_factor_tree_new(number, splits);
    if (!state->forest.trees[i])
      return yk_json_refuse(tree_key(i), error);
  }
  return TRUE;
}

static gboolean read_compared(YkPrimesPage *state, JsonNode *setup, GError **error) {
  g_autoptr(YkCards) numbers = yk_json_get(setup, "compare")
                                   ? read_numbers(setup, "compare", 1, YK_MAX_COMPARED, error)
                                   : yk_cards_new_from((const guint64[]){84, 90}, 2);
  if (!numbers)
    return FALSE;
  if (numbers->len < 2)
    return yk_json_refuse("compare", error);
  state->comparison = yk_comparison_new(numbers);
  return TRUE;
}

static gboolean read_trial(YkPrimesPage *state, GError **error) {
  state->trial = yk_trial(state->values[YK_PRIMES_TRIED]);
  return state->values[YK_PRIMES_DIVISIONS] <= state->trial.long_way + 1 ||
         yk_json_refuse("divisions", error);
}

static gboolean read_sieve(YkPrimesPage *state, JsonNode *setup, GError **error) {
  gboolean odd_only = FALSE;
  if (yk_json_get(setup, "odd_only") && !yk_json_read_bool(setup, "odd_only", &odd_only, error))
    return FALSE;
  state->sieve = yk_sieve_new((guint)state->values[YK_PRIMES_CHART], odd_only);
  return state->values[YK_PRIMES_STEP] <= yk_sieve_last_step(state->sieve) ||
         yk_json_refuse("step", error);
}

static gpointer open_state(JsonNode *setup, GError **error) {
  g_autoptr(YkPrimesPage) state = g_new0(YkPrimesPage, 1);
  if (!read_values(state, setup, error) || !read_factored(state, setup, error) ||
      !read_compared(state, setup, error) || !read_trial(state, error) ||
      !read_sieve(state, setup, error))
    return NULL;
  return g_steal_pointer(&state);
}

static gboolean refuse_move(gpointer state, JsonNode *move, GError **error) {
  return yk_json_refuse("moves", error);
}

const YkActivity yk_primes_activity = {
    .id = "primes",
    .title = N_("Primes Lab"),
    .rules = N_("A prime has exactly two divisors: 1 and itself. A composite number has more.\n\n"
                "To factorise a number is to write it as a product of primes. A prime that comes "
                "several times is written as a power: 5 × 5 × 5 = 5³."),
    .default_setup = default_setup,
    .open = open_state,
    .apply = refuse_move,
    .free = (GDestroyNotify)state_free,
    .classwork = (const char *const[]){"splits", "other_splits", "divisions", "step", NULL},
};

/* Takes `setup` and `value`. */
static JsonNode *with_value(JsonNode *setup, const char *key, JsonNode *value) {
  g_autoptr(JsonNode) before = setup;
  return yk_json_with(before, key, value);
}

static YkPage *started_afresh(const YkPage *page, const char *key, JsonNode *value,
                              const char *const *progress) {
  JsonNode *setup = yk_json_with(yk_page_setup(page), key, value);
  for (; *progress; progress++)
    setup = with_value(setup, *progress, NULL);
  return yk_page_with_setup(page, setup, NULL);
}

YkPage *yk_primes_with_value(const YkPage *page, YkPrimesValue which, guint64 value) {
  if (yk_primes_page(page)->values[which] == value)
    return yk_page_ref(page);
  return started_afresh(page, values[which].key, number_node(value), values[which].progress);
}

YkPage *yk_primes_with_text(const YkPage *page, YkPrimesValue which, const char *text,
                            GError **error) {
  guint64 value = 0;
  if (!yk_number_read(text, values[which].least, values[which].most, &value, error))
    return NULL;
  return yk_primes_with_value(page, which, value);
}

YkPage *yk_primes_with_odd_only(const YkPage *page, gboolean odd_only) {
  return started_afresh(page, "odd_only", yk_json_bool(odd_only), values[YK_PRIMES_CHART].progress);
}

YkPage *yk_primes_with_compared(const YkPage *page, const YkCards *numbers) {
  return yk_page_with_value(page, "compare", numbers_node(numbers), NULL);
}

YkPage *yk_primes_with_forest(const YkPage *page, const YkFactorForest *forest) {
  JsonNode *setup = json_node_ref(yk_page_setup(page));
  for (guint i = 0; i < forest->count; i++) {
    g_autoptr(YkCards) splits = yk_factor_tree_splits(forest->trees[i]);
    setup = with_value(setup, tree_key(i), splits->len > 1 ? numbers_node(splits) : NULL);
  }
  return yk_page_with_setup(page, setup, NULL);
}

char *yk_divisor_board_text(guint64 number, GError **error) {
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
