/* The solver on boards too large for a brute force, and when it is cut short. */
#include "base/arithmetic/primes.h"
#include "model/tax/solver/first-table.h"
#include "model/tax/solver/improve.h"
#include "model/tax/solver/peel.h"
#include "tax/solver/brute-force.h"
#include "tax/solver/reference.h"

#include <math.h>

static YkSolution *solve_within(const YkPosition *position, double seconds) {
  const YkBudget budget = yk_budget(seconds);
  return yk_solve(position, &budget);
}

static guint64 known_best(guint n) {
  g_autoptr(GArray) rows =
      reference_consecutive(g_test_get_filename(G_TEST_DIST, "data", "consecutive.tsv", NULL));
  return g_array_index(rows, Consecutive, n).best;
}

/* The order is a finished game worth the best total, and the truth lies within the bounds. */
static void assert_honest(const YkSolution *solution, guint64 truth) {
  g_autoptr(YkPosition) game = yk_position_new_after(yk_solution_position(solution)->board,
                                                     yk_solution_order(solution), NULL);
  g_assert_nonnull(game);
  g_assert_true(yk_position_is_stuck(game));
  g_assert_cmpuint(game->score, ==, yk_solution_best(solution));
  g_assert_cmpuint(yk_solution_best(solution), <=, truth);
  g_assert_cmpuint(yk_solution_upper_bound(solution), >=, truth);
}

/* The best of cards_with_ties(), from a brute force of each copy, and of the last with the cards
 * 1, 2, 4… up to `extra`, which go with the first pick and help the largest copy most. */
static guint64 best_of_copies(const YkCards *cards, guint64 extra, guint *sets_of_last) {
  guint64 total = 0;
  for (guint start = 0; start < cards->len; start += 6) {
    YkCards *copy = yk_cards_new_from(&g_array_index(cards, guint64, start), 6);
    for (guint64 card = 1; card <= extra && start + 6 == cards->len; card *= 2)
      yk_cards_add(copy, card);
    g_autoptr(YkPosition) position = position_of(copy);
    g_autoptr(BruteForce) known = brute_force_new(position);
    total += known->best;
    *sets_of_last = known->sets->len;
  }
  return total;
}

static YkPosition *copies_over(guint copies, guint64 extra, guint64 *best, guint *sets_of_last) {
  YkCards *cards = cards_with_ties(copies, MAX(extra, 1));
  *best = best_of_copies(cards, extra, sets_of_last);
  for (guint64 card = 1; card <= extra; card *= 2)
    yk_cards_add(cards, card);
  return position_of(cards);
}

static void check_many_parts(guint copies, guint64 extra) {
  guint64 truth;
  guint sets_of_last = 0;
  g_autoptr(YkPosition) position = copies_over(copies, extra, &truth, &sets_of_last);
  g_autoptr(YkSolution) solution = solve_within(position, INFINITY);
  g_assert_true(yk_solution_is_proven(solution));
  assert_honest(solution, truth);

  mpz_t count;
  mpz_init_set_ui(count, sets_of_last);
  mpz_mul_2exp(count, count, copies - 1);
  g_assert_cmpint(mpz_cmp(yk_solution_set_count(solution), count), ==, 0);
  mpz_clear(count);

  g_autoptr(YkCards) earlier = yk_solution_set(solution, G_MAXUINT64 - 1);
  g_autoptr(YkCards) later = yk_solution_set(solution, G_MAXUINT64);
  g_assert_cmpint(yk_cards_compare(earlier, later), <, 0);
  g_assert_cmpuint(yk_cards_sum(later), ==, truth);
}

static void test_many_parts(void) {
  for (guint64 extra = 0; extra <= 2; extra++) {
    check_many_parts(100, extra);
    check_many_parts(833, extra);
  }
}

/* With 1, 2 and 4 below them the copies stay one part, whose sets are far too many to list. */
static void test_too_many_sets(void) {
  guint64 truth;
  guint sets_of_last = 0;
  g_autoptr(YkPosition) position = copies_over(60, 4, &truth, &sets_of_last);
  YkBudget budget = yk_budget(INFINITY);
  budget.memory = 1 << 24;
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  g_assert_true(yk_solution_is_proven(solution));
  g_assert_false(yk_solution_has_sets(solution));
  assert_honest(solution, truth);
}

/* Each part is 8 copies that 1, 2 and 4 join, times a prime of its own. */
static gboolean lists_sets_of_parts(guint parts) {
  g_autoptr(YkCards) part = g_array_append_vals(cards_with_ties(8, 4), ((guint64[]){1, 2, 4}), 3);
  YkCards *cards = yk_cards_new();
  for (guint64 prime = 101; cards->len < parts * part->len; prime++)
    for (guint i = 0; i < part->len && yk_is_prime(prime); i++)
      yk_cards_add(cards, prime * yk_cards_at(part, i));
  g_autoptr(YkPosition) position = position_of(cards);
  YkBudget budget = yk_budget(INFINITY);
  budget.memory = 1 << 22;
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  g_assert_true(yk_solution_is_proven(solution));
  return yk_solution_has_sets(solution);
}

