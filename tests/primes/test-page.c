/* Primes pages, a pupil's splits, division ladders and tables of divisors. */
#include "base/text/card-text.h"
#include "base/text/number-text.h"
#include "model/primes/divisor-table.h"
#include "model/primes/primes-page.h"

static YkPage *page_of(const char *setup, GError **error) {
  g_autofree char *json = g_strdelimit(g_strdup(setup), "'", '"');
  return yk_page_new(&yk_primes_activity, "", json_from_string(json, NULL), NULL, error);
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"{'number': '2^64'}", "too large"},
      {"{'number': 12}", "number"},
      {"{'splits': ['7']}", "splits"},
      {"{'splits': ['360']}", "splits"},
      {"{'compare': ['6']}", "compare"},
      {"{'compare': ['6', '0']}", "small"},
      {"{'divisions': '97'}", "divisions"},
      {"{'chart': '1001'}", "1,000"},
      {"{'step': '500'}", "step"},
      {"{'odd_only': 1}", "odd_only"},
      {"{'count': '10^10'}", "1,000,000,000"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(page_of(cases[i][0], &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
  }
}

static void test_new_numbers_start_afresh(void) {
  g_autoptr(YkPage) page =
      page_of("{'splits': ['18'], 'other_splits': ['8'], 'divisions': '90', 'step': '100'}", NULL);
  g_autoptr(YkPage) factored = yk_primes_with_value(page, YK_PRIMES_FACTORED, 7);
  g_autoptr(YkPage) tried = yk_primes_with_value(page, YK_PRIMES_TRIED, 7);
  g_autoptr(YkPage) charted = yk_primes_with_value(page, YK_PRIMES_CHART, 7);
  g_autoptr(YkPage) odd = yk_primes_with_odd_only(page, TRUE);
  g_assert_cmpuint(yk_primes_page(factored)->forest.trees[0]->len, ==, 1);
  g_assert_cmpuint(yk_primes_page(factored)->values[YK_PRIMES_STEP], ==, 100);
  g_assert_cmpuint(yk_primes_page(factored)->forest.trees[1]->len, ==, 1);
  g_assert_cmpuint(yk_primes_page(tried)->values[YK_PRIMES_DIVISIONS], ==, 0);
  g_assert_cmpuint(yk_primes_page(charted)->values[YK_PRIMES_STEP], ==, 0);
  g_assert_cmpuint(yk_primes_page(odd)->values[YK_PRIMES_STEP], ==, 0);
}

static void test_divisor_boards(void) {
  g_autofree char *text = yk_divisor_board_text(360, NULL);
  g_autoptr(YkCards) cards = yk_card_text_read(text, NULL);
  g_autoptr(YkCards) divisors = yk_divisors(360);
  g_assert_cmpint(yk_cards_compare(cards, divisors), ==, 0);
  g_assert_null(yk_divisor_board_text(0, NULL));
  g_assert_null(yk_divisor_board_text(YK_MAX_CARD + 1, NULL));
  g_autoptr(GError) error = NULL;
  g_assert_null(yk_divisor_board_text(963761198400, &error));
  g_assert_nonnull(strstr(error->message, "6,720"));
}

static void check_splits(const YkFactorTree *tree, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < tree->len; i++)
    g_string_append_printf(text, "%s%" G_GUINT64_FORMAT, i ? " " : "",
                           yk_factor_tree_at(tree, i).number);
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_typed_splits(void) {
  static const char *const right[] = {"36×10", "360 = 36 × 10", "10 x 36 = 360", "３６＊１０",
                                      "36 10", "36, 10",        "6^2ㅌ10"};
  static const char *const wrong[][2] = {
      {"36 × 12", "36 × 12 = 432, not 360."},
      {"360 = 6 × 6", "6 × 6 = 36, not 360."},
      {"36 = 6 × 6", "36 is not in the tree"},
      {"0 × 360", "= 0, not 360"},
      {"2^63 × 4", "36,893,488,147,419,103,232, not"},
      {"1 × 360", "no further"},
      {"8 × 9 × 5", "two numbers"},
      {"36", "two numbers"},
      {" ", "two numbers"},
      {"=", "two numbers"},
      {"1=2×3=4", "two numbers"},
      {"a × 3", "“a”"},
  };
  g_autoptr(YkPage) page = page_of("{}", NULL);
  for (guint i = 0; i < G_N_ELEMENTS(right); i++) {
    g_auto(YkFactorForest) forest = yk_factor_forest_after(&yk_primes_page(page)->forest, 1, 0);
    g_assert_true(yk_factor_forest_split_as_typed(&forest, right[i], NULL));
    check_splits(forest.trees[0], g_str_has_prefix(right[i], "10") ? "360 10 36" : "360 36 10");
  }
  for (guint i = 0; i < G_N_ELEMENTS(wrong); i++) {
    g_autoptr(GError) error = NULL;
    g_auto(YkFactorForest) forest = yk_factor_forest_after(&yk_primes_page(page)->forest, 1, 0);
    g_assert_false(yk_factor_forest_split_as_typed(&forest, wrong[i][0], &error));
    if (!strstr(error->message, wrong[i][1]))
      g_test_fail_printf("%s: %s", wrong[i][0], error->message);
    check_splits(forest.trees[0], "360");
  }
}

static void test_the_splits_of_the_class_come_first(void) {
  g_autoptr(YkPage) page = page_of("{'splits': ['10', '0', '4'], 'other_splits': ['2']}", NULL);
  g_auto(YkFactorForest) three = yk_factor_forest_after(&yk_primes_page(page)->forest, 2, 3);
  check_splits(three.trees[0], "360 10 36 4 9");
  check_splits(three.trees[1], "360 2 180");
  g_auto(YkFactorForest) one = yk_factor_forest_after(&three, 2, 1);
  check_splits(one.trees[0], "360 10 36");
  check_splits(one.trees[1], "360");
  g_assert_true(yk_factor_forest_split_as_typed(&one, "8 × 45", NULL));
  check_splits(one.trees[1], "360 8 45");
}

static void test_two_trees_start_differently(void) {
  g_autoptr(YkPage) start = page_of("{}", NULL);
  for (guint64 n = 2; n < 600; n++) {
    g_autoptr(YkPage) page = yk_primes_with_value(start, YK_PRIMES_FACTORED, n);
    const YkPrimesPage *state = yk_primes_page(page);
    g_auto(YkFactorForest) forest = yk_factor_forest_after(&state->forest, 2, G_MAXUINT);
    g_assert_cmpuint(yk_factor_forest_split_count(&forest), ==, 2 * (gsize)state->ladder->rungs);
    g_assert_cmpint(yk_factor_tree_at(forest.trees[0], 0).split !=
                        yk_factor_tree_at(forest.trees[1], 0).split,
                    ==, yk_factors_divisor_count(&state->factors) > 4);
  }
}

/* With small factors often enough that several such numbers share some. */
static guint64 random_number(GRand *dice, int rounds) {
  guint64 number = 1;
  for (int i = g_rand_int_range(dice, 0, rounds); i > 0; i--)
    number *= (guint64)g_rand_int_range(dice, 1, g_rand_int_range(dice, 0, 5) ? 13 : 250);
  return number;
}

static void test_ladders(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(19);
  for (guint round = 0; round < 3000; round++) {
    g_autoptr(YkCards) numbers = yk_cards_new();
    for (guint i = 0; i <= round % YK_MAX_COMPARED; i++)
      yk_cards_add(numbers, random_number(dice, 9));
    g_autoptr(YkLadder) ladder = yk_ladder_new(&g_array_index(numbers, guint64, 0), numbers->len);
    mpz_t gcd, lcm;
    mpz_init(gcd);
    mpz_init_set_ui(lcm, 1);
    for (guint i = 0; i < numbers->len; i++) {
      const guint64 last = yk_ladder_row(ladder, ladder->rungs)->numbers[i];
      mpz_gcd_ui(gcd, gcd, yk_cards_at(numbers, i));
      mpz_lcm_ui(lcm, lcm, yk_cards_at(numbers, i));
      g_assert_true(numbers->len > 1 || yk_is_prime(last) || yk_cards_at(numbers, 0) == 1);
      for (guint k = 0; k < ladder->rungs; k++) {
        const YkLadderRow *row = yk_ladder_row(ladder, k);
        const gboolean divides = row->numbers[i] % row->prime == 0;
        g_assert_true(yk_is_prime(row->prime) && (divides || k >= ladder->common));
        g_assert_cmpuint(row[1].numbers[i], ==, row->numbers[i] / (divides ? row->prime : 1));
      }
    }
    g_autofree char *left = yk_ladder_gcd_text(ladder), *all = yk_ladder_product_text(ladder);
    g_autofree char *greatest = yk_number_text_big(gcd), *least = yk_number_text_big(lcm);
    if (numbers->len > 1)
      g_assert_cmpstr(strrchr(left, ' ') ? strrchr(left, ' ') + 1 : left, ==, greatest);
    g_assert_cmpstr(strrchr(all, ' ') ? strrchr(all, ' ') + 1 : all, ==, least);
    mpz_clears(gcd, lcm, NULL);
  }
}

static void test_divisor_tables(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(20);
  for (guint round = 0; round < 1000; round++) {
    const guint64 number = random_number(dice, 6);
    const YkFactors factors = yk_factorise(number);
    const YkDivisorTable table = yk_divisor_table(number, &factors);
    g_autoptr(YkCards) cells = yk_cards_new(), divisors = yk_cards_new();
    for (guint row = 0; row < table.rows; row++)
      for (guint column = 0; column < table.columns; column++) {
        const guint64 cell = yk_divisor_table_at(&table, row, column);
        g_assert_cmpuint(
            cell, ==, yk_divisor_table_at(&table, row, 0) * yk_divisor_table_at(&table, 0, column));
        yk_cards_add(cells, cell);
      }
    for (guint64 divisor = 1; divisor * divisor <= number; divisor++)
      if (number % divisor == 0) {
        yk_cards_add(divisors, divisor);
        yk_cards_add(divisors, number / divisor);
      }
    yk_cards_sort(cells);
    yk_cards_sort(divisors);
    g_assert_cmpint(yk_cards_compare(cells, divisors), ==, 0);
    g_assert_cmpuint(divisors->len, ==, (gsize)table.rows * table.columns);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/primes-page/refusals", test_refusals);
  g_test_add_func("/primes-page/afresh", test_new_numbers_start_afresh);
  g_test_add_func("/primes-page/divisor-boards", test_divisor_boards);
  g_test_add_func("/primes-page/typed-splits", test_typed_splits);
  g_test_add_func("/primes-page/the-splits-of-the-class-come-first",
                  test_the_splits_of_the_class_come_first);
  g_test_add_func("/primes-page/two-trees-start-differently", test_two_trees_start_differently);
  g_test_add_func("/primes-page/ladders", test_ladders);
  g_test_add_func("/primes-page/divisor-tables", test_divisor_tables);
  return g_test_run();
}
