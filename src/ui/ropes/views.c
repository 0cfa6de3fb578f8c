#include "ui/ropes/views.h"

#include "base/language.h"

const YkActivityViews yk_ropes_views = {
    .kinds =
        (const YkViewKind[]){
            {"play", N_("Burn Ropes"), yk_ropes_play_get_type},
            {"plan", N_("Plan"), yk_ropes_plan_get_type},
            {"times", N_("All Times"), yk_ropes_times_get_type},
            {NULL},
        },
};
