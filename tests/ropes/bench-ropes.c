/* Times the list of all measurable times, and the slowest plan: the proof that there is none. */
#include "model/ropes/plan.h"
#include "model/ropes/times.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

typedef struct {
  const char *name, *ropes;
  guint times;    /* as published (OEIS A287012), or 0 */
  double seconds; /* the target, or 0 for ropes that only stand at a limit */
} Case;

/* Unequal times with no small relation between them measure the most. Memory is a peak, so the
 * cases rise in size. */
#define A "1000000007 "
#define B "1131370871 "
#define C "1259921063 "
#define D "1414213573 "
static const Case cases[] = {
    {"6 equal", A A A A A A, 174, 0.05},
    {"9 equal", A A A A A A A A A, 1837, 2},
    {"11 equal", A A A A A A A A A A A, 8513},
    {"8 and 1", A A A A A A A A D},
    {"4 and 4", A A A A D D D D},
    {"3, 2, 1 and 1", A A A B B C D},
    {"6 unequal", A B C D "1587401059 1732050821", 0, 5},
};

static void count_report(gpointer reports, double fraction) {
  ++*(guint *)reports;
}

/* Some number of ticks that the list does not hold, near its end so that no search ends early. */
static YkTicks missing_time(const YkRopeTimes *times) {
  guint index = times->count - 1;
  while (times->at[index - 1].ticks == times->at[index].ticks - 1)
    index--;
  return times->at[index].ticks - 1;
}

static gboolean measure(const Case *trial) {
  g_autoptr(YkRopeSet) set = yk_rope_set_read(trial->ropes, NULL);
  guint reports = 0;
  YkBudget budget = yk_budget(INFINITY);
  budget.report = count_report;
  budget.listener = &reports;
  g_autoptr(GTimer) timer = g_timer_new();
  g_autoptr(YkRopeTimes) times = yk_rope_times_find(set, &budget, NULL);
  const double listing = g_timer_elapsed(timer, NULL);

  mpq_t target;
  mpq_init(target);
  yk_rope_set_to_minutes(set, missing_time(times), target);
  YkRopePlan plan;
  g_timer_start(timer);
  const gboolean refuted =
      yk_rope_plan_find(set, target, &budget, &plan, NULL) && plan.verdict == YK_ROPES_EXHAUSTED;
  const double proving = g_timer_elapsed(timer, NULL);
  mpq_clear(target);

  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  printf("%-14s %8u times in %6.3f s, no plan in %6.3f s, %4u reports, peak %3ld MB", trial->name,
         times->count, listing, proving, reports, usage.ru_maxrss / 1024);
  if (trial->seconds > 0)
    printf(" (target %g s, 500 MB)", trial->seconds);
  const gboolean right = refuted && (trial->times == 0 || trial->times == times->count);
  puts(right ? "" : " WRONG");
  return right;
}

int main(void) {
  gboolean right = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    right &= measure(&cases[i]);
  return !right;
}
