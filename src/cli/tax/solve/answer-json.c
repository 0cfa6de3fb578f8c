#include "cli/output.h"
#include "cli/tax/solve/answer.h"

#define MOST_SETS 1000

static void set_sets(JsonObject *object, const YkSolution *solution) {
  mpz_srcptr count = yk_solution_has_sets(solution) ? yk_solution_set_count(solution) : NULL;
  if (count && mpz_cmp_ui(count, MOST_SETS) <= 0) {
    JsonArray *sets = json_array_new();
    for (guint64 i = 0; i < mpz_get_ui(count); i++) {
      g_autoptr(YkCards) set = yk_solution_set(solution, i);
      json_array_add_array_element(sets, yk_output_cards(set));
    }
    json_object_set_array_member(object, "sets", sets);
  } else {
    json_object_set_null_member(object, "sets");
  }
  yk_output_set_big(object, "set_count", count);
}

static void set_orders(JsonObject *object, const YkOrders *orders) {
  yk_output_set_big(object, "orders", orders ? yk_orders_total(orders) : NULL);
  const YkEstimate *estimate = orders ? yk_orders_estimate(orders) : NULL;
  if (!estimate) {
    json_object_set_null_member(object, "orders_estimate");
    return;
  }
  JsonObject *member = json_object_new();
  json_object_set_double_member(member, "log10", estimate->log10);
  json_object_set_double_member(member, "log10_error", estimate->error);
  json_object_set_boolean_member(member, "likely_low", estimate->likely_low);
  json_object_set_object_member(object, "orders_estimate", member);
}

static JsonArray *first_rows(const YkFirstTable *table) {
  JsonArray *rows = json_array_new();
  for (guint i = 0; i < yk_first_table_size(table); i++) {
    const YkFirstRow *row = yk_first_table_row(table, i);
    JsonObject *member = json_object_new();
    json_object_set_int_member(member, "card", (gint64)row->card);
    json_object_set_int_member(member, "best", (gint64)row->best);
    if (!row->proven) {
      json_object_set_boolean_member(member, "proven", FALSE);
      json_object_set_int_member(member, "upper_bound", (gint64)row->upper_bound);
    }
    json_array_add_object_element(rows, member);
  }
  return rows;
}

void yk_solve_answer_print_json(const YkSolveAnswer *answer) {
  const YkSolution *solution = answer->solution;
  const YkCards *cards = yk_board_cards(yk_solution_position(solution)->board);
  g_autoptr(JsonObject) object = json_object_new();
  json_object_set_array_member(object, "cards", yk_output_cards(cards));
  json_object_set_int_member(object, "best", (gint64)yk_solution_best(solution));
  json_object_set_boolean_member(object, "proven", yk_solution_is_proven(solution));
  json_object_set_int_member(object, "upper_bound", (gint64)yk_solution_upper_bound(solution));
  json_object_set_array_member(object, "order", yk_output_cards(yk_solution_order(solution)));
  set_sets(object, solution);
  set_orders(object, answer->orders);
  if (answer->table)
    json_object_set_array_member(object, "first", first_rows(answer->table));
  yk_output_object(object);
}
