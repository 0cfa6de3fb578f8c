/* Goals, the finder, the chart's marks and class sets, held against the brute force. */
#include "base/arithmetic/primes.h"
#include "base/text/card-text.h"
#include "model/tax/explain/chains.h"
#include "model/tax/explain/strategy.h"
#include "model/tax/game.h"
#include "model/tax/goals/one-click.h"
#include "model/tax/proof/prover.h"
#include "model/tax/sheets/board-set.h"
#include "tax/solver/brute-force.h"

#include <string.h>

static gboolean is_optimal_first(const YkPosition *start, guint64 card, guint64 best) {
  g_autoptr(YkPosition) next = yk_position_copy(start);
  return yk_position_pick(next, card, NULL) && brute_force_best(next) == best;
}

static guint64 total_by(YkStrategy strategy, const YkBoard *board) {
  g_autoptr(YkCards) game = yk_strategy_play(strategy, board);
  return yk_cards_sum(game);
}

static YkGoal level_by_definition(const YkBoard *board, const BruteForce *truth,
                                  const gboolean *fails) {
  g_autoptr(YkProof) proof = yk_prove_without_cases(board, truth->best);
  guint fewest_picks = G_MAXUINT;
  for (guint i = 0; i < truth->sets->len; i++)
    fewest_picks = MIN(fewest_picks, ((YkCards *)truth->sets->pdata[i])->len);
  if (!proof)
    return YK_NO_LEVEL;
  if (fewest_picks >= 3 && total_by(YK_STRATEGY_BEST_GAIN, board) == truth->best &&
      total_by(YK_STRATEGY_LARGEST, board) < truth->best && proof->boxes->len <= 2)
    return YK_GOAL_EASY;
  if (fails[0] && fails[1] && fails[2] && fails[3])
    return YK_GOAL_HARD;
  return fails[YK_STRATEGY_LARGEST] && fails[YK_STRATEGY_LARGEST_PRIME] && proof->boxes->len <= 3
             ? YK_GOAL_MIDDLE
             : YK_NO_LEVEL;
}

/* A bit for each goal that the board meets. */
static guint goals_by_brute_force(const YkBoard *board) {
  g_autoptr(YkPosition) start = yk_position_new(board);
  g_autoptr(BruteForce) truth = brute_force_new(start);
  if (truth->best == 0)
    return 0;
  gboolean fails[YK_STRATEGY_COUNT];
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++)
    fails[strategy] = !is_optimal_first(start, yk_strategy_first(strategy, board), truth->best);
  g_autoptr(YkCards) legal = yk_position_legal_picks(start);
  guint optimal_first = 0;
  gboolean prime_fails = FALSE;
  for (guint i = 0; i < legal->len; i++) {
    const gboolean optimal = is_optimal_first(start, yk_cards_at(legal, i), truth->best);
    optimal_first += optimal;
    prime_fails = yk_is_prime(yk_cards_at(legal, i)) ? !optimal : prime_fails;
  }
  g_autoptr(YkChains) chains = yk_chains_find(yk_board_cards(board), NULL);
  gboolean met[YK_GOAL_COUNT + 1] = {
      [YK_GOAL_PRIME_FAILS] = prime_fails,
      [YK_GOAL_ONE_ORDER] = truth->order_count == 1,
      [YK_GOAL_CHAIN_PRIME_FAILS] = chains && prime_fails,
      [YK_GOAL_SEVERAL_FIRST] = chains && optimal_first > 1,
      [YK_GOAL_ALL_FAIL] = fails[0] && fails[1] && fails[2] && fails[3],
      [YK_GOAL_SEVERAL_SETS] = truth->sets->len > 1,
  };
  met[level_by_definition(board, truth, fails)] = TRUE;
  guint goals = 0;
  for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++)
    goals |= met[goal] ? 1U << goal : 0;
  return goals;
}

static guint goals_of_cards(const YkCards *cards, YkRule rule) {
  g_autoptr(YkBoard) board =
      rule == YK_RULE_SEPARATE_ONES ? yk_chains_separate_board(cards, NULL) : NULL;
  board = board ? board : yk_board_new(cards);
  return goals_by_brute_force(board);
}

