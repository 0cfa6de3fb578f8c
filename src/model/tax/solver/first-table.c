#include "model/tax/solver/first-table.h"

#include "model/tax/solver/decomposition.h"
#include "model/tax/solver/work-pool.h"

#include <stdatomic.h>

#define SECONDS_BEFORE_GUESSING 0.25

struct YkFirstTable {
  YkCards *cards;
  YkFirstRow *rows;
};

/* Any pick takes the base, and changes no part but its own, so each row solves only that part. */
typedef struct {
  YkFirstTable *table;
  const YkPosition *position;
  const YkBudget *budget;
  YkDecomposition *decomposition;
  guint *component_of;           /* by index on the board */
  guint64 all_best, upper_bound; /* summed over the components */
  atomic_uint next_row, rows_done;
} Work;

static guint index_of(const YkPosition *position, guint64 card) {
  return (guint)yk_cards_find(yk_board_cards(position->board), card);
}

static YkPosition *position_after(const YkPosition *position, guint64 card) {
  YkPosition *after = yk_position_copy(position);
  yk_position_pick(after, card, NULL);
  return after;
}

static void narrow_row(YkFirstRow *row, guint64 best, guint64 upper_bound) {
  row->best = MAX(row->best, best);
  row->upper_bound = MIN(row->upper_bound, upper_bound);
  row->proven = row->best == row->upper_bound;
}

/* What is still legal of the best game makes a good game after any pick. */
static void guess_rows(YkFirstTable *table, const YkSolution *solution, const YkBudget *budget) {
  const YkPosition *position = yk_solution_position(solution);
  const YkCards *order = yk_solution_order(solution);
  for (guint r = 0; r < table->cards->len && !yk_budget_spent(budget); r++) {
    YkFirstRow *row = &table->rows[r];
    if (row->proven)
      continue;
    g_autoptr(YkPosition) game = position_after(position, row->card);
    for (guint i = position->picks->len; i < order->len; i++)
      if (yk_position_can_pick(game, index_of(game, yk_cards_at(order, i))))
        yk_position_pick(game, yk_cards_at(order, i), NULL);
    narrow_row(row, game->score, row->upper_bound);
  }
}

static void solve_row(const Work *work, YkFirstRow *row, const YkBudget *budget) {
  const YkComponent *component =
      &work->decomposition->components[work->component_of[index_of(work->position, row->card)]];
  g_autoptr(YkPosition) after = position_after(work->position, row->card);
  g_autoptr(YkIndexList) cards = yk_index_list_new();
  for (guint i = 0; i < component->cards->len; i++)
    if (after->holder[yk_index_list_at(component->cards, i)] == YK_HOLDER_BOARD)
      yk_index_list_add(cards, yk_index_list_at(component->cards, i));
  g_autoptr(YkDecomposition) rest = yk_decomposition_new(after->board, cards, 0, budget);
  while (yk_decomposition_step(rest))
    continue;
  narrow_row(row,
             after->score + work->all_best - (guint64)yk_component_best(component) +
                 yk_decomposition_best(rest),
             after->score + work->upper_bound - (guint64)yk_component_upper_bound(component) +
                 yk_decomposition_upper_bound(rest));
}

/* The pool's one task, which any number of threads may hold at once, is to take the next row. */
static void solve_rows(YkWorkPool *pool, gpointer data) {
  Work *work = data;
  const guint count = work->table->cards->len;
  YkBudget alone = *work->budget;
  alone.threads = 1;
  while (yk_work_pool_take(pool))
    for (guint r; !yk_budget_spent(&alone) && (r = work->next_row++) < count;) {
      if (yk_work_pool_needs_task(pool))
        yk_work_pool_add(pool, work);
      if (!work->table->rows[r].proven)
        solve_row(work, &work->table->rows[r], &alone);
      yk_budget_report(work->budget, (double)++work->rows_done / count);
    }
}

static void solve_table(YkFirstTable *table, const YkPosition *position, const YkBudget *budget) {
  if (yk_budget_spent(budget))
    return;
  g_autoptr(YkIndexList) cards = yk_cards_left(position);
  g_autoptr(YkDecomposition) decomposition =
      yk_decomposition_new(position->board, cards, 0, budget);
  g_autofree guint *component_of = g_new0(guint, yk_board_size(position->board) + 1);
  Work work = {table, position, budget, decomposition, component_of};
  for (guint s = 0; s < decomposition->count; s++) {
    const YkComponent *component = &decomposition->components[s];
    while (decomposition->count > 1 && component->without_base &&
           yk_search_step(component->without_base))
      continue;
    work.all_best += (guint64)yk_component_best(component);
    work.upper_bound += (guint64)yk_component_upper_bound(component);
    for (guint i = 0; i < component->cards->len; i++)
      component_of[yk_index_list_at(component->cards, i)] = s;
  }
  yk_work_pool_run(budget->threads, solve_rows, &work, &work);
}

YkFirstTable *yk_first_table_new(const YkSolution *solution, const YkBudget *budget) {
  const YkPosition *position = yk_solution_position(solution);
  YkFirstTable *table = g_atomic_rc_box_new0(YkFirstTable);
  table->cards = yk_position_legal_picks(position);
  table->rows = g_new0(YkFirstRow, table->cards->len + 1);
  for (guint r = 0; r < table->cards->len; r++) {
    const guint64 card = yk_cards_at(table->cards, r);
    table->rows[r] = (YkFirstRow){card, 0, yk_solution_upper_bound(solution)};
    narrow_row(&table->rows[r], position->score + card, G_MAXUINT64);
  }
  const YkBudget moment = yk_budget_slice(budget, SECONDS_BEFORE_GUESSING);
  solve_table(table, position, &moment);
  guess_rows(table, solution, budget);
  if (!yk_first_table_is_proven(table))
    solve_table(table, position, budget);
  return table;
}

static void table_clear(gpointer data) {
  YkFirstTable *table = data;
  g_array_unref(table->cards);
  g_free(table->rows);
}

void yk_first_table_unref(YkFirstTable *table) {
  g_atomic_rc_box_release_full(table, table_clear);
}

guint yk_first_table_size(const YkFirstTable *table) {
  return table->cards->len;
}

const YkFirstRow *yk_first_table_row(const YkFirstTable *table, guint index) {
  return &table->rows[index];
}

const YkFirstRow *yk_first_table_find(const YkFirstTable *table, guint64 card) {
  const int index = yk_cards_find(table->cards, card);
  return index >= 0 ? &table->rows[index] : NULL;
}

gboolean yk_first_table_is_proven(const YkFirstTable *table) {
  for (guint i = 0; i < table->cards->len; i++)
    if (!table->rows[i].proven)
      return FALSE;
  return TRUE;
}
