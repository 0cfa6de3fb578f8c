#include "model/tax/orders/counter.h"
#include "model/tax/orders/orders-private.h"

static void free_memos(YkMemo *memos, guint count) {
  for (guint set = 0; set < count; set++)
    yk_memo_clear(&memos[set]);
  g_free(memos);
}

YkOrders *yk_orders_count(const YkSolution *solution, const YkBudget *budget) {
  YkOrders *orders = g_atomic_rc_box_new0(YkOrders);
  orders->solution = yk_solution_ref(solution);
  if (!yk_solution_has_sets(solution))
    return orders;
  g_autoptr(YkOrderSpace) space = yk_order_space_new(solution, budget);
  if (!space)
    return orders;
  YkMemo *memos = g_new(YkMemo, space->set_count);
  g_autofree mpz_t *counts = g_new(mpz_t, space->set_count);
  gboolean counted = TRUE;
  YkBudget left = *budget;
  for (guint set = 0; set < space->set_count; set++) {
    const YkPrecedence *precedence = space->sets[set].precedence;
    mpz_init(counts[set]);
    yk_memo_init(&memos[set], precedence->size);
    g_autoptr(YkCounter) counter = yk_counter_new(precedence, &memos[set]);
    counted = counted && yk_counter_count(counter, precedence->all, &left, counts[set]);
    left.memory -= MIN(left.memory, memos[set].bytes);
  }
  orders->census = counted ? yk_census_new(space, counts, budget) : NULL;
  for (guint set = 0; set < space->set_count; set++)
    mpz_clear(counts[set]);
  if (!orders->census) {
    free_memos(memos, space->set_count);
    return orders;
  }
  orders->memos = memos;
  orders->space = g_steal_pointer(&space);
  return orders;
}

static void clear_orders(gpointer data) {
  YkOrders *orders = data;
  if (orders->census) {
    free_memos(orders->memos, orders->space->set_count);
    yk_census_free(orders->census);
    yk_order_space_free(orders->space);
  }
  yk_solution_unref(orders->solution);
}

YkOrders *yk_orders_ref(const YkOrders *orders) {
  return g_atomic_rc_box_acquire((YkOrders *)orders);
}

void yk_orders_unref(YkOrders *orders) {
  g_atomic_rc_box_release_full(orders, clear_orders);
}

const YkSolution *yk_orders_solution(const YkOrders *orders) {
  return orders->solution;
}

gboolean yk_orders_is_exact(const YkOrders *orders) {
  return orders->census != NULL;
}

mpz_srcptr yk_orders_total(const YkOrders *orders) {
  return orders->census ? orders->census->total : NULL;
}

const YkEstimate *yk_orders_estimate(const YkOrders *orders) {
  return orders->estimated ? &orders->estimate : NULL;
}