static void test_goals_match_brute_force(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(17);
  const YkBudget budget = yk_budget(120);
  for (int round = 0; round < 500; round++) {
    g_autoptr(YkBoard) board = random_board(random, 12);
    g_autoptr(YkSolution) solution = yk_solve_small(board, &budget);
    const guint truth = goals_by_brute_force(board);
    for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++) {
      g_assert_cmpint(yk_goal_is_met(goal, solution), ==, truth >> goal & 1);
      g_assert_cmpint(yk_level_of(solution) == goal, ==,
                      yk_goal_is_level(goal) && truth >> goal & 1);
    }
  }
}

static void test_found_boards_fit_and_repeat(void) {
  const YkBudget budget = yk_budget(120);
  for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++) {
    const YkFinderQuery query = yk_finder_query(goal, 7);
    const guint count = yk_goal_is_level(goal) ? 35 : 8;
    g_autoptr(GPtrArray) boards = yk_find_boards(&query, count, &budget, NULL);
    g_autoptr(GPtrArray) again = yk_find_boards(&query, 3, &budget, NULL);
    g_assert_cmpuint(boards->len, ==, count);
    for (guint i = 0; i < boards->len; i++) {
      const YkCards *cards = boards->pdata[i];
      g_assert_cmpuint(cards->len, ==, query.size);
      g_assert_cmpuint(yk_cards_at(cards, cards->len - 1), <=, query.largest);
      g_assert_true(goals_of_cards(cards, YK_RULE_SHARED_ONE) >> goal & 1);
      for (guint j = 0; j < i; j++)
        g_assert_cmpint(yk_cards_compare(cards, boards->pdata[j]), !=, 0);
      if (i < again->len)
        g_assert_cmpint(yk_cards_compare(cards, again->pdata[i]), ==, 0);
    }
  }
}

/* The second board that release 1.0.1 gave for each, which lessons saved by seed alone. */
static void test_released_seeds_keep_their_boards(void) {
  static const struct {
    YkFinderQuery query;
    const char *second;
  } cases[] = {
      {{YK_GOAL_ALL_FAIL, 12, 100, 7}, "1 5 6 7 10 20 21 25 28 30 35 70"},
      {{YK_GOAL_CHAIN_PRIME_FAILS, 12, 100, 7}, "1 2 3 4 5 7 8 16 25 32 49 64"},
      {{YK_GOAL_SEVERAL_FIRST, 7, 100, 7}, "1 2 3 4 7 9 49"},
      {{YK_GOAL_SEVERAL_SETS, 12, 100, 7}, "1 2 4 6 7 11 12 18 22 24 46 66"},
  };
  const YkBudget budget = yk_budget(120);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GPtrArray) boards = yk_find_boards(&cases[i].query, 2, &budget, NULL);
    g_autofree char *second = yk_cards_join(boards->pdata[1], " ");
    g_assert_cmpstr(second, ==, cases[i].second);
  }
}

static void test_finder_says_why_not(void) {
  static const struct {
    YkFinderQuery query;
    guint count;
    double seconds;
    const char *cause;
  } cases[] = {
      {{YK_GOAL_SEVERAL_FIRST, 8, 100}, 1, 60, "even length"},
      {{YK_GOAL_CHAIN_PRIME_FAILS, 16, 100}, 1, 60, "16 cards up to 100"},
      {{YK_GOAL_ALL_FAIL, 12, 11}, 1, 60, "12 cards up to 11"},
      {{YK_GOAL_ALL_FAIL, 3, 5}, 1, 60, "No such board was found"},
      {{YK_GOAL_ALL_FAIL, 12, 100}, 1, 0, "No such board was found"},
      {{YK_GOAL_SEVERAL_FIRST, 5, 9}, 2, 60, "Only 1 of 2"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const YkBudget budget = yk_budget(cases[i].seconds);
    g_autoptr(GError) error = NULL;
    g_assert_null(yk_find_boards(&cases[i].query, cases[i].count, &budget, &error));
    g_assert_nonnull(strstr(error->message, cases[i].cause));
  }
}

static void check_one_click(const char *text, YkRule rule) {
  const YkBudget budget = yk_budget(120);
  g_autoptr(YkCards) cards = yk_card_text_read(text, NULL);
  guint truth[101] = {goals_of_cards(cards, rule)};
  for (guint number = 1; number <= 100; number++) {
    g_autoptr(YkCards) clicked = yk_cards_copy(cards);
    if (yk_cards_find(cards, number) >= 0)
      g_array_remove_index(clicked, (guint)yk_cards_find(cards, number));
    else
      yk_cards_add(clicked, number);
    yk_cards_sort(clicked);
    truth[number] = goals_of_cards(clicked, rule);
  }
  for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++) {
    g_autoptr(YkOneClick) found = yk_one_click_new(cards, rule, goal, 1, 100, &budget);
    g_assert_true(found->complete);
    g_assert_cmpint(found->met, ==, truth[0] >> goal & 1);
    for (guint number = 1; number <= 100; number++)
      g_assert_cmpint(yk_cards_find(found->numbers, number) >= 0, ==, truth[number] >> goal & 1);
  }
}

