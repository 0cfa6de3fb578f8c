#include "ui/balance/views.h"

const YkActivityViews yk_balance_views = {
    .kinds =
        (const YkViewKind[]){
            {"play", .get_type = yk_balance_play_get_type},
            {"plan", .get_type = yk_balance_plan_get_type},
            {NULL},
        },
};
