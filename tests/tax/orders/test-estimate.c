/* The estimate, and what the count does within a budget. */
#include "model/tax/orders/estimator.h"
#include "model/tax/orders/forecast.h"
#include "model/tax/orders/orders-private.h"
#include "model/tax/orders/population.h"
#include "tax/orders/counting.h"
#include "tax/solver/reference.h"

#include <math.h>

/* Even with the worst weights and a population of 2. */
static void test_unbiased(void) {
  g_autoptr(YkSolution) solution = solve_text("1-40");
  g_autoptr(YkOrders) orders = count_solution(solution);
  g_autoptr(YkOrderSpace) space = yk_order_space_new(solution, NULL);
  g_assert_cmpuint(space->set_count, ==, 1);
  const YkPrecedence *precedence = space->sets[0].precedence;
  g_autofree double *weights = g_new(double, precedence->size);
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  for (guint pick = 0; pick < precedence->size; pick++)
    weights[pick] = g_rand_double_range(random, 1, 2);
  YkBudget budget = yk_budget(INFINITY);
  YkGuess guess;
  double total = mpz_get_d(yk_orders_total(orders)), mean = 0, square = 0, runs = 100000;
  for (guint run = 0; run < runs; run++) {
    g_assert_true(yk_population_guess(precedence, weights, 2, random, &budget, &guess));
    mean += exp(guess.log_orders) / total / runs;
    square += pow(exp(guess.log_orders) / total, 2) / runs;
  }
  double error = sqrt((square - mean * mean) / runs);
  g_assert_cmpfloat(error, >, 0.001);
  g_assert_cmpfloat(error, <, 0.03);
  g_assert_cmpfloat_with_epsilon(mean, 1, 3 * error);

  /* A population that is never thinned is exact. */
  g_assert_true(yk_population_guess(precedence, weights, 10000, random, &budget, &guess));
  g_assert_cmpfloat_with_epsilon(exp(guess.log_orders) / total, 1, 1e-9);
}

static void test_coverage(void) {
  guint held = 0;
  for (guint n = 61; n <= 120; n++) {
    g_autoptr(YkSolution) solution = solve_cards(cards_up_to(n));
    g_autoptr(YkOrders) orders = count_solution(solution);
    YkEstimate estimate = estimate_solution(solution, 16, n);
    g_assert_cmpfloat(estimate.error, <, 0.5);
    held += fabs(estimate.log10 - log10_of(yk_orders_total(orders))) <= estimate.error;
  }
  g_assert_cmpuint(held, >=, 53);
}

static void test_loose_estimate_says_so(void) {
  g_autoptr(YkSolution) solution = solve_text("1-500");
  g_assert_true(estimate_solution(solution, 1, 1).likely_low);
  g_assert_false(estimate_solution(solution, 128, 1).likely_low);
}

static void assert_holds(const YkOrders *orders, double log10) {
  g_assert_false(yk_orders_is_exact(orders));
  g_assert_null(yk_orders_total(orders));
  const YkEstimate *estimate = yk_orders_estimate(orders);
  g_assert_cmpfloat_with_epsilon(estimate->log10, log10, 2 * estimate->error);
}

/* 1–150 has 1.334 × 10^51 orders, and its memo takes more than a megabyte. */
static void test_memory_budget(void) {
  g_autoptr(YkSolution) solution = solve_text("1-150");
  YkBudget budget = yk_budget(INFINITY);
  budget.memory = 200000;
  g_autoptr(YkOrders) orders = yk_orders_count(solution, &budget);
  assert_holds(orders, 51.1252);
  g_autoptr(YkOrders) again = yk_orders_count(solution, &budget);
  g_assert_cmpfloat(yk_orders_estimate(again)->log10, ==, yk_orders_estimate(orders)->log10);

  budget.memory = 0;
  g_autoptr(YkOrders) nothing = yk_orders_count(solution, &budget);
  g_assert_false(yk_orders_is_exact(nothing));
  g_assert_null(yk_orders_estimate(nothing));
}

typedef struct {
  GCancellable *cancellable;
  YkOrders *published;
  guint reports;
  double progress;
} Listener;

static void on_report(gpointer data, double fraction) {
  Listener *listener = data;
  g_assert_cmpfloat(fraction, >=, listener->progress);
  g_assert_cmpfloat(fraction, <=, 1);
  listener->progress = fraction;
  listener->reports++;
}

