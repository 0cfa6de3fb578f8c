#include "figure/tax/tasks.h"

#include "base/language.h"
#include "model/tax/game.h"

#include <math.h>

#define SECONDS 60

/* For an exact count of the orders that nobody has asked for. */
#define AUTOMATIC_COUNT_SECONDS 3
#define AUTOMATIC_COUNT_BYTES ((gsize)200 << 20)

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
  if (input->persistent)
    return yk_orders_count(input->earlier, budget);
  YkBudget modest = *budget;
  modest.memory = MIN(modest.memory, AUTOMATIC_COUNT_BYTES);
  return yk_orders_count_within(input->earlier, &modest, AUTOMATIC_COUNT_SECONDS);
}

/* No time helps a count that the memory cannot hold. */
static gboolean is_counted(gconstpointer orders) {
  return yk_orders_is_exact(orders) ||
         (yk_orders_estimate(orders) &&
          yk_orders_exact_cost(orders).bytes > (double)yk_budget(0).memory);
}

/* The time is rounded up, and no finer than it is known. */
static char *offer_count(gconstpointer orders) {
  const double seconds = yk_orders_exact_cost(orders).seconds;
  if (seconds == 0)
    return g_strdup(_("Count Exactly"));
  if (seconds > 90)
    return g_strdup_printf(_("Count Exactly (about %.0f min)"), ceil(seconds / 60));
  const double step = seconds > 20 ? 10 : 5;
  return g_strdup_printf(_("Count Exactly (about %.0f s)"), step * ceil(seconds / step));
}

const YkTask yk_orders_task = {
    .doing = N_("Counting the orders…"),
    .work = count,
    .free = (GDestroyNotify)yk_orders_unref,
    .seconds = SECONDS,
    .after = &yk_solution_task,
    .is_final = is_counted,
    .offer = offer_count,
};
