/* Counts, ranks and lists of orders against the brute force. */
#include "model/tax/orders/free-picks.h"
#include "model/tax/orders/order-iter.h"
#include "model/tax/orders/orders-private.h"
#include "model/tax/orders/payers.h"
#include "tax/orders/counting.h"
#include "tax/solver/brute-force.h"
#include "tax/solver/reference.h"

static void assert_same(const YkCards *found, const YkCards *expected) {
  g_assert_nonnull(found);
  g_autofree char *found_text = yk_cards_join(found, " ");
  g_autofree char *expected_text = yk_cards_join(expected, " ");
  g_assert_cmpstr(found_text, ==, expected_text);
}

static gboolean begins_with(const YkCards *order, const YkCards *path) {
  for (guint i = 0; i < path->len; i++)
    if (i == order->len || yk_cards_at(order, i) != yk_cards_at(path, i))
      return FALSE;
  return TRUE;
}

static void check_list(const YkSolution *solution, const BruteForce *truth, guint from) {
  g_autoptr(YkOrderIter) iter =
      yk_order_iter_new(solution, from ? truth->orders->pdata[from] : NULL, NULL, NULL);
  for (guint i = from; i < truth->orders->len; i++)
    g_assert_cmpint(yk_cards_compare(yk_order_iter_next(iter), truth->orders->pdata[i]), ==, 0);
  if (truth->order_count == truth->orders->len) {
    g_assert_null(yk_order_iter_next(iter));
    g_assert_null(yk_order_iter_next(iter));
  }
}

static void check_rank(const YkOrders *orders, const BruteForce *truth, guint index) {
  mpz_t rank;
  mpz_init_set_ui(rank, index);
  g_autoptr(YkCards) order = yk_orders_nth(orders, rank, NULL);
  assert_same(order, truth->orders->pdata[index]);
  mpz_set_si(rank, -1);
  g_assert_null(yk_orders_nth(orders, rank, NULL));
  g_assert_null(yk_orders_nth(orders, yk_orders_total(orders), NULL));
  g_assert_true(yk_orders_rank(orders, order, rank, NULL));
  g_assert_cmpuint(mpz_get_ui(rank), ==, index);
  mpz_clear(rank);
}

static void check_path(const YkOrders *orders, const BruteForce *truth, const YkCards *path) {
  guint through = 0, first = 0;
  for (guint i = truth->orders->len; i-- > 0;) {
    if (begins_with(truth->orders->pdata[i], path)) {
      through++;
      first = i;
    }
  }
  mpz_t number;
  mpz_init(number);
  yk_orders_through(orders, path, number);
  g_assert_cmpuint(mpz_get_ui(number), ==, through);
  g_assert_cmpint(yk_orders_rank(orders, path, number, NULL), ==, through > 0);
  if (through > 0)
    g_assert_cmpuint(mpz_get_ui(number), ==, first);
  mpz_clear(number);
}

/* The start of an optimal order, and then that with each card of the board after it. */
static void check_paths(const YkOrders *orders, const BruteForce *truth, GRand *random) {
  const YkCards *cards = yk_board_cards(yk_solution_position(orders->solution)->board);
  g_autoptr(YkCards) path =
      yk_cards_copy(truth->orders->pdata[g_rand_int_range(random, 0, truth->orders->len)]);
  g_array_set_size(path, g_rand_int_range(random, 0, path->len + 1));
  check_path(orders, truth, path);
  for (guint i = 0; i <= cards->len; i++) {
    yk_cards_add(path, i < cards->len ? yk_cards_at(cards, i) : YK_MAX_CARD + 1);
    check_path(orders, truth, path);
    g_array_set_size(path, path->len - 1);
  }
}

/* Random boards seldom have optimal sets of different sizes. */
static YkBoard *board_with_unlike_sets(GRand *random) {
  YkCards *cards = cards_with_unlike_sets(1);
  const guint64 extras[] = {1, 7, 49, 343, 11, 22, 121};
  for (guint i = 0; i < G_N_ELEMENTS(extras); i++)
    if (g_rand_boolean(random))
      yk_cards_add(cards, extras[i]);
  g_autoptr(YkPosition) position = position_of(cards);
  return yk_board_ref(position->board);
}

static void test_brute_force(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  guint with_unlike_sets = 0;
  for (guint round = 0; round < 3000; round++) {
    g_autoptr(YkBoard) board =
        round % 25 ? random_board(random, 24) : board_with_unlike_sets(random);
    g_autoptr(YkPosition) position = random_position(random, board, round % 2 * 3);
    g_autoptr(BruteForce) truth = brute_force_new(position);
    g_autoptr(YkOrders) orders = count_position(position);
    g_assert_null(yk_orders_estimate(orders));
    g_assert_cmpint(mpz_cmp_ui(yk_orders_total(orders), truth->order_count), ==, 0);
    guint some = g_rand_int_range(random, 0, truth->orders->len);
    check_list(orders->solution, truth, round % 3 ? 0 : some);
    check_rank(orders, truth, some);
    if (truth->order_count == truth->orders->len)
      check_paths(orders, truth, random);
    const YkCards *first = truth->sets->pdata[0], *last = truth->sets->pdata[truth->sets->len - 1];
    with_unlike_sets += first->len != last->len;
  }
  g_assert_cmpuint(with_unlike_sets, >, 20);
}

