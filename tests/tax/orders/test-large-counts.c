/* Counts beyond the brute force: against the reference, against formulas, and against each other.
 */
#include "base/arithmetic/primes.h"
#include "model/tax/orders/counter.h"
#include "model/tax/orders/order-iter.h"
#include "model/tax/orders/orders-private.h"
#include "tax/orders/counting.h"
#include "tax/solver/brute-force.h"
#include "tax/solver/reference.h"

#include <math.h>

static void assert_number(mpz_srcptr number, const char *digits) {
  g_autofree char *text = mpz_get_str(NULL, 10, number);
  g_assert_cmpstr(text, ==, digits);
}

/* The orders through `path` are those through each card that can follow it. */
static void check_sum_over_next(const YkOrders *orders, YkCards *path) {
  g_autoptr(YkCards) next = yk_solution_next_picks(orders->solution, path);
  mpz_t left, through;
  mpz_inits(left, through, NULL);
  yk_orders_through(orders, path, left);
  for (guint i = 0; i < next->len; i++) {
    yk_cards_add(path, yk_cards_at(next, i));
    yk_orders_through(orders, path, through);
    g_assert_cmpint(mpz_sgn(through), >, 0);
    mpz_sub(left, left, through);
    g_array_set_size(path, path->len - 1);
  }
  g_assert_cmpint(mpz_cmp_ui(left, next->len == 0), ==, 0);
  mpz_clears(left, through, NULL);
}

/* A random order is optimal, its rank finds it again, and the iterator goes on to the next rank. */
static void check_queries(const YkOrders *orders) {
  const YkSolution *solution = orders->solution;
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autoptr(YkCards) order = yk_orders_random(orders, random, NULL);
  g_autoptr(YkPosition) end =
      yk_position_new_after(yk_solution_position(solution)->board, order, NULL);
  g_assert_cmpuint(end->score, ==, yk_solution_best(solution));

  mpz_t rank;
  mpz_init(rank);
  g_assert_true(yk_orders_rank(orders, order, rank, NULL));
  mpz_add_ui(rank, rank, 1);
  g_autoptr(YkCards) following = yk_orders_nth(orders, rank, NULL);
  mpz_clear(rank);
  g_autoptr(YkOrderIter) iter = yk_order_iter_new(solution, order, NULL, NULL);
  g_assert_cmpint(yk_cards_compare(yk_order_iter_next(iter), order), ==, 0);
  if (following)
    g_assert_cmpint(yk_cards_compare(yk_order_iter_next(iter), following), ==, 0);
  else
    g_assert_null(yk_order_iter_next(iter));

  g_array_set_size(order, order->len / 2);
  check_sum_over_next(orders, order);
  g_array_set_size(order, 0);
  check_sum_over_next(orders, order);
}

static void test_reference(gconstpointer name) {
  g_autoptr(GPtrArray) boards =
      reference_boards(g_test_get_filename(G_TEST_DIST, "data", name, NULL));
  guint checked = 0;
  for (guint i = 0; i < boards->len; i++) {
    JsonObject *board = boards->pdata[i];
    const char *expected = json_object_get_string_member_with_default(board, "orders", NULL);
    if (!expected)
      continue;
    g_autoptr(YkSolution) solution =
        solve_cards(reference_cards(json_object_get_array_member(board, "cards")));
    g_autoptr(YkOrders) orders = count_solution(solution);
    assert_number(yk_orders_total(orders), expected);
    check_queries(orders);
    checked++;
  }
  g_assert_cmpuint(checked, >, 20);
}

static void test_consecutive(void) {
  g_autoptr(GArray) rows =
      reference_consecutive(g_test_get_filename(G_TEST_DIST, "data", "consecutive.tsv", NULL));
  for (guint n = 1; n <= 150; n++) {
    g_autoptr(YkSolution) solution = solve_cards(cards_up_to(n));
    g_autoptr(YkOrders) orders = count_solution(solution);
    assert_number(yk_orders_total(orders), g_array_index(rows, Consecutive, n).orders);
    check_queries(orders);
  }
}

static gboolean always(gpointer data, gsize moves) {
  return TRUE;
}

static gsize memo_bytes(const YkOrders *orders) {
  gsize bytes = 0;
  for (guint set = 0; set < orders->space->set_count; set++)
    bytes += orders->memos[set].bytes;
  return bytes;
}

