#include "ui/ropes/views.h"

const YkActivityViews yk_ropes_views = {
    .kinds =
        (const YkViewKind[]){
            {"play", .get_type = yk_ropes_play_get_type},
            {"plan", .get_type = yk_ropes_plan_get_type},
            {"times", .get_type = yk_ropes_times_view_get_type},
            {NULL},
        },
};