/* The floor decides refusals, so it must never pass the true count. */
static void test_lower_bound(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  guint most = 0;
  for (guint round = 0; round < 1500; round++) {
    g_autoptr(YkBoard) board = random_board(random, 24);
    g_autoptr(YkPosition) position = yk_position_new(board);
    g_autoptr(BruteForce) truth = brute_force_new(position);
    g_autoptr(YkOrders) orders = count_position(position);
    const guint width = yk_most_free_picks(orders->solution);
    guint64 factorial = 1;
    for (guint i = 2; i <= width; i++)
      factorial *= i;
    g_assert_cmpuint(factorial, <=, truth->order_count);
    most = MAX(most, width);
  }
  g_assert_cmpuint(most, >=, 4);
}

static void test_stopping(void) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(30));
  g_autoptr(YkOrders) orders = count_position(position);
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  const YkBudget spent = yk_budget(0);
  mpz_t rank;
  mpz_init_set_ui(rank, 7);
  g_assert_null(yk_orders_nth(orders, rank, &spent));
  g_assert_null(yk_orders_random(orders, random, &spent));
  g_assert_false(yk_orders_rank(orders, yk_solution_order(orders->solution), rank, &spent));
  mpz_clear(rank);
}

static gboolean pays(const guint *turn, const YkPayers *payers, guint pick, guint choice) {
  YkIndexes takers = yk_payers_takers(payers, pick, choice);
  for (guint i = 0; i < takers.count; i++)
    if (turn[takers.at[i]] < turn[pick])
      return FALSE;
  return TRUE;
}

static gboolean all_are_paid_for(const YkCards *order, const YkCards *picks,
                                 const YkPayers *payers) {
  g_autofree guint *turn = g_new(guint, order->len);
  for (guint i = 0; i < order->len; i++)
    turn[yk_cards_find(picks, yk_cards_at(order, i))] = i;
  guint paid = 0;
  for (guint pick = 0; pick < order->len; pick++) {
    gboolean any = FALSE;
    for (guint choice = 0; choice < yk_payers_count(payers, pick); choice++)
      any |= pays(turn, payers, pick, choice);
    paid += any;
  }
  return paid == order->len;
}

static void swap_two(YkCards *order, GRand *random) {
  guint64 *cards = (guint64 *)(gpointer)order->data;
  guint a = g_rand_int_range(random, 0, order->len), b = g_rand_int_range(random, 0, order->len);
  guint64 card = cards[a];
  cards[a] = cards[b];
  cards[b] = card;
}

/* The picks of a random game need not be optimal, and then have choices of payers more often. */
static void test_payers(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  guint choices = 0, illegal = 0;
  for (guint round = 0; round < 400; round++) {
    g_autoptr(YkBoard) board = random_board(random, 40);
    g_autoptr(YkPosition) game = random_position(random, board, 40);
    g_autoptr(YkCards) picks = yk_cards_copy(game->picks);
    yk_cards_sort(picks);
    g_autoptr(YkPayers) payers = yk_payers_new(board, picks, NULL);
    for (guint pick = 0; pick < picks->len; pick++)
      choices += yk_payers_count(payers, pick) > 1;
    for (guint trial = 0; trial < 30 && picks->len > 0; trial++) {
      g_autoptr(YkCards) order = yk_cards_copy(game->picks);
      swap_two(order, random);
      YkPosition *swapped = yk_position_new_after(board, order, NULL);
      g_assert_cmpint(all_are_paid_for(order, picks, payers), ==, swapped != NULL);
      illegal += !swapped;
      if (swapped) {
        yk_position_free(game);
        game = swapped;
      }
    }
  }
  g_assert_cmpuint(choices, >, 20);
  g_assert_cmpuint(illegal, >, 1000);
}

/* 1–30 has 2,376 orders. Chi-squared then has the mean 2,375 and the deviation 69. */
static void test_uniform(void) {
  g_autoptr(YkOrders) orders = count_text("1-30");
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  guint drawn[2376] = {0}, each = 5;
  g_assert_cmpuint(mpz_get_ui(yk_orders_total(orders)), ==, G_N_ELEMENTS(drawn));
  mpz_t rank;
  mpz_init(rank);
  for (guint i = 0; i < each * G_N_ELEMENTS(drawn); i++) {
    g_autoptr(YkCards) order = yk_orders_random(orders, random, NULL);
    g_assert_true(yk_orders_rank(orders, order, rank, NULL));
    drawn[mpz_get_ui(rank)]++;
  }
  mpz_clear(rank);
  double chi_squared = 0;
  for (guint i = 0; i < G_N_ELEMENTS(drawn); i++)
    chi_squared += ((double)drawn[i] - each) * ((double)drawn[i] - each) / each;
  g_assert_cmpfloat_with_epsilon(chi_squared, 2375, 3 * 69);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/orders/brute-force", test_brute_force);
  g_test_add_func("/orders/lower-bound", test_lower_bound);
  g_test_add_func("/orders/stopping", test_stopping);
  g_test_add_func("/orders/payers", test_payers);
  g_test_add_func("/orders/uniform", test_uniform);
  return g_test_run();
}
