#include "cli/tax/solve/budget-option.h"

#include "base/error.h"
#include "cli/number-option.h"

#define DEFAULT_SECONDS 60
#define MOST_THREADS 256

YkBudgetOption yk_budget_option;

static gboolean read_seconds(const char *text, double *seconds, GError **error) {
  char *end;
  *seconds = g_ascii_strtod(text, &end);
  if (end > text && *end == '\0' && *seconds >= 0)
    return TRUE;
  return yk_refuse(
      error, _("The time limit must be a number of seconds, such as 10 or 0.5, not “%s”."), text);
}

gboolean yk_budget_option_read(YkBudget *budget, GError **error) {
  double seconds = DEFAULT_SECONDS;
  if (yk_budget_option.time_limit && !read_seconds(yk_budget_option.time_limit, &seconds, error))
    return FALSE;
  *budget = yk_budget(seconds);
  guint64 threads = budget->threads;
  if (!yk_number_option_read("--threads", yk_budget_option.threads, 1, MOST_THREADS, &threads,
                             error))
    return FALSE;
  budget->threads = (guint)threads;
  return TRUE;
}
