#include "base/language.h"
#include "ui/tax/build/build-view.h"
#include "ui/tax/explain/slides.h"
#include "ui/tax/orders/orders-view.h"
#include "ui/tax/play/play-view.h"
#include "ui/tax/sheets/sheets-view.h"

static const YkViewKind kinds[] = {
    {"build", N_("Build"), yk_build_view_get_type},
    {"play", N_("Play"), yk_play_view_get_type},
    {"tree", NULL, yk_orders_view_get_type, N_("Orders")},
    {"map", NULL, yk_orders_view_get_type, N_("Orders")},
    {"before", NULL, yk_orders_view_get_type, N_("Orders")},
    {"list", NULL, yk_orders_view_get_type, N_("Orders")},
    {"table", N_("First cards"), yk_table_slide_get_type, N_("Explain")},
    {"why", N_("Why"), yk_why_slide_get_type, N_("Explain")},
    {"strategies", N_("Strategies"), yk_strategy_slide_get_type, N_("Explain")},
    {"rules", N_("Two rules"), yk_rules_slide_get_type, N_("Explain")},
    {"review", N_("Review"), yk_review_slide_get_type, N_("Explain")},
    {"sheets", N_("This Board"), yk_sheets_view_get_type, N_("Sheets"), .unprojected = TRUE},
    {NULL},
};

const YkActivityViews yk_tax_views = {kinds, .opening = 1};
