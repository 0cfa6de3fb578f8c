#include "ui/tax/explain/views.h"
#include "base/language.h"
#include "ui/tax/build/build-view.h"
#include "ui/tax/orders/orders-view.h"
#include "ui/tax/play/play-view.h"
#include "ui/tax/proof/views.h"
#include "ui/tax/sheets/sheets-view.h"

static const YkViewKind kinds[] = {
    {"build", N_("Build"), yk_build_view_get_type},
    {"play", NULL, yk_play_view_get_type},
    {"scoreboard", NULL, yk_scoreboard_view_get_type, N_("Class")},
    {"vote", NULL, yk_vote_view_get_type, N_("Class")},
    {"review", NULL, yk_review_view_get_type, N_("Class")},
    {"table", NULL, yk_table_view_get_type, N_("Explain")},
    {"strategies", NULL, yk_strategy_view_get_type, N_("Explain")},
    {"rules", .tab = N_("Explain")},
    {"why", NULL, yk_why_view_get_type, N_("Proof")},
    {"boxes", NULL, yk_why_view_get_type, N_("Proof")},
    {"build-proof", NULL, yk_own_proof_view_get_type, N_("Proof")},
    {"what-if", NULL, yk_what_if_view_get_type, N_("Proof")},
    {"tree", NULL, yk_orders_view_get_type, N_("Orders")},
    {"map", NULL, yk_orders_view_get_type, N_("Orders")},
    {"before", NULL, yk_orders_view_get_type, N_("Orders")},
    {"list", NULL, yk_orders_view_get_type, N_("Orders")},
    {"sheets", N_("The Game"), yk_sheets_view_get_type, N_("Sheets"), .unprojected = TRUE},
    {"mark", N_("Marking"), yk_mark_view_get_type, N_("Sheets"), .unprojected = TRUE},
    {NULL},
};

const YkActivityViews yk_tax_views = {kinds, .opening = 1};
