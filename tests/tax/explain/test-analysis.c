/* Strategies and reviews, held against the rules and the brute force. */
#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/text/card-text.h"
#include "model/tax/explain/review.h"
#include "model/tax/explain/strategy.h"
#include "tax/solver/brute-force.h"

#include <string.h>

static gint64 merit(YkStrategy strategy, const YkPosition *position, guint64 card) {
  g_autoptr(YkCards) tax = yk_position_tax(position, card);
  switch (strategy) {
  case YK_STRATEGY_SMALLEST:
    return -(gint64)card;
  case YK_STRATEGY_LARGEST_PRIME:
    return yk_is_prime(card);
  case YK_STRATEGY_BEST_GAIN:
    return (gint64)card - (gint64)yk_cards_sum(tax);
  default:
    return 0;
  }
}

static guint64 plain_choice(YkStrategy strategy, const YkPosition *position) {
  g_autoptr(YkCards) legal = yk_position_legal_picks(position);
  guint64 chosen = 0;
  for (guint i = 0; i < legal->len; i++)
    if (!chosen ||
        merit(strategy, position, yk_cards_at(legal, i)) >= merit(strategy, position, chosen))
      chosen = yk_cards_at(legal, i);
  return chosen;
}

static void test_strategies_follow_their_rules(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  for (int round = 0; round < 400; round++) {
    g_autoptr(YkBoard) board = random_board(random, 24);
    for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++) {
      g_autoptr(YkPosition) position = yk_position_new(board);
      g_assert_cmpuint(yk_strategy_first(strategy, board), ==, plain_choice(strategy, position));
      while (!yk_position_is_stuck(position))
        g_assert_true(yk_position_pick(position, plain_choice(strategy, position), NULL));
      g_autoptr(YkCards) game = yk_strategy_play(strategy, board);
      g_assert_cmpint(yk_cards_compare(game, position->picks), ==, 0);
    }
  }
}

static guint64 best_after(const YkPosition *position, guint64 card) {
  g_autoptr(YkPosition) next = yk_position_copy(position);
  g_assert_true(yk_position_pick(next, card, NULL));
  return brute_force_best(next);
}

static void test_review_matches_brute_force(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  const YkBudget budget = yk_budget(60);
  for (int round = 0; round < 400; round++) {
    g_autoptr(YkBoard) board = random_board(random, 14);
    g_autoptr(YkPosition) end = random_position(random, board, 8);
    g_autoptr(YkPosition) position = yk_position_new(board);
    g_autoptr(YkSolution) start = yk_solve(position, &budget);
    g_autoptr(YkReview) review = yk_review_new(start, end, &budget);
    int first_mistake = -1;
    for (guint i = 0; i < end->picks->len; i++) {
      const YkReviewMove *move = yk_review_move(review, i);
      const guint64 before = brute_force_best(position);
      g_assert_true(move->known);
      g_assert_cmpuint(move->reach, ==, best_after(position, move->card));
      g_assert_cmpuint(move->loss, ==, before - move->reach);
      g_assert_cmpuint(best_after(position, move->loss ? move->better : move->card), ==, before);
      if (move->loss && first_mistake < 0)
        first_mistake = (int)i;
      yk_position_pick(position, move->card, NULL);
    }
    g_assert_cmpint(review->first_mistake, ==, first_mistake);
  }
}

static void test_review_out_of_time_claims_nothing(void) {
  g_autoptr(YkCards) cards = yk_card_text_read("1-30", NULL);
  g_autoptr(YkCards) picks = yk_card_text_read_order("30 28", NULL);
  g_autoptr(YkBoard) board = yk_board_new(cards);
  g_autoptr(YkPosition) start = yk_position_new(board);
  g_autoptr(YkPosition) end = yk_position_new_after(board, picks, NULL);
  const YkBudget ample = yk_budget(60), spent = yk_budget(0);
  g_autoptr(YkSolution) solution = yk_solve(start, &ample);
  g_autoptr(YkReview) review = yk_review_new(solution, end, &spent);
  g_assert_false(yk_review_move(review, 0)->known);
  g_autofree char *verdict = yk_review_verdict(review);
  g_assert_nonnull(strstr(verdict, "no time"));
}

static void test_review_never_has_a_best_below_its_game(void) {
  g_autoptr(YkCards) cards = yk_card_text_read("1-200", NULL);
  g_autoptr(YkBoard) board = yk_board_new(cards);
  g_autoptr(YkPosition) start = yk_position_new(board);
  const YkBudget ample = yk_budget(60), spent = yk_budget(0);
  g_autoptr(YkSolution) solved = yk_solve(start, &ample);
  g_autoptr(YkSolution) hasty = yk_solve(start, &spent);
  g_autoptr(YkPosition) end = yk_position_new_after(board, yk_solution_order(solved), NULL);
  g_assert_cmpuint(yk_solution_best(hasty), <, end->score);
  g_autoptr(YkReview) review = yk_review_new(hasty, end, &spent);
  g_assert_cmpuint(review->best, ==, end->score);
  g_assert_false(review->proven);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/strategy/follow-their-rules", test_strategies_follow_their_rules);
  g_test_add_func("/review/matches-brute-force", test_review_matches_brute_force);
  g_test_add_func("/review/out-of-time-claims-nothing", test_review_out_of_time_claims_nothing);
  g_test_add_func("/analysis/review-never-has-a-best-below-its-game",
                  test_review_never_has_a_best_below_its_game);
  return g_test_run();
}
