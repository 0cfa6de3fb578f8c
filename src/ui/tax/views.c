#include "base/language.h"
#include "ui/tax/build/build-view.h"
#include "ui/tax/explain/explain-view.h"
#include "ui/tax/orders/orders-view.h"
#include "ui/tax/play/play-view.h"
#include "ui/tax/sheets/sheets-view.h"

static const YkTab tabs[] = {
    {"build", N_("Build"), yk_build_view_get_type},
    {"play", N_("Play"), yk_play_view_get_type},
    {"orders", N_("Orders"), yk_orders_view_get_type, .covered = TRUE},
    {"explain", N_("Explain"), yk_explain_view_get_type, .covered = TRUE},
    {"sheets", N_("Sheets"), yk_sheets_view_get_type},
    {NULL},
};

const YkActivityViews yk_tax_views = {tabs, .opening = 1};