static void test_one_click_matches_brute_force(void) {
  static const char *const boards[] = {"1", "1-6", "1 2 4 8 5 25", "2 3 6 9 12 18 20",
                                       "1 3 5 7 9 14 27 28 35 45"};
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++)
    check_one_click(boards[i], YK_RULE_SHARED_ONE);
  check_one_click("1 2 4 8 3 9", YK_RULE_SEPARATE_ONES);
}

static YkBoardSet *set_of(const YkPage *page) {
  const YkBudget budget = yk_budget(120);
  return yk_board_set_new(page, &budget, NULL);
}

static void test_every_kind_fills_a_class(void) {
  g_autoptr(YkPage) plain = yk_page_new_default(&yk_tax_activity);
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(plain);
  plan->class_set = TRUE;
  plan->count = 35;
  for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++) {
    yk_sheet_plan_set_goal(plan, goal);
    g_autoptr(YkPage) page = yk_page_with_sheet_plan(plain, plan, NULL);
    g_autoptr(YkBoardSet) set = set_of(page);
    g_assert_cmpuint(set->boards->len, ==, 35);
    for (guint i = 0; i < 35; i++)
      for (guint j = 0; j < i; j++)
        g_assert_cmpint(yk_board_equal(yk_board_set_at(set, i), yk_board_set_at(set, j)), ==,
                        (i - j) % set->different == 0);
    g_autofree char *repeats = yk_board_set_repeats_text(set);
    g_assert_cmpint(repeats != NULL, ==,
                    goal == YK_GOAL_CHAIN_PRIME_FAILS || goal == YK_GOAL_SEVERAL_FIRST);
  }
}

static void test_mixed_set_is_shuffled_and_stored(void) {
  g_autoptr(YkPage) plain = yk_page_new_default(&yk_tax_activity);
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(plain);
  plan->class_set = TRUE;
  g_autoptr(YkPage) page = yk_page_with_sheet_plan(plain, plan, NULL);
  g_autoptr(YkBoardSet) set = set_of(page);
  guint counts[YK_LEVELS] = {0}, changes = 0, before = 0;
  for (guint i = 0; i < set->boards->len; i++) {
    const guint levels = goals_by_brute_force(yk_board_set_at(set, i)) & 7;
    counts[g_bit_nth_lsf(levels, -1)]++;
    changes += levels != before;
    before = levels;
  }
  g_assert_cmpmem(counts, sizeof counts, ((guint[]){8, 14, 6}), sizeof counts);
  g_assert_cmpuint(changes, >, 10);

  /* What is stored counts, whatever the finder would give. */
  g_ptr_array_add(set->boards, g_ptr_array_steal_index(set->boards, 0));
  g_autoptr(YkPage) stored = yk_page_with_board_set(page, set, NULL);
  plan->factors = TRUE;
  g_autoptr(YkPage) restyled = yk_page_with_sheet_plan(stored, plan, NULL);
  g_autoptr(YkBoardSet) kept = set_of(restyled);
  g_assert_true(yk_board_equal(yk_board_set_at(kept, 0), yk_board_set_at(set, 0)));
  g_assert_cmpstr(kept->code, !=, set->code);
  plan->levels[YK_GOAL_HARD]++;
  g_autoptr(YkPage) other = yk_page_with_sheet_plan(stored, plan, NULL);
  g_assert_null(yk_stored_boards(other));
  g_assert_null(yk_page_with_board_set(other, set, NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/goals/match-brute-force", test_goals_match_brute_force);
  g_test_add_func("/goals/one-click", test_one_click_matches_brute_force);
  g_test_add_func("/finder/boards-fit-and-repeat", test_found_boards_fit_and_repeat);
  g_test_add_func("/finder/released-seeds", test_released_seeds_keep_their_boards);
  g_test_add_func("/finder/says-why-not", test_finder_says_why_not);
  g_test_add_func("/class-set/every-kind", test_every_kind_fills_a_class);
  g_test_add_func("/class-set/mixed", test_mixed_set_is_shuffled_and_stored);
  return g_test_run();
}
