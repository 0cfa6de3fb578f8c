#include "draw/probability/scenes.h"
#include "model/probability/draws.h"
#include "model/probability/presets.h"

#include <math.h>

static void assert_chance(const YkPage *page, YkEvent event, YkEvent given, const char *expected) {
  g_autofree char *text = yk_chances_text(yk_probability(page)->experiment->chances, event, given);
  g_assert_cmpstr(text, ==, expected);
}

static void test_opening_page(void) {
  g_autoptr(YkPage) page = yk_page_new_default(&yk_probability_activity);
  assert_chance(page, YK_EVENT_BOTH, YK_EVENT_ALL, "1/5");
  assert_chance(page, YK_EVENT_EITHER, YK_EVENT_ALL, "4/5");
  assert_chance(page, YK_EVENT_A, YK_EVENT_NOT_B, "3/5");
}

/* Twelfths are possible exactly when two sets of twelve things can have those sizes. */
static void test_every_triple_of_twelfths(void) {
  for (int code = 0; code < 14 * 14 * 14; code++) {
    int a = code % 14, b = code / 14 % 14, both = code / 196;
    g_autofree char *p_a = g_strdup_printf("%d/12", a);
    g_autofree char *p_b = g_strdup_printf("%d/12", b);
    g_autofree char *p_both = g_strdup_printf("%d/12", both);
    g_autoptr(GError) error = NULL;
    g_autoptr(YkChances) chances = yk_chances_new_typed(p_a, p_b, p_both, &error);
    g_assert_cmpint(chances != NULL, ==, both <= a && both <= b && a + b - both <= 12);
    g_assert_cmpint(chances == NULL, ==, error != NULL);
    if (!chances)
      continue;
    gboolean independent = yk_chances_independent(chances);
    gboolean exclusive = yk_chances_exclusive(chances);
    g_assert_cmpint(independent, ==, a * b == 12 * both);
    g_assert_cmpint(exclusive, ==, both == 0);
    g_assert_cmpint(independent && exclusive, ==, a == 0 || b == 0);
    for (YkWorkingKind kind = 0; kind < YK_WORKINGS; kind++) {
      g_autoptr(YkWorkedRule) working = yk_worked_rule_new(chances, kind);
      g_assert_null(strstr(working->verdict->str, "null"));
      for (guint i = 0; i < working->line_count; i++)
        g_assert_true(working->lines[i].worked || strstr(working->verdict->str, "undefined"));
    }
  }
}

static void test_editing(void) {
  g_autoptr(YkPage) opening = yk_page_new_default(&yk_probability_activity);
  g_autoptr(YkPage) flipped = yk_probability_with_card_flipped(opening, 1, 9, NULL);
  g_assert_cmpstr(yk_probability_text(flipped, "b"), ==, "1-5 9");
  g_autoptr(YkPage) moved = yk_probability_with_outcomes(flipped, "5~12", NULL);
  g_assert_cmpstr(yk_probability_text(moved, "b"), ==, "5 9");
  assert_chance(moved, YK_EVENT_A, YK_EVENT_ALL, "1/2");

  g_autoptr(YkPage) emptied = yk_probability_with_event(moved, 1, " ", NULL);
  assert_chance(emptied, YK_EVENT_A, YK_EVENT_B, NULL);
  g_autoptr(GError) error = NULL;
  g_assert_null(yk_probability_with_card_flipped(moved, 0, 4, &error));
  g_assert_nonnull(strstr(error->message, "Card 4 is not one of the outcomes"));

  g_autoptr(YkPage) numbers = yk_probability_from_cards(moved, FALSE, NULL);
  g_autoptr(YkPage) back = yk_probability_from_cards(numbers, TRUE, NULL);
  g_assert_cmpstr(yk_page_checksum(back), ==, yk_page_checksum(moved));
}

static void test_draws_last_until_the_experiment_changes(void) {
  g_autoptr(YkPage) opening = yk_page_new_default(&yk_probability_activity);
  g_autoptr(YkPage) drawn = yk_probability_after_draws(opening, 10, NULL);
  g_autoptr(YkPage) asked = yk_probability_with_question(drawn, YK_EVENT_A, YK_EVENT_B, NULL);
  g_autoptr(YkPage) same = yk_probability_with_event(asked, 0, "짝수", NULL);
  g_assert_cmpuint(yk_probability(same)->draws, ==, 10);
  g_autoptr(YkPage) other = yk_probability_with_event(asked, 0, "odd", NULL);
  g_assert_cmpuint(yk_probability(other)->draws, ==, 0);

  g_autoptr(YkPage) full = yk_probability_after_draws(drawn, YK_MAX_DRAWS, NULL);
  g_assert_cmpuint(yk_probability(full)->draws, ==, YK_MAX_DRAWS);
  g_autoptr(GError) error = NULL;
  g_assert_null(yk_probability_after_draws(full, 1, &error));
  g_assert_nonnull(strstr(error->message, "100,000"));
}

