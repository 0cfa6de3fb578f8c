/* Times the largest weighing plans. */
#include "model/balance/plan.h"

#include <stdio.h>

static gboolean finds_every_ball(const YkWeighingPlan *plan, const YkNotebook *notebook) {
  for (guint i = 0; i < yk_notebook_cases(notebook); i++) {
    const YkOddBall odd = yk_notebook_case(notebook, i);
    const YkWeighingPlan *step = plan;
    while (step->cases > 1)
      step = step->after[yk_pans_tilt(&step->pans, odd)];
    if (step->odd.ball != odd.ball || step->odd.heavy != odd.heavy)
      return FALSE;
  }
  return TRUE;
}

int main(void) {
  gboolean all_right = TRUE;
  for (int unknown = FALSE; unknown <= TRUE; unknown++) {
    const YkNotebook notebook = yk_notebook_new(YK_MAX_BALLS, unknown);
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(YkWeighingPlan) plan = yk_weighing_plan_new(&notebook);
    const double seconds = g_timer_elapsed(timer, NULL);
    const gboolean right = finds_every_ball(plan, &notebook);
    printf("%d balls, %-18s %u weighings in %.4f s (target 0.1 s)%s\n", YK_MAX_BALLS,
           unknown ? "heavier or lighter" : "one heavier", plan->weighings, seconds,
           right ? "" : " WRONG");
    all_right &= right;
  }
  return !all_right;
}
