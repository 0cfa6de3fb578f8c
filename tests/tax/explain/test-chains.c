#include "base/text/card-text.h"
#include "model/tax/orders/orders.h"
#include "model/tax/proof/argument/argument.h"

#include <string.h>

static YkSolution *solve(const YkCards *cards, YkRule rule) {
  g_autoptr(YkBoard) board =
      rule == YK_RULE_SHARED_ONE ? yk_board_new(cards) : yk_chains_separate_board(cards, NULL);
  g_autoptr(YkPosition) start = yk_position_new(board);
  YkBudget budget = yk_budget(60);
  budget.threads = 1;
  return yk_solve(start, &budget);
}

static YkCards *cards_of(const YkChains *chains) {
  YkCards *cards = yk_cards_new();
  yk_cards_add(cards, 1);
  for (guint i = 0; i < chains->len; i++)
    for (guint exponent = 1; exponent <= yk_chains_at(chains, i).length; exponent++)
      yk_cards_add(cards, yk_chain_card(yk_chains_at(chains, i), exponent));
  yk_cards_sort(cards);
  return cards;
}

static void assert_formulas_agree(const YkChains *chains, YkRule rule) {
  g_autoptr(YkCards) cards = cards_of(chains);
  g_autoptr(YkSolution) solution = solve(cards, rule);
  g_autoptr(YkChainAnswer) answer = yk_chain_answer_new(chains, rule);
  g_assert_cmpint(mpz_cmp_ui(answer->best, yk_solution_best(solution)), ==, 0);

  g_autoptr(YkCards) first =
      yk_solution_next_picks(solution, yk_solution_position(solution)->picks);
  g_assert_cmpint(yk_cards_compare(first, answer->first), ==, 0);

  g_autoptr(YkCards) picks = yk_cards_new();
  for (guint i = 0; i < chains->len; i++) {
    const YkChain chain = yk_chains_at(chains, i);
    g_autoptr(YkCards) own = yk_chain_picks(chain, yk_chain_has_one(chain, rule, answer));
    g_array_append_vals(picks, own->data, own->len);
  }
  yk_cards_sort(picks);
  g_autoptr(YkCards) set = yk_solution_set(solution, 0);
  g_assert_cmpint(mpz_cmp_ui(yk_solution_set_count(solution), 1), ==, 0);
  g_assert_cmpint(yk_cards_compare(set, picks), ==, 0);

  YkBudget budget = yk_budget(60);
  budget.threads = 1;
  g_autoptr(YkOrders) orders = yk_orders_count(solution, &budget);
  g_assert_cmpint(mpz_cmp(yk_orders_total(orders), answer->orders), ==, 0);
}

static void test_formulas_agree_with_solver(void) {
  static const guint64 primes[] = {2, 3, 5, 7};
  for (guint code = 1; code < 6 * 6 * 6 * 6; code++) {
    g_autoptr(YkChains) chains = yk_chains_new();
    for (guint i = 0, rest = code; i < G_N_ELEMENTS(primes); i++, rest /= 6)
      if (rest % 6)
        g_array_append_vals(chains, &(YkChain){primes[i], rest % 6}, 1);
    assert_formulas_agree(chains, YK_RULE_SHARED_ONE);
    assert_formulas_agree(chains, YK_RULE_SEPARATE_ONES);

    g_autoptr(YkCards) cards = cards_of(chains);
    g_autoptr(YkChains) found = yk_chains_find(cards, NULL);
    g_assert_cmpuint(found->len, ==, chains->len);
    for (guint i = 0; i < chains->len; i++) {
      g_assert_cmpuint(yk_chains_at(found, i).prime, ==, yk_chains_at(chains, i).prime);
      g_assert_cmpuint(yk_chains_at(found, i).length, ==, yk_chains_at(chains, i).length);
    }
  }
}

static void test_other_boards_are_refused(void) {
  static const char *const cases[][2] = {
      {"2 4 3", "no card 1"},
      {"1", "only the card 1"},
      {"1 2 3 6 12", "card 6 is not a power"},
      {"1 2 8", "card 8, but not the card 4"},
      {"1 2 9", "card 9, but not the card 3"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(YkCards) cards = yk_card_text_read(cases[i][0], NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(yk_chains_separate_board(cards, &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
  }
}

static void assert_argument_says(const char *board, YkRule rule, const char *const *phrases) {
  g_autoptr(YkCards) cards = yk_card_text_read(board, NULL);
  g_autoptr(YkSolution) solution = solve(cards, rule);
  g_autoptr(YkArgument) argument = yk_argument_new(solution);
  g_autoptr(GString) all = g_string_new(NULL);
  for (guint i = 0; i < argument->steps->len; i++) {
    const YkArgumentStep *step = yk_argument_step(argument, i);
    g_string_append_printf(all, "%s\n%s\n", step->title, step->text);
    for (guint line = 0; line < step->working->len; line++)
      g_string_append_printf(all, "%s\n", g_array_index(step->working, YkWorking, line).text);
  }
  for (; *phrases; phrases++)
    if (!strstr(all->str, *phrases))
      g_test_fail_printf("%s: no [%s] in\n%s", board, *phrases, all->str);
}

#define SAYS(board, rule, ...)                                                                     \
  assert_argument_says(board, YK_RULE_##rule, (const char *const[]){__VA_ARGS__, NULL})

static void test_argument_uses_the_boards_numbers(void) {
  SAYS("1 2 4 8 5 25", SHARED_ONE, "8 > 2 + 4 = 6\n", "8 + 25 = 33\n", "gains 2\n",
       "Best total: 35\n", "first card: 2\n", "2 → 8 → 25\n2 → 25 → 8\nOptimal orders: 2\n");
  SAYS("1 2 4 8 3 9 27", SHARED_ONE, "would gain only 2\n", "gains 3\n", "Best total: 38\n");
  SAYS("1 2 4 8 3 9 27", SEPARATE_ONES, "2 + 3 = 5\n", "Best total: 40\n", "orders: 6\n");
  SAYS("1 2 4 3 9", SHARED_ONE, "gains nothing", "first card: 4, 9\n");
  SAYS("1 2 3 5", SHARED_ONE, "single card", "Best total: 5\n", "one order");
  SAYS("1 2 3 5 7 11 121 1331 13 169 17 289 19 361", SHARED_ONE, "gains 11\n",
       "Best total: 2161\n");
  SAYS("1-12", SHARED_ONE, "11 × 2 = 22 > 12", "starts with 11", "Best total: 50\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chains/formulas-agree-with-solver", test_formulas_agree_with_solver);
  g_test_add_func("/chains/other-boards-are-refused", test_other_boards_are_refused);
  g_test_add_func("/chains/argument-uses-the-boards-numbers",
                  test_argument_uses_the_boards_numbers);
  return g_test_run();
}
