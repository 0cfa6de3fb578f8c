#include "figure/tax/figures.h"

#include "base/language.h"
#include "model/tax/explain/commentary.h"
#include "model/tax/game.h"
#include "model/tax/proof/words.h"

#define MOST_PICKS_TOLD 30

char *yk_best_total_answer(const YkFigureState *state) {
  const YkSolution *solution = yk_figure_result(state, &yk_solution_task, NULL, NULL);
  return solution
             ? yk_comment_on_best(yk_solution_best(solution), yk_solution_upper_bound(solution))
             : NULL;
}

/* With a game that reaches it, which the picture does not show. */
static char *answer(const YkFigureState *state) {
  const YkSolution *solution = yk_figure_result(state, &yk_solution_task, NULL, NULL);
  g_autofree char *total = yk_best_total_answer(state);
  if (!solution || yk_solution_order(solution)->len == 0)
    return g_steal_pointer(&total);
  g_autofree char *order = yk_cards_brief(yk_solution_order(solution), " → ", MOST_PICKS_TOLD);
  g_autofree char *game = yk_sentence(_("An order that scores it: %s"), order);
  return g_strjoin(" ", total, game, NULL);
}

static YkScene *scene(const YkFigureState *state, YkRect room) {
  if (state->paper && yk_page_move_count(state->page) == 0)
    return yk_cards_scene(yk_tax_board(state->page), room, state->plain);
  return yk_play_scene(yk_tax_position(state->page), room, (YkPlayLook){state->plain});
}

const YkFigure yk_tax_play_figure = {
    .id = "play",
    .title = N_("Play"),
    .scene = scene,
    .answer = answer,
    .reveals_moves = TRUE,
};