static void test_damaged_setups(void) {
  g_autoptr(YkPage) page = yk_page_new_default(&yk_probability_activity);
  g_autoptr(GList) keys = json_object_get_members(json_node_get_object(yk_page_setup(page)));
  for (GList *key = keys; key; key = key->next) {
    g_assert_null(yk_page_with_value(page, key->data, NULL, NULL));
    g_assert_null(yk_page_with_value(page, key->data, yk_json_int(-1), NULL));
  }
  g_assert_null(yk_page_with_value(page, "ask", yk_json_string("all"), NULL));
  g_assert_null(yk_page_with_move(page, yk_json_int(0), NULL));
}

static void check_draws(const YkExperiment *experiment) {
  g_autoptr(YkDraws) many = yk_draws_new(experiment, 5, YK_MAX_DRAWS);
  g_autoptr(YkDraws) few = yk_draws_new(experiment, 5, 100);
  g_autoptr(YkDraws) other = yk_draws_new(experiment, 6, 100);
  g_assert_cmpmem(few->regions, 100, many->regions, 100);
  g_assert_cmpint(memcmp(few->regions, other->regions, 100), !=, 0);
  for (YkRegion region = 0; region < YK_REGIONS; region++) {
    double p = yk_chances_share(experiment->chances, 1U << region, YK_EVENT_ALL);
    g_assert_cmpfloat(fabs((double)many->tally[region] / YK_MAX_DRAWS - p), <=,
                      4 * sqrt(p * (1 - p) / YK_MAX_DRAWS));
  }
}

static void test_draws_near_the_exact_value(void) {
  g_autoptr(YkExperiment) cards = yk_experiment_new_cards("1-30", "prime", "multiples of 4", NULL);
  g_autoptr(YkExperiment) thirds = yk_experiment_new_typed("2/3", "2/3", "1/3", NULL);
  g_autoptr(YkExperiment) longest =
      yk_experiment_new_typed("50 1/99999999999999999989%", "30 1/99999999999999999973%",
                              "10 1/99999999999999999941%", NULL);
  check_draws(cards);
  check_draws(thirds);
  check_draws(longest);
}

static guint count_items(const YkScene *scene, guint64 kind) {
  guint count = 0;
  for (guint i = 0; i < yk_scene_item_count(scene); i++)
    count += YK_PROBABILITY_ID_KIND(yk_scene_item(scene, i)->id) == kind;
  return count;
}

/* Every answer here is a fraction or follows “= ”, so a hidden one leaves only “= ?”. */
static void check_hidden(const YkScene *scene) {
  for (guint i = 0; i < yk_scene_item_count(scene); i++) {
    const char *label = yk_scene_item(scene, i)->label;
    g_assert_false(g_regex_match_simple(
        "\\d(/| over )\\d|([=≈]|equals|cases:) \\d|undefined|in the event", label, 0, 0));
  }
}

static void test_scenes(void) {
  static const char *const events[] = {"",          "1",          "even",      "prime",
                                       "at most 5", "at least 2", "at least 1"};
  static const char *const outcomes[] = {"1", "1-6", "1-10", "1-30", "1 1 2 2 2 3"};
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (guint round = 0; round < G_N_ELEMENTS(outcomes) * 49; round++) {
    g_autoptr(YkExperiment) experiment = yk_experiment_new_cards(
        outcomes[round / 49], events[round % 7], events[round / 7 % 7], NULL);
    YkProbability state = {experiment, yk_asks[g_rand_int_range(random, 0, YK_ASKS)],
                           yk_givens[g_rand_int_range(random, 0, YK_GIVENS)]};
    g_autoptr(YkScene) diagram = yk_diagram_scene(&state, 0, FALSE, FALSE);
    g_autoptr(YkScene) formulas = yk_formulas_scene(&state, 0, FALSE);
    g_autoptr(YkScene) independence = yk_independence_scene(&state, 0, FALSE);
    g_autoptr(YkScene) draws = yk_draws_scene(&state, FALSE, FALSE);
    g_assert_cmpuint(count_items(diagram, YK_PROBABILITY_CARD), ==, experiment->outcomes->len);
    g_autoptr(YkScene) cases = yk_cases_scene((YkRect){0, 0, 900, 400}, &state, 0, FALSE);
    check_hidden(cases);
    check_hidden(diagram);
    check_hidden(formulas);
    check_hidden(independence);
    check_hidden(draws);
  }
}

static void check_distinct_ids(YkScene *taken) {
  g_autoptr(YkScene) scene = taken;
  for (guint i = 0; i < yk_scene_item_count(scene); i++)
    for (guint j = 0; j < i && yk_scene_item(scene, i)->id; j++)
      g_assert_cmpuint(yk_scene_item(scene, i)->id, !=, yk_scene_item(scene, j)->id);
}