static void on_publish(gpointer data, gpointer orders) {
  Listener *listener = data;
  g_assert_null(listener->published);
  listener->published = orders;
  g_cancellable_cancel(listener->cancellable);
}

/* Stops the count at its first estimate, and returns the number of reports before that. */
static guint stop_at_estimate(const char *board, double log10) {
  g_autoptr(YkSolution) solution = solve_text(board);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Listener listener = {cancellable};
  YkBudget budget = yk_budget(INFINITY);
  budget.cancellable = cancellable;
  budget.report = on_report;
  budget.publish = on_publish;
  budget.listener = &listener;
  g_autoptr(YkOrders) orders = yk_orders_count(solution, &budget);
  assert_holds(listener.published, log10);
  assert_holds(orders, log10);
  yk_orders_unref(listener.published);
  return listener.reports;
}

/* The figures are from the exact count of 1–230, and from a long estimate for 1–400. */
static void test_estimate_comes_first(void) {
  g_assert_cmpuint(stop_at_estimate("1-230", 93.8432), >, 0);
}

static void test_hopeless_count_is_not_begun(void) {
  g_assert_cmpuint(stop_at_estimate("1-400", 184.95), ==, 0);
}

static YkCards *divisors_of(guint64 number) {
  YkCards *cards = yk_cards_new();
  for (guint64 card = 1; card <= number; card++)
    if (number % card == 0)
      yk_cards_add(cards, card);
  return cards;
}

/* These fit in no gigabyte, though each lacks only a factor of a few. */
static void test_near_miss_is_not_begun(void) {
  YkCards *boards[] = {cards_up_to(298), divisors_of(360360)};
  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(YkSolution) solution = solve_cards(boards[i]);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Listener listener = {cancellable};
    YkBudget budget = yk_budget(INFINITY);
    budget.cancellable = cancellable;
    budget.report = on_report;
    budget.publish = on_publish;
    budget.listener = &listener;
    g_autoptr(YkOrders) orders = yk_orders_count(solution, &budget);
    g_assert_cmpuint(listener.reports, ==, 0);
    g_assert_cmpfloat(yk_orders_exact_cost(orders).bytes, >, (double)budget.memory);
    yk_orders_unref(listener.published);
  }
}

static void test_forecast(void) {
  YkCards *boards[] = {cards_up_to(170), cards_up_to(185), cards_up_to(200), divisors_of(55440)};
  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(YkSolution) solution = solve_cards(boards[i]);
    g_autoptr(YkOrders) orders = count_solution(solution);
    YkBudget budget = yk_budget(INFINITY);
    g_autoptr(YkForecast) forecast = yk_forecast_new(orders->space->sets[0].precedence, &budget);
    const double ratio = yk_forecast_size(forecast).bytes / (double)orders->memos[0].bytes;
    g_test_message("forecast over real size: %.2f", ratio);
    g_assert_cmpfloat(ratio, >, 0.5);
    g_assert_cmpfloat(ratio, <, 1.5);
    g_assert_cmpfloat_with_epsilon(yk_forecast_progress(forecast, &orders->memos[0]), 1, 1e-9);
  }
}

static void test_no_sets_no_count(void) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(996));
  YkBudget none = yk_budget(0), plenty = yk_budget(INFINITY);
  g_autoptr(YkSolution) solution = yk_solve(position, &none);
  g_autoptr(YkOrders) orders = yk_orders_count(solution, &plenty);
  g_assert_false(yk_orders_is_exact(orders));
  g_assert_null(yk_orders_estimate(orders));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/estimate/unbiased", test_unbiased);
  g_test_add_func("/estimate/coverage", test_coverage);
  g_test_add_func("/estimate/loose", test_loose_estimate_says_so);
  g_test_add_func("/estimate/memory-budget", test_memory_budget);
  g_test_add_func("/estimate/comes-first", test_estimate_comes_first);
  g_test_add_func("/estimate/hopeless", test_hopeless_count_is_not_begun);
  g_test_add_func("/estimate/near-miss", test_near_miss_is_not_begun);
  g_test_add_func("/estimate/forecast", test_forecast);
  g_test_add_func("/estimate/no-sets", test_no_sets_no_count);
  return g_test_run();
}