static void test_parts_share_the_memory(void) {
  g_assert_true(lists_sets_of_parts(4));
  g_assert_false(lists_sets_of_parts(60));
}

static void test_largest_cards(void) {
  const guint64 scale = YK_MAX_CARD / 600;
  YkCards *cards = cards_up_to(600);
  for (guint i = 0; i < cards->len; i++)
    g_array_index(cards, guint64, i) *= scale;
  g_autoptr(YkPosition) position = position_of(cards);
  g_autoptr(YkSolution) solution = solve_within(position, INFINITY);
  g_assert_true(yk_solution_is_proven(solution));
  assert_honest(solution, scale * known_best(600));
}

/* Wherever the deadline falls, the answer is honest. */
static void test_deadlines(void) {
  const guint64 truth = known_best(996);
  g_autoptr(YkPosition) position = position_of(cards_up_to(996));
  for (guint step = 0; step < 18; step++) {
    g_autoptr(YkSolution) solution = solve_within(position, step ? 2e-4 * pow(1.45, step) : 0);
    assert_honest(solution, truth);
  }
}

static void test_table_deadlines(void) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(200));
  g_autoptr(YkSolution) solution = solve_within(position, INFINITY);
  const YkBudget endless = yk_budget(INFINITY);
  g_autoptr(YkFirstTable) truth = yk_first_table_new(solution, &endless);
  for (guint step = 0; step < 8; step++) {
    const YkBudget budget = yk_budget(5e-4 * step * step);
    g_autoptr(YkFirstTable) table = yk_first_table_new(solution, &budget);
    for (guint i = 0; i < yk_first_table_size(truth); i++) {
      g_assert_cmpuint(yk_first_table_row(table, i)->best, <=, yk_first_table_row(truth, i)->best);
      g_assert_cmpuint(yk_first_table_row(table, i)->upper_bound, >=,
                       yk_first_table_row(truth, i)->best);
    }
  }
}

typedef struct {
  GPtrArray *news;
  GCancellable *cancellable;
} Listener;

static void hear(gpointer data, gpointer solution) {
  Listener *listener = data;
  g_ptr_array_add(listener->news, solution);
  if (listener->news->len == 4)
    g_cancellable_cancel(listener->cancellable);
}

static void test_news_until_cancelled(void) {
  g_autoptr(GPtrArray) news = g_ptr_array_new_with_free_func((GDestroyNotify)yk_solution_unref);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Listener listener = {news, cancellable};
  YkBudget budget = yk_budget(INFINITY);
  budget.cancellable = cancellable;
  budget.publish = hear;
  budget.listener = &listener;
  g_autoptr(YkPosition) position = position_of(cards_up_to(YK_MAX_CARDS));
  YkSolution *last = yk_solve(position, &budget);
  g_assert_cmpuint(news->len, ==, 4);
  g_ptr_array_add(news, last);
  for (guint i = 0; i + 1 < news->len; i++) {
    assert_honest(news->pdata[i], yk_solution_best(news->pdata[i + 1]));
    assert_honest(news->pdata[i], yk_solution_upper_bound(news->pdata[i + 1]));
  }
}

static void check_improving(const YkBoard *board) {
  g_autoptr(YkIndexList) cards = yk_index_list_new();
  for (guint x = 0; x < yk_board_size(board); x++)
    yk_index_list_add(cards, x);
  g_autoptr(YkProblem) problem = yk_problem_new(board, cards);
  const YkBudget budget = yk_budget(INFINITY);
  YkIncumbent incumbent;
  yk_incumbent_init(&incumbent, problem);
  YkRoot *root = yk_root_new(&incumbent, &budget);
  YkImprover improver = {0};
  for (guint attempt = 0; attempt < 40; attempt++)
    yk_improve(&improver, root);

  g_autoptr(YkIndexList) order = yk_legal_order(problem, incumbent.picks);
  g_autoptr(YkCards) picks = yk_problem_values(problem, order);
  g_autoptr(YkPosition) start = yk_position_new(board);
  g_autoptr(YkPosition) game = yk_position_new_after(board, picks, NULL);
  g_assert_nonnull(game);
  g_assert_cmpuint(game->score, ==, brute_force_best(start));
  yk_improver_clear(&improver);
  yk_root_free(root);
  yk_incumbent_clear(&incumbent);
}

/* Only slow proofs call on the improver, so it is tried directly. Its neighbourhoods grow while
 * they are easy, so on a small board it ends with the best. */
static void test_improving(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  for (guint i = 0; i < 300; i++) {
    g_autoptr(YkBoard) board = random_board(random, 20);
    check_improving(board);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/solver-limits/many-parts", test_many_parts);
  g_test_add_func("/solver-limits/too-many-sets", test_too_many_sets);
  g_test_add_func("/solver-limits/parts-share-the-memory", test_parts_share_the_memory);
  g_test_add_func("/solver-limits/largest-cards", test_largest_cards);
  g_test_add_func("/solver-limits/deadlines", test_deadlines);
  g_test_add_func("/solver-limits/table-deadlines", test_table_deadlines);
  g_test_add_func("/solver-limits/news-until-cancelled", test_news_until_cancelled);
  g_test_add_func("/solver-limits/improving", test_improving);
  return g_test_run();
}