/* Threads, and a memory that makes the memo forget groups, change neither a count nor a query. */
static void test_threads_and_thinning(void) {
  g_autoptr(YkSolution) solution = solve_text("1-180");
  g_autoptr(YkOrders) orders = count_solution(solution);
  mpz_t whole, count, rank;
  mpz_inits(whole, count, rank, NULL);
  mpz_fdiv_q_ui(rank, yk_orders_total(orders), 3);
  g_autoptr(YkCards) middle = yk_orders_nth(orders, rank, NULL);
  const YkPrecedence *precedence = orders->space->sets[0].precedence;
  yk_counter_recall(precedence, &orders->memos[0], precedence->all, whole);
  YkBudget budget = yk_budget(INFINITY);
  budget.memory = memo_bytes(orders) * 3 / 4;
  for (budget.threads = 1; budget.threads <= 4; budget.threads++) {
    yk_memo_clear(&orders->memos[0]);
    yk_memo_init(&orders->memos[0], precedence->size);
    g_assert_true(
        yk_counter_count(precedence, &orders->memos[0], &budget, (YkPoll){always}, count));
    g_assert_cmpuint(memo_bytes(orders), <=, budget.memory);
    g_assert_cmpint(mpz_cmp(count, whole), ==, 0);
    g_autoptr(YkCards) again = yk_orders_nth(orders, rank, NULL);
    g_assert_cmpint(yk_cards_compare(again, middle), ==, 0);
  }
  check_queries(orders);
  mpz_clears(whole, count, rank, NULL);
}

/* The orders of `copies` unlinked copies of `one`, whose optimal sets have at most two sizes:
 * choose the copies that play the shorter, an order for each copy, and the turns of each. */
static void count_copies(YkCards *one, guint copies, mpz_ptr total) {
  g_autoptr(YkPosition) position = position_of(one);
  g_autoptr(BruteForce) truth = brute_force_new(position);
  guint shorter = G_MAXUINT, of_shorter = 0;
  for (guint i = 0; i < truth->orders->len; i++)
    shorter = MIN(shorter, ((YkCards *)truth->orders->pdata[i])->len);
  for (guint i = 0; i < truth->orders->len; i++)
    of_shorter += ((YkCards *)truth->orders->pdata[i])->len == shorter;
  mpz_t ways, turns;
  mpz_inits(ways, turns, NULL);
  for (guint short_copies = 0; short_copies <= copies; short_copies++) {
    mpz_bin_uiui(ways, copies, short_copies);
    for (guint copy = 0, placed = 0; copy < copies; copy++) {
      gboolean is_short = copy < short_copies;
      placed += shorter + !is_short;
      mpz_bin_uiui(turns, placed, shorter + !is_short);
      mpz_mul(ways, ways, turns);
      mpz_mul_ui(ways, ways, is_short ? of_shorter : truth->order_count - of_shorter);
    }
    mpz_add(total, total, ways);
  }
  mpz_clears(ways, turns, NULL);
}

static void check_copies(YkCards *cards, YkCards *one, guint copies) {
  g_autoptr(YkSolution) solution = solve_cards(cards);
  g_autoptr(YkOrders) orders = count_solution(solution);
  mpz_t expected;
  mpz_init(expected);
  count_copies(one, copies, expected);
  g_assert_cmpint(mpz_cmp(yk_orders_total(orders), expected), ==, 0);
  mpz_clear(expected);
  check_queries(orders);
}

static void test_many_sets(void) {
  check_copies(cards_with_ties(100, 1), cards_with_ties(1, 1), 100);
  check_copies(cards_with_unlike_sets(40), cards_with_unlike_sets(1), 40);
}

/* The 1 goes with the first pick, so the games after each first pick are on boards without it. */
static void test_many_sets_with_one(void) {
  YkCards *cards = cards_with_ties(100, 1);
  yk_cards_add(cards, 1);
  g_autoptr(YkSolution) solution = solve_cards(cards);
  g_autoptr(YkOrders) orders = count_solution(solution);
  g_autoptr(YkCards) none = yk_cards_new();
  g_autoptr(YkCards) firsts = yk_solution_next_picks(solution, none);
  mpz_t sum;
  mpz_init(sum);
  for (guint i = 0; i < firsts->len; i++) {
    g_autoptr(YkPosition) position = yk_position_copy(yk_solution_position(solution));
    g_assert_true(yk_position_pick(position, yk_cards_at(firsts, i), NULL));
    g_autoptr(YkOrders) after = count_position(position);
    mpz_add(sum, sum, yk_orders_total(after));
  }
  g_assert_cmpint(mpz_cmp(yk_orders_total(orders), sum), ==, 0);
  mpz_clear(sum);
  check_queries(orders);
}

