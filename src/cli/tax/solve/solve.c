#include "base/text/card-text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tax/board-option.h"
#include "cli/tax/solve/answer.h"
#include "cli/tax/solve/budget-option.h"

static char *after;
static gboolean first, no_count;

static YkPosition *read_position(char **arguments, GError **error) {
  g_autoptr(YkBoard) board = yk_board_option_read(arguments, error);
  if (!board)
    return NULL;
  g_autoptr(YkCards) picks = after ? yk_card_text_read_order(after, error) : yk_cards_new();
  return picks ? yk_position_new_after(board, picks, error) : NULL;
}

/* Leaves the count a share of the time, so that it can at least give an estimate. */
static YkFirstTable *solve_table(const YkSolution *solution, const YkBudget *budget) {
  YkBudget share = *budget;
  if (!no_count && yk_solution_has_sets(solution))
    share.deadline -= (budget->deadline - g_get_monotonic_time()) / 10;
  yk_progress_begin(&share, _("Trying each card…"));
  return yk_first_table_new(solution, &share);
}

static YkOrders *count_orders(const YkSolution *solution, YkBudget *budget) {
  yk_progress_begin(budget, _("Counting the orders…"));
  return yk_orders_count(solution, budget);
}

static gboolean run(char **arguments, GError **error) {
  YkBudget budget;
  g_autoptr(YkPosition) position = read_position(arguments, error);
  if (!position || !yk_budget_option_read(&budget, error))
    return FALSE;
  yk_progress_begin(&budget, _("Finding the best total…"));
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  g_autoptr(YkFirstTable) table = first ? solve_table(solution, &budget) : NULL;
  g_autoptr(YkOrders) orders = no_count ? NULL : count_orders(solution, &budget);
  yk_progress_end();
  const YkSolveAnswer answer = {solution, table, orders};
  (yk_output_json ? yk_solve_answer_print_json : yk_solve_answer_print_text)(&answer);
  return TRUE;
}

static const GOptionEntry options[] = {
    YK_BOARD_OPTION_ENTRIES,
    {"after", 0, 0, G_OPTION_ARG_FILENAME, &after,
     N_("Consider only games that begin with these picks"), N_("MOVES")},
    {"first", 0, 0, G_OPTION_ARG_NONE, &first, N_("Also give the best total after each next pick")},
    {"no-count", 0, 0, G_OPTION_ARG_NONE, &no_count, N_("Do not count the optimal orders")},
    YK_BUDGET_OPTION_ENTRIES,
    {NULL},
};

const YkCommand yk_solve_command = {
    .name = "solve",
    .arguments = N_("BOARD"),
    .summary = N_("Find the best total of a Tax Collector board, and how to reach it"),
    .examples = "yaksu-cli solve \"1 2 4 8 5 25\" --first\n"
                "yaksu-cli solve 1-30 --after \"29 25\"\n"
                "yaksu-cli solve 1-1000 --no-count --json\n"
                "yaksu-cli solve --file board.csv --time-limit 5",
    .options = options,
    .run = run,
};
