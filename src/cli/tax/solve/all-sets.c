#include "cli/tax/solve/all-sets.h"

#include "base/error.h"
#include "base/language.h"
#include "cli/progress.h"
#include "cli/tax/solve/budget-option.h"

#define GLANCE_SECONDS 0.5

YkSolution *yk_solve_all_sets(const YkBoard *board, YkBudget *budget, YkFitCheck may_fit,
                              gconstpointer data, GError **error) {
  g_autoptr(YkPosition) start = yk_position_new(board);
  const YkBudget glance = yk_budget_slice(budget, GLANCE_SECONDS);
  g_autoptr(YkSolution) solution =
      may_fit && !yk_budget_option.time_limit ? yk_solve(start, &glance) : NULL;
  g_autoptr(GError) misfit = NULL;
  if (solution && !yk_solution_has_sets(solution) && !may_fit(solution, data, &misfit)) {
    yk_refuse(error,
              _("%s This is judged by the best game found so far; give --time-limit to search on."),
              misfit->message);
    return NULL;
  }
  if (!solution || !yk_solution_has_sets(solution)) {
    g_clear_pointer(&solution, yk_solution_unref);
    yk_progress_begin(budget, _("Finding the best total…"));
    solution = yk_solve(start, budget);
    yk_progress_end();
  }
  if (!yk_solution_has_sets(solution)) {
    yk_fail(error, "%s",
            yk_budget_spent(budget)
                ? _("The time ran out before all the optimal sets of this board were found.")
                : _("The optimal sets could not all be listed in the time and memory allowed."));
    return NULL;
  }
  return !may_fit || may_fit(solution, data, error) ? g_steal_pointer(&solution) : NULL;
}
