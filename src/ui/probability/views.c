#include "ui/probability/views.h"

#include "base/language.h"

static const YkViewKind kinds[] = {
    {"events", NULL, yk_events_view_get_type},
    {"cases", NULL, yk_diagram_view_get_type},
    {"diagram", NULL, yk_diagram_view_get_type},
    {"formulas", .tab = N_("Formulas")},
    {"independence", .tab = N_("Formulas")},
    {"draws", NULL, yk_draws_view_get_type},
    {NULL},
};

const YkActivityViews yk_probability_views = {kinds, .opening = 2};
