#include "tax/orders/counting.h"

#include "base/arithmetic/primes.h"
#include "base/text/card-text.h"
#include "model/tax/orders/estimator.h"
#include "tax/solver/reference.h"

#include <math.h>

YkCards *cards_with_unlike_sets(guint copies) {
  const guint64 board[] = {8, 12, 64, 96, 108, 192, 216, 288, 324, 729, 1944, 2048, 2304, 2916};
  YkCards *cards = yk_cards_new();
  for (guint64 prime = 5; copies > 0; prime++) {
    if (!yk_is_prime(prime))
      continue;
    for (guint i = 0; i < G_N_ELEMENTS(board); i++)
      yk_cards_add(cards, board[i] * prime);
    copies--;
  }
  return cards;
}

static YkSolution *solve(const YkPosition *position) {
  YkBudget budget = yk_budget(INFINITY);
  YkSolution *solution = yk_solve(position, &budget);
  g_assert_true(yk_solution_has_sets(solution));
  return solution;
}

YkSolution *solve_cards(YkCards *cards) {
  g_autoptr(YkPosition) position = position_of(cards);
  return solve(position);
}

YkSolution *solve_text(const char *text) {
  return solve_cards(yk_card_text_read(text, NULL));
}

YkOrders *count_solution(const YkSolution *solution) {
  YkBudget budget = yk_budget(INFINITY);
  YkOrders *orders = yk_orders_count(solution, &budget);
  g_assert_true(yk_orders_is_exact(orders));
  return orders;
}

YkOrders *count_position(const YkPosition *position) {
  g_autoptr(YkSolution) solution = solve(position);
  return count_solution(solution);
}

YkOrders *count_text(const char *text) {
  g_autoptr(YkSolution) solution = solve_text(text);
  return count_solution(solution);
}

double log10_of(mpz_srcptr number) {
  long exponent;
  double fraction = mpz_get_d_2exp(&exponent, number);
  return log10(fraction) + (double)exponent * log10(2);
}

YkEstimate estimate_solution(const YkSolution *solution, guint population, guint32 seed) {
  g_autoptr(YkOrderSpace) space = yk_order_space_new(solution, NULL);
  g_autofree mpz_t *unknown = g_new(mpz_t, space->set_count);
  for (guint set = 0; set < space->set_count; set++)
    mpz_init(unknown[set]);
  g_autoptr(YkEstimator) estimator = yk_estimator_new(space, unknown, seed);
  YkBudget budget = yk_budget(INFINITY);
  YkEstimate estimate;
  g_assert_true(yk_estimator_run(estimator, population, &budget, &estimate));
  for (guint set = 0; set < space->set_count; set++)
    mpz_clear(unknown[set]);
  return estimate;
}
