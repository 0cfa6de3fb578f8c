#include "figure/tax/proof/figures.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/proof/what-if-scene.h"
#include "figure/tax/tasks.h"
#include "model/tax/game.h"

#define WHAT_IF "what_if"

/* An edit of the board may have taken the card away. */
guint64 yk_what_if_card(const YkPage *page) {
  gint64 card = 0;
  if (!yk_json_read_int(yk_page_setup(page), WHAT_IF, 1, G_MAXINT64, &card, NULL))
    return 0;
  return yk_cards_find(yk_board_cards(yk_tax_board(page)), (guint64)card) < 0 ? 0 : (guint64)card;
}

YkPage *yk_with_what_if_card(const YkPage *page, guint64 card) {
  return yk_page_with_value(page, WHAT_IF, card ? yk_json_int((gint64)card) : NULL, NULL);
}

static gpointer suppose(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  return yk_what_if_new(input->earlier, g_variant_get_uint64(input->argument), budget);
}

static gboolean is_proven(gconstpointer what_if) {
  return ((const YkWhatIf *)what_if)->proven;
}

static const YkTask what_if_task = {
    .doing = N_("Finding the best total…"),
    .work = suppose,
    .free = (GDestroyNotify)yk_what_if_free,
    .seconds = 60,
    .after = &yk_solution_task,
    .is_final = is_proven,
};

static YkWhatIfShown shown_in(const YkFigureState *state) {
  const guint64 card = yk_what_if_card(state->page);
  const YkWhatIf *what_if =
      card ? yk_figure_result(state, &what_if_task, g_variant_new_uint64(card), NULL) : NULL;
  return (YkWhatIfShown){what_if ? what_if->solution
                                 : yk_figure_result(state, &yk_solution_task, NULL, NULL),
                         what_if, state->revealed > 0, state->plain, state->paper};
}

static YkScene *scene(const YkFigureState *state, YkRect room) {
  if (yk_board_size(yk_tax_board(state->page)) == 0)
    return yk_stage_notice(room, _("What if?"), _("This board has no cards."));
  const YkWhatIfShown shown = shown_in(state);
  return shown.solution ? yk_what_if_scene(&shown, room) : NULL;
}

static guint reveal_count(const YkFigureState *state) {
  return yk_board_size(yk_tax_board(state->page)) > 0;
}

static char *answer(const YkFigureState *state) {
  const YkWhatIfShown shown = shown_in(state);
  return shown.solution ? yk_what_if_answer(shown.solution, shown.what_if) : NULL;
}

const YkFigure yk_what_if_figure = {
    .id = "what-if",
    .title = N_("What if?"),
    .scene = scene,
    .reveal_count = reveal_count,
    .answer = answer,
    .printing = YK_PRINT_AS_STEP,
    .opens_answered = TRUE,
};
