#include "model/tax/orders/orders.h"
#include "base/error.h"
#include "base/text/number-text.h"
#include "cli/command.h"
#include "cli/number-option.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tax/board-option.h"
#include "cli/tax/solve/all-sets.h"
#include "cli/tax/solve/budget-option.h"
#include "model/tax/orders/order-text.h"
#include "model/tax/orders/orders-csv.h"

#include <signal.h>
#include <stdio.h>

/* 4,999 picks in any order make 16,322 digits. */
#define MOST_DIGITS 20000

/* Up to here it is quick to step to the order, and that needs no count. */
#define MOST_STEPS 100000

#define BLOCK_BYTES 65536

static char *from_text, *limit_text;
static gboolean csv;

static gboolean read_range(mpz_ptr from, guint64 *limit, GError **error) {
  if (csv && yk_output_json)
    return yk_refuse(error, _("Give --csv or --json, not both."));
  if (from_text && !yk_number_read_big(from_text, MOST_DIGITS, from, error)) {
    g_prefix_error(error, "--from: ");
    return FALSE;
  }
  if (mpz_sgn(from) == 0)
    return yk_refuse(error, _("The orders are numbered from 1, so --from cannot be 0."));
  return yk_number_option_read("--limit", limit_text, 0, G_MAXUINT64, limit, error);
}

static gboolean may_fit(const YkSolution *solution, gconstpointer limit, GError **error) {
  return yk_orders_csv_may_fit(solution, *(const guint64 *)limit, error);
}

/* Takes `total`. */
static YkOrderIter *refuse_past_the_last(char *total, GError **error) {
  yk_refuse(error, _("--from is past the last optimal order, which is number %s."), total);
  g_free(total);
  return NULL;
}

static YkOrderIter *fail_to_reach(GError **error) {
  yk_fail(error, _("The time ran out before the first order to list was reached."));
  return NULL;
}

static YkOrderIter *step_to(const YkSolution *solution, guint64 from, const YkBudget *budget,
                            GError **error) {
  g_autoptr(YkOrderIter) iter = yk_order_iter_new(solution, NULL, budget, error);
  if (!iter)
    return NULL;
  for (guint64 number = 1; number <= from; number++) {
    if (number % 64 == 0 && yk_budget_spent(budget))
      return fail_to_reach(error);
    if (!yk_order_iter_next(iter))
      return refuse_past_the_last(yk_number_text(number - 1), error);
  }
  yk_order_iter_repeat(iter);
  return g_steal_pointer(&iter);
}

static YkOrderIter *jump_to(const YkSolution *solution, mpz_srcptr from, YkBudget *budget,
                            GError **error) {
  yk_progress_begin(budget, _("Counting the orders…"));
  g_autoptr(YkOrders) orders = yk_orders_count(solution, budget);
  if (!yk_orders_is_exact(orders)) {
    g_autofree char *most = yk_number_text(MOST_STEPS);
    yk_fail(error,
            _("The optimal orders could not be counted exactly in the time and memory allowed, so "
              "--from can be at most %s."),
            most);
    return NULL;
  }
  if (mpz_cmp(from, yk_orders_total(orders)) > 0)
    return refuse_past_the_last(yk_number_text_big(yk_orders_total(orders)), error);
  mpz_t rank;
  mpz_init(rank);
  mpz_sub_ui(rank, from, 1);
  g_autoptr(YkCards) order = yk_orders_nth(orders, rank, budget);
  mpz_clear(rank);
  return order ? yk_order_iter_new(solution, order, budget, error) : fail_to_reach(error);
}

static gboolean write_out(GString *block) {
  gboolean written = fwrite(block->str, 1, block->len, stdout) == block->len;
  g_string_truncate(block, 0);
  return written;
}

/* The JSON is written by hand, as it may never end. A failed write is for main() to report. */
static void stream(YkOrderIter *iter, guint64 limit) {
  g_autoptr(YkOrderText) text = yk_order_text_new(yk_output_json ? ',' : ' ');
  g_autoptr(GString) block = g_string_new(yk_output_json ? "{\"orders\":[" : "");
  const YkCards *order;
  for (guint64 count = 0; count < limit && (order = yk_order_iter_next(iter)); count++) {
    if (yk_output_json)
      g_string_append(block, count == 0 ? "[" : ",[");
    yk_order_text_append(text, order, yk_order_iter_kept(iter), block);
    g_string_append_c(block, yk_output_json ? ']' : '\n');
    if (block->len >= BLOCK_BYTES && !write_out(block))
      return;
  }
  g_string_append(block, yk_output_json ? "]}\n" : "");
  write_out(block);
}

static gboolean print_csv(YkOrderIter *iter, guint64 limit, GError **error) {
  g_autoptr(GBytes) table = yk_orders_csv(iter, limit, error);
  if (table)
    (void)fwrite(g_bytes_get_data(table, NULL), 1, g_bytes_get_size(table), stdout);
  return table != NULL;
}

static gboolean list(const YkBoard *board, mpz_srcptr from, guint64 limit, GError **error) {
  YkBudget budget;
  if (!yk_budget_option_read(&budget, error))
    return FALSE;
  g_autoptr(YkSolution) solution =
      yk_solve_all_sets(board, &budget, csv && !from_text ? may_fit : NULL, &limit, error);
  if (!solution)
    return FALSE;
  g_autoptr(YkOrderIter) iter = mpz_cmp_ui(from, MOST_STEPS) <= 0
                                    ? step_to(solution, mpz_get_ui(from), &budget, error)
                                    : jump_to(solution, from, &budget, error);
  yk_progress_end();
  if (!iter)
    return FALSE;
  (void)signal(SIGPIPE, SIG_IGN);
  if (csv)
    return print_csv(iter, limit, error);
  stream(iter, limit);
  return TRUE;
}

static gboolean run(char **arguments, GError **error) {
  g_autoptr(YkBoard) board = yk_board_option_read(arguments, error);
  guint64 limit = G_MAXUINT64;
  mpz_t from;
  mpz_init_set_ui(from, 1);
  gboolean done = board && read_range(from, &limit, error) && list(board, from, limit, error);
  mpz_clear(from);
  return done;
}

static const GOptionEntry options[] = {
    YK_BOARD_OPTION_ENTRIES,
    {"from", 0, 0, G_OPTION_ARG_FILENAME, &from_text,
     N_("Begin with this order; the first is number 1"), "K"},
    {"limit", 0, 0, G_OPTION_ARG_FILENAME, &limit_text, N_("List at most this many orders"), "N"},
    {"csv", 0, 0, G_OPTION_ARG_NONE, &csv, N_("Print a table for a spreadsheet")},
    YK_BUDGET_OPTION_ENTRIES,
    {NULL},
};

const YkCommand yk_orders_command = {
    .name = "orders",
    .arguments = N_("BOARD"),
    .summary = N_("List the optimal orders of a Tax Collector board"),
    .examples = "yaksu-cli orders 1-12\n"
                "yaksu-cli orders 1-100 --from 10^20 --limit 5\n"
                "yaksu-cli orders 1-30 --csv > orders.csv",
    .options = options,
    .run = run,
};
