/* A weighing plan as a ternary tree that opens branch by branch. The caller frees each scene. */
#pragma once

#include "draw/scene.h"
#include "model/balance/plan.h"
#include "model/folds.h"

/* The depth to which a plan is open at first: all of it, if it can be read on one screen. */
guint yk_balance_plan_first_depth(const YkWeighingPlan *plan);

/* Each weighing is a toggle. Under a `task`, the tree has only blanks, for a pupil to fill in. */
YkScene *yk_balance_plan_scene(const YkWeighingPlan *plan, YkFolds folds, const char *task);

/* A balance with a blank for the plan, under a heading. */
YkScene *yk_balance_question_scene(const char *heading, gboolean paper, YkRect room);
