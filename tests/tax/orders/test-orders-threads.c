/* One count answers many threads at once. */
#include "tax/orders/counting.h"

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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/orders/threads", test_queries);
  return g_test_run();
}
