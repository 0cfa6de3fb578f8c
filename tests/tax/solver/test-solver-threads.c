/* Proven answers do not depend on the number of threads. CI also runs this under ThreadSanitizer.
 */
#include "model/tax/solver/first-table.h"
#include "tax/solver/reference.h"

#include <math.h>

static const guint thread_counts[] = {1, 2, 8};

static void add_cards(GString *text, const YkCards *cards) {
  g_autofree char *joined = yk_cards_join(cards, " ");
  g_string_append_printf(text, "%s\n", joined);
}

static char *describe(const YkPosition *position, guint threads, gboolean with_table) {
  YkBudget budget = yk_budget(INFINITY);
  budget.threads = threads;
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  g_assert_true(yk_solution_has_sets(solution));
  GString *text = g_string_new(NULL);
  add_cards(text, yk_solution_order(solution));
  for (guint64 i = 0; mpz_cmp_ui(yk_solution_set_count(solution), i) > 0; i++) {
    g_autoptr(YkCards) set = yk_solution_set(solution, i);
    add_cards(text, set);
  }
  g_autoptr(YkFirstTable) table = with_table ? yk_first_table_new(solution, &budget) : NULL;
  for (guint i = 0; table && i < yk_first_table_size(table); i++)
    g_string_append_printf(text, "%" G_GUINT64_FORMAT " ", yk_first_table_row(table, i)->best);
  return g_string_free(text, FALSE);
}

/* Takes `cards`. */
static void check_same_on_all(YkCards *cards, gboolean with_table) {
  g_autoptr(YkPosition) position = position_of(cards);
  g_autofree char *alone = describe(position, thread_counts[0], with_table);
  for (guint i = 1; i < G_N_ELEMENTS(thread_counts); i++) {
    g_autofree char *shared = describe(position, thread_counts[i], with_table);
    g_assert_cmpstr(shared, ==, alone);
  }
}

static void test_consecutive(void) {
  check_same_on_all(cards_up_to(800), FALSE);
}

static void test_sparse(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  for (guint i = 0; i < 2; i++)
    check_same_on_all(cards_sampled(random, cards_dividing(10810800), 125), FALSE);
}

/* One part with hundreds of sets, which the threads must list once each. */
static void test_ties(void) {
  YkCards *cards = cards_with_ties(10, 4);
  yk_cards_add(cards, 4);
  yk_cards_add(cards, 1);
  yk_cards_add(cards, 2);
  check_same_on_all(cards, FALSE);
}

static void test_table(void) {
  check_same_on_all(cards_up_to(200), TRUE);
}

static void test_deadline(void) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(3000));
  YkBudget budget = yk_budget(0.5);
  budget.threads = 8;
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  g_assert_cmpuint(yk_cards_sum(yk_solution_order(solution)), ==, yk_solution_best(solution));
  g_assert_cmpuint(yk_solution_best(solution), <=, yk_solution_upper_bound(solution));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/solver-threads/consecutive", test_consecutive);
  g_test_add_func("/solver-threads/sparse", test_sparse);
  g_test_add_func("/solver-threads/ties", test_ties);
  g_test_add_func("/solver-threads/table", test_table);
  g_test_add_func("/solver-threads/deadline", test_deadline);
  return g_test_run();
}
