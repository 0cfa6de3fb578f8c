/* Optimal weighing plans. */
#pragma once

#include "model/balance/notebook.h"

/* A weighing after which the fewest are left to do, whatever it shows. `notebook` is solvable and
 * has more than one case. The caller clears the pans. */
YkPans yk_best_weighing(const YkNotebook *notebook);

typedef struct YkWeighingPlan YkWeighingPlan;

/* A ternary tree. A leaf has one case, and its pans' lists are NULL. */
struct YkWeighingPlan {
  guint cases, weighings; /* still possible, and still to do at worst */
  YkPans pans;
  YkWeighingPlan *after[YK_TILTS]; /* NULL for a tilt that cannot happen */
  YkOddBall odd;                   /* of a leaf */
};

/* NULL if no plan can work. It takes a few milliseconds at most, so it needs no budget. */
YkWeighingPlan *yk_weighing_plan_new(const YkNotebook *notebook);
void yk_weighing_plan_free(YkWeighingPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkWeighingPlan, yk_weighing_plan_free)
