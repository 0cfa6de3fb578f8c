#include "model/tax/pictures/order-list.h"

#include "model/tax/orders/order-iter.h"

YkOrderList *yk_order_list_new(const YkSolution *solution, const YkOrders *orders,
                               const YkCards *start, mpz_srcptr rank, guint rows,
                               const YkBudget *budget, GError **error) {
  YkOrderList *list = g_atomic_rc_box_new0(YkOrderList);
  list->rows = yk_card_lists_new();
  mpz_init_set_si(list->rank, -1);
  g_autoptr(YkOrderIter) iter = yk_order_iter_new(solution, start, budget, error);
  if (!iter) {
    g_ptr_array_add(list->rows, yk_cards_copy(start));
    return list;
  }
  if (rank)
    mpz_set(list->rank, rank);
  else if (yk_cards_compare(start, yk_solution_order(solution)) == 0)
    mpz_set_ui(list->rank, 0);
  else if (!orders || !yk_orders_is_exact(orders) ||
           !yk_orders_rank(orders, start, list->rank, budget))
    mpz_set_si(list->rank, -1);
  const YkCards *order = yk_order_iter_next(iter);
  for (; order && list->rows->len < rows; order = yk_order_iter_next(iter))
    g_ptr_array_add(list->rows, yk_cards_copy(order));
  list->next = order ? yk_cards_copy(order) : NULL;
  return list;
}

static void clear_list(gpointer data) {
  YkOrderList *list = data;
  g_ptr_array_unref(list->rows);
  mpz_clear(list->rank);
  g_clear_pointer(&list->next, g_array_unref);
}

YkOrderList *yk_order_list_ref(const YkOrderList *list) {
  return g_atomic_rc_box_acquire((YkOrderList *)list);
}

void yk_order_list_unref(YkOrderList *list) {
  g_atomic_rc_box_release_full(list, clear_list);
}

YkCards *yk_optimal_opening(const YkSolution *solution, const YkCards *picks,
                            const YkBudget *budget) {
  g_autoptr(YkCards) opening = yk_cards_new();
  while (opening->len < picks->len) {
    if (yk_budget_spent(budget))
      return NULL;
    g_autoptr(YkCards) next = yk_solution_next_picks(solution, opening);
    guint64 card = yk_cards_at(picks, opening->len);
    if (yk_cards_find(next, card) < 0)
      break;
    yk_cards_add(opening, card);
  }
  return g_steal_pointer(&opening);
}

YkCards *yk_first_order_after(const YkSolution *solution, const YkCards *opening,
                              const YkBudget *budget) {
  const YkCards *first = yk_solution_order(solution);
  g_autoptr(YkCards) order = yk_cards_copy(yk_order_begins(first, opening) ? first : opening);
  while (yk_cards_sum(order) < yk_solution_best(solution)) {
    if (yk_budget_spent(budget))
      return NULL;
    g_autoptr(YkCards) next = yk_solution_next_picks(solution, order);
    yk_cards_add(order, yk_cards_at(next, 0));
  }
  return g_steal_pointer(&order);
}

gboolean yk_order_begins(const YkCards *order, const YkCards *opening) {
  for (guint i = 0; i < opening->len; i++)
    if (i == order->len || yk_cards_at(order, i) != yk_cards_at(opening, i))
      return FALSE;
  return TRUE;
}
