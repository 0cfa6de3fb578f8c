/* A weighing plan as a ternary tree that opens branch by branch. */
#pragma once

#include "draw/scene.h"
#include "model/balance/plan.h"

/* Which weighings show their outcomes: those less than `depth` deep, unless flipped. */
typedef struct {
  guint depth;
  GHashTable *flipped; /* of ids, as GUINT_TO_POINTER(); may be NULL */
} YkPlanOpening;

/* The depth to which a plan is open at first: all of it, if it can be read on one screen. */
guint yk_balance_plan_first_depth(const YkWeighingPlan *plan);

/* The id of the item that `tilt` leads to from the weighing `id`. */
guint yk_balance_plan_id_after(guint id, YkTilt tilt);

/* Each weighing is a toggle. The caller frees the scene. */
YkScene *yk_balance_plan_scene(const YkWeighingPlan *plan, YkPlanOpening opening);
