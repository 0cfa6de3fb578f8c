/* Pages of the primes lab, and its pictures at the edges of their limits. */
#include "base/text/card-text.h"
#include "draw/primes/scenes.h"
#include "draw/shape.h"

#include <math.h>

static const YkRect room = {0, 0, 760, 420};

static YkPage *page_of(const char *setup, GError **error) {
  g_autofree char *json = g_strdelimit(g_strdup(setup), "'", '"');
  return yk_page_new(&yk_primes_activity, "", json_from_string(json, NULL), NULL, error);
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"{'number': '2^64'}", "too large"},  {"{'number': 12}", "number"},
      {"{'splits': ['7']}", "splits"},      {"{'compare': ['6']}", "compare"},
      {"{'compare': ['6', '0']}", "small"}, {"{'divisions': '96'}", "divisions"},
      {"{'chart': '1001'}", "1,000"},       {"{'step': '500'}", "step"},
      {"{'odd_only': 1}", "odd_only"},      {"{'count': '10^10'}", "1,000,000,000"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(page_of(cases[i][0], &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
  }
}

static void test_new_numbers_start_afresh(void) {
  g_autoptr(YkPage) page = page_of("{'splits': ['18'], 'divisions': '90', 'step': '100'}", NULL);
  g_autoptr(YkPage) factored = yk_lab_with_value(page, YK_LAB_FACTORED, 7);
  g_autoptr(YkPage) tried = yk_lab_with_value(page, YK_LAB_TRIED, 7);
  g_autoptr(YkPage) charted = yk_lab_with_value(page, YK_LAB_CHART, 7);
  g_autoptr(YkPage) odd = yk_lab_with_odd_only(page, TRUE);
  g_assert_cmpuint(yk_lab(factored)->tree->len, ==, 1);
  g_assert_cmpuint(yk_lab(factored)->values[YK_LAB_STEP], ==, 100);
  g_assert_cmpuint(yk_lab(tried)->values[YK_LAB_DIVISIONS], ==, 0);
  g_assert_cmpuint(yk_lab(charted)->values[YK_LAB_STEP], ==, 0);
  g_assert_cmpuint(yk_lab(odd)->values[YK_LAB_STEP], ==, 0);
}

static void test_divisor_boards(void) {
  g_autofree char *text = yk_lab_divisor_board(360, NULL);
  g_autoptr(YkCards) cards = yk_card_text_read(text, NULL);
  g_autoptr(YkCards) divisors = yk_divisors(360);
  g_assert_cmpint(yk_cards_compare(cards, divisors), ==, 0);
  g_assert_null(yk_lab_divisor_board(0, NULL));
  g_assert_null(yk_lab_divisor_board(YK_MAX_CARD + 1, NULL));
  g_autoptr(GError) error = NULL;
  g_assert_null(yk_lab_divisor_board(963761198400, &error));
  g_assert_nonnull(strstr(error->message, "6,720"));
}

/* Takes `scene`. Every shape must have a real size, and lie within the room. */
static void check_fits(YkScene *scene) {
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(scene, &count);
  const YkRect limits = yk_rect_inset(room, -4);
  for (guint i = 0; i < count; i++) {
    const YkRect box = shapes[i].box;
    g_assert_true(box.width >= 0 && box.height >= 0);
    g_assert_true(yk_rect_holds(limits, (YkPoint){box.x, box.y}));
    g_assert_true(yk_rect_holds(limits, (YkPoint){box.x + box.width, box.y + box.height}));
  }
  yk_scene_unref(scene);
}

static const guint64 awkward[] = {1,
                                  2,
                                  3,
                                  4,
                                  49,
                                  97,
                                  360,
                                  614889782588491410,
                                  18446744073709551557U,
                                  9223372036854775808U,
                                  G_MAXUINT64,
                                  18446744030759878681U,
                                  897612484786617600};

static void test_pictures_of_awkward_numbers(void) {
  g_autoptr(YkPage) start = yk_page_new_default(&yk_primes_activity);
  for (guint i = 0; i <= G_N_ELEMENTS(awkward); i++) {
    const guint64 number = i ? awkward[i - 1] : 0;
    g_autoptr(YkPage) page = yk_lab_with_value(start, YK_LAB_FACTORED, number);
    g_autoptr(YkFactorTree) tree = yk_factor_tree_finish(yk_lab(page)->tree);
    g_autoptr(YkPage) saved = yk_lab_with_tree(page, tree);
    g_assert_cmpuint(yk_lab(saved)->tree->len, ==, tree->len);
    check_fits(yk_factor_scene(room, tree));
    const YkTrial trial = yk_trial(number);
    check_fits(yk_trial_scene(room, &trial, 0));
    check_fits(yk_trial_scene(room, &trial, trial.short_way));
    check_fits(yk_trial_scene(room, &trial, trial.long_way));
  }
  for (guint first = 0; first + YK_MAX_COMPARED <= G_N_ELEMENTS(awkward); first++) {
    g_autoptr(YkCards) numbers = yk_cards_new_from(awkward + first, 2 + first % 4);
    g_autoptr(YkComparison) comparison = yk_comparison_new(numbers);
    check_fits(yk_compare_scene(room, comparison, YK_COMPARE_FIRST_ROW - 1, 1));
  }
}

static void test_pictures_of_every_size(void) {
  const YkBudget budget = yk_budget(INFINITY);
  for (guint limit = 4; limit <= YK_MAX_CHART; limit += limit < 12 ? 1 : 247) {
    g_autoptr(YkSieve) sieve = yk_sieve_new(limit, limit % 2 == 1);
    g_autoptr(YkPrimeCount) count = yk_prime_count_new(limit - 4, &budget);
    check_fits(yk_sieve_scene(room, sieve, yk_sieve_last_step(sieve)));
    check_fits(yk_count_scene(room, yk_prime_count_limit(count), count, 0));
    check_fits(yk_count_scene(room, yk_prime_count_limit(count), NULL, 0));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lab/refusals", test_refusals);
  g_test_add_func("/lab/afresh", test_new_numbers_start_afresh);
  g_test_add_func("/lab/divisor-boards", test_divisor_boards);
  g_test_add_func("/lab/pictures/awkward", test_pictures_of_awkward_numbers);
  g_test_add_func("/lab/pictures/sizes", test_pictures_of_every_size);
  return g_test_run();
}
