#include "base/budget.h"

static gint64 deadline_after(double seconds) {
  const double century = 100.0 * 365 * 24 * 3600;
  return g_get_monotonic_time() + (gint64)(MIN(seconds, century) * G_USEC_PER_SEC);
}

YkBudget yk_budget(double seconds) {
  return (YkBudget){
      .deadline = deadline_after(seconds),
      .threads = g_get_num_processors(),
      .memory = (gsize)1 << 30,
  };
}

YkBudget yk_budget_slice(const YkBudget *budget, double seconds) {
  gint64 deadline = deadline_after(seconds);
  return (YkBudget){
      .cancellable = budget->cancellable,
      .deadline = MIN(budget->deadline, deadline),
      .threads = budget->threads,
      .memory = budget->memory,
  };
}

gboolean yk_budget_spent(const YkBudget *budget) {
  return budget && (g_cancellable_is_cancelled(budget->cancellable) ||
                    g_get_monotonic_time() >= budget->deadline);
}

void yk_budget_report(const YkBudget *budget, double fraction) {
  if (budget->report)
    budget->report(budget->listener, fraction);
}
