#include "ui/balance/views.h"

#include "base/language.h"

const YkActivityViews yk_balance_views = {
    .kinds =
        (const YkViewKind[]){
            {"play", N_("Find the Ball"), yk_balance_play_get_type},
            {"plan", N_("Plan"), yk_balance_plan_get_type},
            {NULL},
        },
};
