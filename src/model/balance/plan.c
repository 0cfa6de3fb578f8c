#include "model/balance/plan.h"

/* Puts the first `left` balls under `suspicion` on the left pan, and the next `right` opposite. */
static void load(YkPans *pans, const YkNotebook *notebook, YkSuspicion suspicion, guint left,
                 guint right) {
  for (guint ball = 1; left + right > 0; ball++) {
    if (notebook->suspicion[ball] != suspicion)
      continue;
    yk_cards_add(left > 0 ? pans->left : pans->right, ball);
    if (left > 0)
      left--;
    else
      right--;
  }
}

/* No weighing has tilted yet, so each suspect is two cases, and a third of them stay off. */
static void load_untried(YkPans *pans, const YkNotebook *notebook) {
  const guint suspects = notebook->count[YK_BALL_MAYBE_EITHER];
  if (notebook->count[YK_BALL_NORMAL] == 0) {
    load(pans, notebook, YK_BALL_MAYBE_EITHER, (suspects + 1) / 3, (suspects + 1) / 3);
    return;
  }
  const guint weighed = suspects - suspects / 3;
  load(pans, notebook, YK_BALL_MAYBE_EITHER, weighed - weighed / 2, weighed / 2);
  load(pans, notebook, YK_BALL_NORMAL, 0, weighed % 2);
}

/* Each suspect is one case. With the pans alike, either tilt leaves as many as one pan holds. */
static void load_marked(YkPans *pans, const YkNotebook *notebook) {
  const guint heavy = notebook->count[YK_BALL_MAYBE_HEAVY];
  const guint light = notebook->count[YK_BALL_MAYBE_LIGHT];
  if (heavy == 1 && light == 1) {
    load(pans, notebook, YK_BALL_MAYBE_HEAVY, 1, 0);
    load(pans, notebook, YK_BALL_NORMAL, 0, 1);
    return;
  }
  const guint third = (heavy + light + 1) / 3, heavy_pairs = MIN(third, heavy / 2);
  load(pans, notebook, YK_BALL_MAYBE_HEAVY, heavy_pairs, heavy_pairs);
  load(pans, notebook, YK_BALL_MAYBE_LIGHT, third - heavy_pairs, third - heavy_pairs);
}

YkPans yk_best_weighing(const YkNotebook *notebook) {
  YkPans pans = yk_pans_new();
  /* The first tilt marks or clears every ball, so the two kinds of suspect never mix. */
  if (notebook->count[YK_BALL_MAYBE_EITHER] > 0)
    load_untried(&pans, notebook);
  else
    load_marked(&pans, notebook);
  yk_cards_sort(pans.left);
  yk_cards_sort(pans.right);
  return pans;
}

YkWeighingPlan *yk_weighing_plan_new(const YkNotebook *notebook) {
  const guint cases = yk_notebook_cases(notebook);
  const guint weighings = yk_notebook_weighings_needed(notebook);
  if (cases == 0 || weighings == YK_UNSOLVABLE)
    return NULL;
  YkWeighingPlan *plan = g_new(YkWeighingPlan, 1);
  *plan = (YkWeighingPlan){cases, weighings};
  if (cases == 1) {
    plan->odd = yk_notebook_case(notebook, 0);
    return plan;
  }
  plan->pans = yk_best_weighing(notebook);
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++) {
    const YkNotebook after = yk_notebook_after(notebook, &plan->pans, tilt);
    plan->after[tilt] = yk_weighing_plan_new(&after);
  }
  return plan;
}

void yk_weighing_plan_free(YkWeighingPlan *plan) {
  if (!plan)
    return;
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++)
    yk_weighing_plan_free(plan->after[tilt]);
  yk_pans_clear(&plan->pans);
  g_free(plan);
}
