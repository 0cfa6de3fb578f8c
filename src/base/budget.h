/* What a solver may spend, and its line back to whoever waits for it. */
#pragma once

#include <gio/gio.h>

typedef struct YkBudget YkBudget;

struct YkBudget {
  GCancellable *cancellable; /* borrowed; may be NULL */
  gint64 deadline;           /* on g_get_monotonic_time()'s clock */
  guint threads;             /* at least 1 */
  gsize memory;              /* bytes */

  /* Set by whoever waits; either may be NULL. Both are called from the solver's threads. */
  void (*report)(gpointer listener, double fraction);
  void (*publish)(gpointer listener, gpointer result);
  gpointer listener;
};

/* Runs for `seconds` from now (INFINITY for no limit), on every core, in 1 GB. */
YkBudget yk_budget(double seconds);

/* The same budget, ending within `seconds` from now, with nobody listening. */
YkBudget yk_budget_slice(const YkBudget *budget, double seconds);

/* TRUE once cancelled or out of time. Reads the clock, so call it about once a millisecond.
 * A NULL budget is never spent. */
gboolean yk_budget_spent(const YkBudget *budget);

/* How far the work is, from 0 to 1. */
void yk_budget_report(const YkBudget *budget, double fraction);
