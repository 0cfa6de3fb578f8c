#include "model/tax/solver/first-table.h"

#include "model/tax/solver/division.h"

struct YkFirstTable {
  YkCards *cards;
  YkFirstRow *rows;
};

YkFirstTable *yk_first_table_new(const YkSolution *solution, const YkBudget *budget) {
  const YkPosition *position = yk_solution_position(solution);
  YkFirstTable *table = g_atomic_rc_box_new0(YkFirstTable);
  table->cards = yk_position_legal_picks(position);
  table->rows = g_new0(YkFirstRow, table->cards->len);
  for (guint i = 0; i < table->cards->len; i++) {
    YkFirstRow *row = &table->rows[i];
    const guint64 card = yk_cards_at(table->cards, i);
    *row = (YkFirstRow){card, position->score + card, yk_solution_upper_bound(solution)};
    if (yk_budget_spent(budget))
      continue;
    g_autoptr(YkPosition) after = yk_position_copy(position);
    yk_position_pick(after, card, NULL);
    g_autoptr(YkDivision) division = yk_division_new(after, 0, budget);
    while (yk_division_step(division))
      continue;
    row->best = yk_division_best(division);
    row->upper_bound = MIN(row->upper_bound, yk_division_upper_bound(division));
    row->proven = row->best == row->upper_bound;
    yk_budget_report(budget, (i + 1.0) / table->cards->len);
  }
  return table;
}

YkFirstTable *yk_first_table_ref(const YkFirstTable *table) {
  return g_atomic_rc_box_acquire((YkFirstTable *)table);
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
