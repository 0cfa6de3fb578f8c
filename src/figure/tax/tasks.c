#include "figure/tax/tasks.h"

#include "base/language.h"
#include "model/tax/game.h"

#define SECONDS 60

char *yk_board_key(const YkPage *page) {
  g_autoptr(YkCards) cards = yk_tax_cards(page);
  g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)cards->data,
                                                     cards->len * sizeof(guint64));
  return g_strdup_printf("%s %d", sum, yk_board_rule(yk_tax_board(page)));
}

static gpointer solve(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  g_autoptr(YkPosition) start = yk_position_new(yk_tax_board(input->page));
  return yk_solve(start, budget);
}

static gboolean is_solved(gconstpointer solution) {
  return yk_solution_has_sets(solution);
}

const YkTask yk_solution_task = {
    .doing = N_("Finding the best total…"),
    .key = yk_board_key,
    .work = solve,
    .free = (GDestroyNotify)yk_solution_unref,
    .seconds = SECONDS,
    .is_final = is_solved,
};

GVariant *yk_picks_argument(const YkCards *picks) {
  return g_variant_new_fixed_array(G_VARIANT_TYPE_UINT64, picks->data, picks->len, sizeof(guint64));
}

static gpointer solve_after(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  gsize count = 0;
  const guint64 *cards = g_variant_get_fixed_array(input->argument, &count, sizeof(guint64));
  g_autoptr(YkCards) picks = yk_cards_new_from(cards, (guint)count);
  g_autoptr(YkPosition) position = yk_position_new_after(yk_tax_board(input->page), picks, error);
  return position ? yk_solve(position, budget) : NULL;
}

const YkTask yk_best_after_task = {
    .doing = N_("Finding the best picks…"),
    .key = yk_board_key,
    .work = solve_after,
    .free = (GDestroyNotify)yk_solution_unref,
    .seconds = SECONDS,
};

static gpointer tabulate(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  return yk_first_table_new(input->earlier, budget);
}

static gboolean is_tabulated(gconstpointer table) {
  return yk_first_table_is_proven(table);
}

const YkTask yk_first_table_task = {
    .doing = N_("Trying each first card…"),
    .work = tabulate,
    .free = (GDestroyNotify)yk_first_table_unref,
    .seconds = SECONDS,
    .after = &yk_solution_task,
    .is_final = is_tabulated,
};

static gpointer count(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  return yk_orders_count(input->earlier, budget);
}

static gboolean is_counted(gconstpointer orders) {
  return yk_orders_is_exact(orders);
}

const YkTask yk_orders_task = {
    .doing = N_("Counting the orders…"),
    .work = count,
    .free = (GDestroyNotify)yk_orders_unref,
    .seconds = SECONDS,
    .after = &yk_solution_task,
    .is_final = is_counted,
};
