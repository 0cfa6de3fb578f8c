/* The way to measure a target with the fewest ropes, or the proof that there is none. */
#pragma once

#include "base/budget.h"
#include "model/ropes/burn-state.h"

typedef enum {
  YK_ROPES_POSSIBLE,
  YK_ROPES_TOO_LONG,  /* longer than all the ropes, one after another */
  YK_ROPES_TOO_FINE,  /* no whole number of ticks, as every measurable time is */
  YK_ROPES_EXHAUSTED, /* every way was tried */
} YkRopeVerdict;

/* Two lightings and a run for each rope, and the stopwatch. */
#define YK_MAX_PLAN_MOVES (3 * YK_MAX_ROPES + 2)

/* A plain value. All but the verdict is zero unless the target is possible. */
typedef struct {
  YkRopeVerdict verdict;
  guint ropes;
  YkBurnMove moves[YK_MAX_PLAN_MOVES]; /* at each moment: lightings by rope, then the stopwatch */
  guint move_count;
} YkRopePlan;

/* Of the plans with the fewest ropes, finds one that ends soonest. FALSE, with the reason, only if
 * the budget runs out. */
gboolean yk_rope_plan_find(const YkRopeSet *set, const mpq_t target, const YkBudget *budget,
                           YkRopePlan *plan, GError **error);

/* The ropes after the first `moves` moves of the plan. */
YkBurnState yk_rope_plan_replay(const YkRopePlan *plan, const YkRopeSet *set, guint moves);