static void test_repeated_outcomes(void) {
  g_autoptr(YkPage) opening = yk_page_new_default(&yk_probability_activity);
  g_autoptr(YkPage) die = yk_probability_with_outcomes(opening, "2 1 1-3 2", NULL);
  g_assert_cmpstr(yk_probability_text(die, "outcomes"), ==, "1 1 2 2 2 3");
  assert_chance(die, YK_EVENT_A, YK_EVENT_ALL, "1/2");
  check_distinct_ids(yk_events_scene((YkRect){0, 0, 900, 400}, yk_probability(die)));
  check_distinct_ids(yk_diagram_scene(yk_probability(die), YK_DIAGRAM_ANSWER, FALSE, FALSE));
  g_autoptr(YkDraws) draws = yk_draws_new(yk_probability(die)->experiment, 1, 10000);
  g_assert_cmpfloat_with_epsilon(yk_draws_in(draws, YK_EVENT_A), 5000, 200);

  g_autoptr(YkPage) ones = yk_probability_with_card_flipped(die, 0, 1, NULL);
  assert_chance(ones, YK_EVENT_A, YK_EVENT_ALL, "5/6");
  g_autoptr(YkPage) no_twos = yk_probability_with_card_flipped(ones, 0, 2, NULL);
  assert_chance(no_twos, YK_EVENT_A, YK_EVENT_ALL, "1/3");
}

static void test_presets(void) {
  g_autoptr(YkPage) opening = yk_page_new_default(&yk_probability_activity);
  g_autoptr(YkPage) die = yk_probability_with_preset(opening, YK_PRESET_DIE);
  g_autoptr(YkPage) bag = yk_probability_with_preset(opening, YK_PRESET_BAG);
  g_autoptr(YkPage) dice = yk_probability_with_preset(opening, YK_PRESET_TWO_DICE);
  assert_chance(die, YK_EVENT_B, YK_EVENT_ALL, "1/3");
  assert_chance(bag, YK_EVENT_A, YK_EVENT_ALL, "2/5");
  assert_chance(dice, YK_EVENT_EITHER, YK_EVENT_ALL, "1/3");
  g_assert_false(yk_experiment_is_two_dice(yk_probability(bag)->experiment));
  int ways[13] = {0};
  const YkCards *sums = yk_probability(dice)->experiment->outcomes;
  for (guint i = 0; i < sums->len; i++)
    ways[yk_cards_at(sums, i)]++;
  for (int sum = 2; sum <= 12; sum++)
    g_assert_cmpint(ways[sum], ==, 6 - ABS(sum - 7));
}

/* A sentence or a caption may quote a formula; any other label is words and numbers alone. */
static void check_spoken(YkScene *taken) {
  g_autoptr(YkScene) scene = taken;
  for (guint i = 0; i < yk_scene_item_count(scene); i++) {
    const char *label = yk_scene_item(scene, i)->label;
    if (label && !g_regex_match_simple("\\.( |$)| · ", label, 0, 0) &&
        g_regex_match_simple("P\\(|[∩∪ᶜ|/=≈+−×÷]", label, 0, 0))
      g_test_fail_printf("not in words: %s", label);
  }
}

static void test_formulas_are_spoken_in_words(void) {
  static const char *const triples[][3] = {
      {"1/3", "1/2", "1/7"}, {"0.4", "0.3", "0.12"}, {"0", "1", "0"}, {"1", "0", "0"}};
  g_autoptr(YkPage) opening = yk_page_new_default(&yk_probability_activity);
  g_autoptr(YkPage) typed = yk_probability_from_cards(opening, FALSE, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(triples); i++) {
    g_autoptr(YkPage) page =
        yk_probability_with_numbers(typed, triples[i][0], triples[i][1], triples[i][2], NULL);
    YkProbability state = *yk_probability(page);
    state.draws = 30;
    for (guint shown = 0; shown < 2; shown++) {
      check_spoken(yk_formulas_scene(&state, shown ? G_MAXUINT : 0, FALSE));
      check_spoken(yk_independence_scene(&state, shown ? G_MAXUINT : 0, FALSE));
      for (guint question = 0; question < YK_ASKS * YK_GIVENS; question++) {
        state.ask = yk_asks[question % YK_ASKS];
        state.given = yk_givens[question / YK_ASKS];
        check_spoken(yk_diagram_scene(&state, shown ? YK_DIAGRAM_ANSWER : 0, FALSE, FALSE));
        check_spoken(yk_draws_scene(&state, shown == 1, FALSE));
      }
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/probability/opening-page", test_opening_page);
  g_test_add_func("/probability/every-triple-of-twelfths", test_every_triple_of_twelfths);
  g_test_add_func("/probability/editing", test_editing);
  g_test_add_func("/probability/draws-last", test_draws_last_until_the_experiment_changes);
  g_test_add_func("/probability/damaged-setups", test_damaged_setups);
  g_test_add_func("/probability/draws-near-the-exact-value", test_draws_near_the_exact_value);
  g_test_add_func("/probability/repeated-outcomes", test_repeated_outcomes);
  g_test_add_func("/probability/presets", test_presets);
  g_test_add_func("/probability/scenes", test_scenes);
  g_test_add_func("/probability/formulas-are-spoken-in-words", test_formulas_are_spoken_in_words);
  return g_test_run();
}
