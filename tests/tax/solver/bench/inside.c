/* The sections that call the solver directly, as the window does. */
#include "model/tax/orders/orders.h"
#include "model/tax/solver/first-table.h"
#include "tax/solver/bench/bench.h"

#include <math.h>

static double milliseconds_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static void report_time(const char *work, double milliseconds, double target) {
  g_autofree char *within = g_strdup_printf("%.0f ms", target);
  report(work, within, milliseconds <= target, "%.2f ms", milliseconds);
}

/* Takes `position`. */
static double time_solving(YkPosition *position, gboolean count) {
  const gint64 start = g_get_monotonic_time();
  const YkBudget budget = yk_budget(60);
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  g_autoptr(YkOrders) orders = count ? yk_orders_count(solution, &budget) : NULL;
  const double milliseconds = milliseconds_since(start);
  g_assert_true(yk_solution_has_sets(solution));
  g_assert_true(!count || yk_orders_is_exact(orders));
  yk_position_free(position);
  return milliseconds;
}

/* The slowest hint of a game on 1 to 100, in which the player ignores every other one. */
static double time_hints(GRand *random) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(100));
  double slowest = 0;
  while (!yk_position_is_stuck(position)) {
    const gint64 start = g_get_monotonic_time();
    const YkBudget budget = yk_budget(60);
    g_autoptr(YkSolution) solution = yk_solve(position, &budget);
    g_autoptr(YkCards) hints = yk_solution_next_picks(solution, position->picks);
    slowest = fmax(slowest, milliseconds_since(start));
    g_autoptr(YkCards) legal = yk_position_legal_picks(position);
    const YkCards *choice = g_rand_boolean(random) ? hints : legal;
    const guint index = (guint)g_rand_int_range(random, 0, (gint32)choice->len);
    g_assert_true(yk_position_pick(position, yk_cards_at(choice, index), NULL));
  }
  return slowest;
}

void bench_blink(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(60);
  double slowest = 0, slowest_hint = 0;
  for (guint family = 0; family_name(family); family++)
    for (guint i = 0; i < 100; i++) {
      g_autoptr(YkPosition) position = family_position(family, 6 + i % 55, random);
      if (yk_board_size(position->board) <= 60)
        slowest = fmax(slowest, time_solving(g_steal_pointer(&position), TRUE));
    }
  for (guint game = 0; game < 20; game++)
    slowest_hint = fmax(slowest_hint, time_hints(random));
  report_time("up to 60 cards, counted; slowest", slowest, 20);
  report_time("1-100, counted", time_solving(position_of(cards_up_to(100)), TRUE), 100);
  report_time("1-500, total and sets", time_solving(position_of(cards_up_to(500)), FALSE), 100);
  report_time("a hint on 1-100, undrawn; slowest", slowest_hint, 50);
}

/* The solver notices a deadline just where it notices being cancelled, so it is timed by how late
 * it returns. Each board is fresh, so its divisors have yet to be found. Takes `cards`. */
static double time_stopping(YkCards *cards) {
  static const double moments[] = {0, 0.01, 0.03, 0.06, 0.12, 0.25, 0.5, 1};
  double latest = 0;
  for (guint i = 0; i < G_N_ELEMENTS(moments); i++) {
    g_autoptr(YkPosition) position = position_of(yk_cards_copy(cards));
    YkBudget budget = yk_budget(moments[i]);
    g_autoptr(YkSolution) solution = yk_solve(position, &budget);
    latest = fmax(latest, milliseconds_since(budget.deadline));
    budget = yk_budget(moments[i]);
    g_autoptr(YkFirstTable) table = yk_first_table_new(solution, &budget);
    latest = fmax(latest, milliseconds_since(budget.deadline));
  }
  g_array_unref(cards);
  return latest;
}

void bench_cancel(void) {
  const guint64 most_divisors = 963761198400;
  g_autoptr(GRand) random = g_rand_new_with_seed(100);
  report_time("stopping 1-5000", time_stopping(cards_up_to(YK_MAX_CARDS)), 100);
  report_time("stopping a sparse board",
              time_stopping(cards_sampled(random, cards_up_to(6000), YK_MAX_CARDS)), 100);
  report_time("stopping a divisor lattice",
              time_stopping(g_array_set_size(cards_dividing(most_divisors), YK_MAX_CARDS)), 100);
  report_time("stopping a sparse lattice",
              time_stopping(cards_sampled(random, cards_dividing(most_divisors), YK_MAX_CARDS)),
              100);
  report_time("stopping 833 small parts", time_stopping(cards_with_ties(833, 1)), 100);
}
