#include "ui/tax/explain/views.h"
#include "base/language.h"
#include "model/tax/game.h"
#include "model/tax/proof/argument/argument.h"
#include "ui/tax/build/build-view.h"
#include "ui/tax/orders/orders-view.h"
#include "ui/tax/play-view.h"
#include "ui/tax/proof/views.h"
#include "ui/tax/sheets/sheets-view.h"

static gboolean has_chains(const YkPage *page) {
  g_autoptr(YkChains) chains = yk_chains_find(yk_board_cards(yk_tax_board(page)), NULL);
  return chains != NULL;
}

/* On any other board, Why tells the boxes itself. */
static gboolean has_argument(const YkPage *page) {
  return yk_argument_fits(yk_tax_board(page));
}

static const YkViewKind kinds[] = {
    {"build", N_("Build"), yk_build_view_get_type},
    {"play", NULL, yk_play_view_get_type},
    {"scoreboard", NULL, yk_scoreboard_view_get_type, N_("Class")},
    {"vote", NULL, yk_vote_view_get_type, N_("Class")},
    {"review", NULL, yk_review_view_get_type, N_("Class")},
    {"table", NULL, yk_table_view_get_type, N_("Explain")},
    {"strategies", NULL, yk_strategy_view_get_type, N_("Explain")},
    {"rules", .tab = N_("Explain"), .suits = has_chains},
    {"why", NULL, yk_why_view_get_type, N_("Proof")},
    {"boxes", NULL, yk_why_view_get_type, N_("Proof"), .suits = has_argument},
    {"build-proof", NULL, yk_own_proof_view_get_type, N_("Proof")},
    {"what-if", NULL, yk_what_if_view_get_type, N_("Proof")},
    {"tree", NULL, yk_orders_view_get_type, N_("Orders")},
    {"map", NULL, yk_orders_view_get_type, N_("Orders")},
    {"before", NULL, yk_orders_view_get_type, N_("Orders")},
    {"list", NULL, yk_orders_view_get_type, N_("Orders")},
    {"sheets", N_("Game Sheets"), yk_sheets_view_get_type, N_("Sheets"), .unprojected = TRUE},
    {"mark", N_("Marking"), yk_mark_view_get_type, N_("Sheets"), .unprojected = TRUE},
    {NULL},
};

const YkActivityViews yk_tax_views = {kinds, .opening = 1};
