/* What the views of the ropes add to their figures. */
#pragma once

#include "draw/ropes/scenes.h"
#include "figure/figure.h"

/* A plan, played out. */
typedef struct {
  YkBurnState burn; /* at its end */
  guint count;      /* 0 if there is no plan, or none is known yet */
  YkTicks moments[YK_MAX_ROPES + 1];
} YkPlanSteps;

YkPlanSteps yk_ropes_plan_steps(const YkFigureState *state);

/* `frame` is on the way to the last step revealed, or NULL for at it. */
YkScene *yk_ropes_plan_figure_scene(const YkFigureState *state, const YkBurnFrame *frame,
                                    YkRect room);

/* NULL until they are known. */
const YkRopeTimes *yk_ropes_times(const YkFigureState *state);

/* Shows the screenful that has the `index` and `only_from_start` of `wanted`. */
YkScene *yk_ropes_times_figure_scene(const YkFigureState *state, YkScreenful wanted, YkRect room);
