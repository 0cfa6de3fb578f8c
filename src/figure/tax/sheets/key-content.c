#include "figure/tax/sheets/key-content.h"

#include "figure/tax/orders/whole-picture.h"
#include "model/tax/orders/order-iter.h"
#include "model/tax/proof/prover.h"

/* For one board. */
#define SOLVING_SECONDS 30
#define TABLE_SECONDS 20
#define EXTRA_SECONDS 5 /* each for the count, the picture and the proof */
#define ROW_PROOF_SECONDS 0.5

#define MOST_ORDERS 12
#define MOST_SETS 6
#define MOST_LISTED_CARDS 120

static YkSolution *solve(const YkBoard *board, const YkBudget *budget) {
  g_autoptr(YkPosition) start = yk_position_new(board);
  const YkBudget solving = yk_budget_slice(budget, SOLVING_SECONDS);
  return yk_solve(start, &solving);
}

static void list_first(YkKeyContent *content, const YkBudget *budget) {
  const YkSolution *solution = content->solution;
  const guint room = MAX(MOST_LISTED_CARDS / yk_solution_order(solution)->len, 1);
  while (content->first_sets->len < MIN(room, MOST_SETS) &&
         mpz_cmp_ui(yk_solution_set_count(solution), content->first_sets->len) > 0)
    g_ptr_array_add(content->first_sets, yk_solution_set(solution, content->first_sets->len));
  g_autoptr(YkOrderIter) iter = yk_order_iter_new(solution, NULL, budget, NULL);
  if (!iter) {
    g_ptr_array_add(content->first_orders, yk_cards_copy(yk_solution_order(solution)));
    content->more_orders = TRUE;
    return;
  }
  const YkCards *order = yk_order_iter_next(iter);
  for (; order && content->first_orders->len < MIN(room, MOST_ORDERS);
       order = yk_order_iter_next(iter))
    g_ptr_array_add(content->first_orders, yk_cards_copy(order));
  content->more_orders = order != NULL;
}

YkKeyContent *yk_key_content_new(const YkBoard *board, double width, const YkBudget *budget) {
  YkKeyContent *content = g_new(YkKeyContent, 1);
  *content = (YkKeyContent){solve(board, budget), .games = yk_card_lists_new(),
                            .first_sets = yk_card_lists_new(), .first_orders = yk_card_lists_new()};
  const YkSolution *solution = content->solution;
  YkBudget slice = yk_budget_slice(budget, TABLE_SECONDS);
  content->table = yk_first_table_new(solution, &slice);
  slice = yk_budget_slice(budget, EXTRA_SECONDS);
  content->orders = yk_orders_count(solution, &slice);
  slice = yk_budget_slice(budget, EXTRA_SECONDS);
  content->story = yk_proof_story_new(solution, &slice);
  if (!yk_first_table_size(content->table))
    return content;
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++)
    g_ptr_array_add(content->games, yk_strategy_play(strategy, board));
  if (!yk_solution_has_sets(solution))
    return content;
  slice = yk_budget_slice(budget, EXTRA_SECONDS);
  list_first(content, &slice);
  slice = yk_budget_slice(budget, EXTRA_SECONDS);
  content->picture = yk_order_picture_best(solution, width, YK_KEY_PICTURE_HEIGHT, &slice);
  content->argument = yk_argument_new(solution);
  return content;
}

void yk_key_content_free(YkKeyContent *content) {
  yk_solution_unref(content->solution);
  yk_first_table_unref(content->table);
  yk_orders_unref(content->orders);
  g_ptr_array_unref(content->games);
  g_ptr_array_unref(content->first_sets);
  g_ptr_array_unref(content->first_orders);
  g_clear_pointer(&content->picture, yk_scene_unref);
  g_clear_pointer(&content->argument, yk_argument_free);
  yk_proof_story_free(content->story);
  g_free(content);
}

static void clear_row(gpointer data) {
  YkKeyRow *row = data;
  yk_solution_unref(row->solution);
  g_clear_pointer(&row->proof, yk_proof_free);
}

GArray *yk_key_rows_new(const YkBoardSet *set, const YkBudget *budget) {
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(YkKeyRow));
  g_array_set_clear_func(rows, clear_row);
  for (guint i = 0; i < set->boards->len; i++) {
    YkKeyRow row = {solve(yk_board_set_at(set, i), budget)};
    const YkBudget proving = yk_budget_slice(budget, ROW_PROOF_SECONDS);
    row.level = yk_level_of(row.solution);
    if (yk_solution_is_proven(row.solution))
      row.proof = yk_prove(yk_board_set_at(set, i), yk_solution_best(row.solution), &proving);
    g_array_append_val(rows, row);
    yk_budget_report(budget, (i + 1.0) / set->boards->len);
  }
  return rows;
}