/* The largest board there is: 2,499 chains of length 2, whose squares go in any order. */
static void test_most_picks(void) {
  YkCards *cards = cards_up_to(1);
  for (guint64 prime = 2; cards->len + 2 <= YK_MAX_CARDS; prime++) {
    if (yk_is_prime(prime)) {
      yk_cards_add(cards, prime);
      yk_cards_add(cards, prime * prime);
    }
  }
  g_autoptr(YkSolution) solution = solve_cards(cards);
  g_autoptr(YkOrders) orders = count_solution(solution);
  mpz_t expected;
  mpz_init(expected);
  mpz_fac_ui(expected, 2499);
  g_assert_cmpint(mpz_cmp(yk_orders_total(orders), expected), ==, 0);
  mpz_sub_ui(expected, expected, 1);
  g_autoptr(YkCards) last = yk_orders_nth(orders, expected, NULL);
  mpz_clear(expected);
  g_assert_cmpuint(last->len, ==, 2499);
  for (guint i = 1; i < last->len; i++)
    g_assert_cmpuint(yk_cards_at(last, i), <, yk_cards_at(last, i - 1));
}

static guint64 prime_after(guint64 number) {
  while (!yk_is_prime(++number))
    continue;
  return number;
}

/* Takes `cards`, and clears `expected`. */
static void check_formula(YkCards *cards, mpz_ptr expected) {
  g_autoptr(YkSolution) solution = solve_cards(cards);
  g_autoptr(YkOrders) orders = count_solution(solution);
  g_assert_cmpint(mpz_cmp(yk_orders_total(orders), expected), ==, 0);
  mpz_clear(expected);
  check_queries(orders);
}

/* 4 and each p² go before its 4p². Without twins the memo would need 2^100 groups. With 4 played at
 * the time t, each pair has the volume (1 - t²) / 2, which comes to 2^k k!² orders for k pairs. */
static void test_twins(void) {
  const guint pairs = 100;
  YkCards *cards = yk_cards_new_from((guint64[]){2, 4}, 2);
  guint64 p = 3;
  for (guint pair = 0; pair < pairs; pair++) {
    p = prime_after(p);
    g_array_append_vals(cards, ((guint64[]){p, 4 * p, p * p, 4 * p * p}), 4);
  }
  mpz_t expected;
  mpz_init(expected);
  mpz_fac_ui(expected, pairs);
  mpz_mul(expected, expected, expected);
  mpz_mul_2exp(expected, expected, pairs);
  check_formula(cards, expected);
}

/* Primes in a row, and the product of each two neighbours, which either can pay for. After the
 * first pick the game spreads to the left and to the right, so n products have 2^(n - 1) orders. */
static void test_many_claims(void) {
  const guint products = 200, stride = 77;
  guint64 primes[201] = {2};
  for (guint i = 1; i <= products; i++)
    primes[i * stride % (products + 1)] = prime_after(primes[(i - 1) * stride % (products + 1)]);
  YkCards *cards = yk_cards_new_from(primes, products + 1);
  for (guint i = 0; i < products; i++)
    yk_cards_add(cards, primes[i] * primes[i + 1]);
  mpz_t expected;
  mpz_init(expected);
  mpz_setbit(expected, products - 1);
  check_formula(cards, expected);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/counts/small-boards", "small-boards.jsonl", test_reference);
  g_test_add_data_func("/counts/large-boards", "large-boards.jsonl", test_reference);
  g_test_add_func("/counts/consecutive", test_consecutive);
  g_test_add_func("/counts/threads-and-thinning", test_threads_and_thinning);
  g_test_add_func("/counts/many-sets", test_many_sets);
  g_test_add_func("/counts/many-sets-with-one", test_many_sets_with_one);
  g_test_add_func("/counts/most-picks", test_most_picks);
  g_test_add_func("/counts/twins", test_twins);
  g_test_add_func("/counts/many-claims", test_many_claims);
  return g_test_run();
}
