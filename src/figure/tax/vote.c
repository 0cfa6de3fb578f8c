#include "figure/tax/figures.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/explain/vote-scene.h"
#include "model/tax/explain/commentary.h"
#include "model/tax/game.h"

YkScene *yk_vote_figure_scene(const YkFigureState *state, YkRect room, guint64 selected) {
  g_autoptr(YkCards) cards = yk_tax_first_cards(state->page);
  if (cards->len == 0)
    return yk_stage_notice(room, _("Vote"), yk_no_pick_text());
  g_autofree guint64 *hands = yk_tally_read(state->page, YK_TALLY_VOTES, cards);
  return yk_vote_scene(
      &(YkVoteShown){cards, hands, selected, state->plain, state->paper, state->asked}, room);
}

static YkScene *scene(const YkFigureState *state, YkRect room) {
  return yk_vote_figure_scene(state, room, 0);
}

/* It reveals nothing, so that a later step can settle the vote. */
const YkFigure yk_vote_figure = {
    .id = "vote",
    .title = N_("Vote"),
    .scene = scene,
    .answer = yk_first_cards_answer,
    .printing = YK_PRINT_NEVER,
};
