/* Many threads make one count, and one count answers many. CI runs this under ThreadSanitizer. */
#include "model/tax/orders/counter.h"
#include "model/tax/orders/order-space.h"
#include "tax/orders/counting.h"

#include <math.h>
#include <pthread.h>

#define THREADS 4
#define DRAWS 30

typedef struct {
  const YkOrders *orders;
  guint64 digest;
} Reader;

static void *read_orders(void *data) {
  Reader *reader = data;
  g_autoptr(YkOrders) orders = yk_orders_ref(reader->orders);
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  mpz_t number;
  mpz_init(number);
  for (guint draw = 0; draw < DRAWS; draw++) {
    g_autoptr(YkCards) order = yk_orders_random(orders, random, NULL);
    g_assert_true(yk_orders_rank(orders, order, number, NULL));
    reader->digest += mpz_get_ui(number);
    g_array_set_size(order, draw);
    yk_orders_through(orders, order, number);
    reader->digest += mpz_get_ui(number);
  }
  mpz_clear(number);
  return NULL;
}

static void test_queries(void) {
  g_autoptr(YkOrders) orders = count_text("1-100");
  Reader alone = {orders}, readers[THREADS];
  pthread_t threads[THREADS];
  for (guint i = 0; i < THREADS; i++) {
    readers[i] = alone;
    g_assert_cmpint(pthread_create(&threads[i], NULL, read_orders, &readers[i]), ==, 0);
  }
  read_orders(&alone);
  for (guint i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
    g_assert_cmpuint(readers[i].digest, ==, alone.digest);
  }
}

static gboolean always(gpointer data, gsize moves) {
  return TRUE;
}

/* Returns the bytes of the memo. */
static gsize count_set(const YkPrecedence *precedence, guint threads, gsize memory, mpz_ptr count) {
  YkBudget budget = yk_budget(INFINITY);
  budget.threads = threads;
  budget.memory = memory;
  YkMemo memo;
  yk_memo_init(&memo, precedence->size);
  g_assert_true(yk_counter_count(precedence, &memo, &budget, (YkPoll){always}, count));
  const gsize bytes = memo.bytes;
  yk_memo_clear(&memo);
  return bytes;
}

/* The threads read entries beside those being written, and pause for tables to grow. */
static void check_shared_memo(const char *board, gboolean thinned) {
  g_autoptr(YkSolution) solution = solve_text(board);
  g_autoptr(YkOrderSpace) space = yk_order_space_new(solution, NULL);
  const YkPrecedence *precedence = space->sets[0].precedence;
  mpz_t alone, shared;
  mpz_inits(alone, shared, NULL);
  const gsize bytes = count_set(precedence, 1, G_MAXSIZE, alone);
  count_set(precedence, THREADS, thinned ? bytes * 7 / 8 : G_MAXSIZE, shared);
  g_assert_cmpint(mpz_cmp(shared, alone), ==, 0);
  mpz_clears(alone, shared, NULL);
}

/* Their groups have 52, 59 and 66 bits. */
static void test_shared_memo(void) {
  check_shared_memo("1-120", FALSE);
  check_shared_memo("1-140", FALSE);
  check_shared_memo("1-160", TRUE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/orders/threads/queries", test_queries);
  g_test_add_func("/orders/threads/shared-memo", test_shared_memo);
  return g_test_run();
}
