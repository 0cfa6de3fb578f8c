/* What the views of the balance add to its figures. */
#pragma once

#include "draw/balance/plan-scene.h"
#include "figure/figure.h"
#include "model/balance/words.h"

/* The first weighing, and then each level of the plan from `start`. */
guint yk_balance_plan_reveal_count(const YkNotebook *start);

/* `flipped` is as in YkFolds. */
YkScene *yk_balance_plan_figure_scene(const YkFigureState *state, const YkNotebook *start,
                                      YkCards *flipped, YkRect room);
