#include "figure/tax/figures.h"

#include "base/language.h"
#include "model/tax/explain/commentary.h"
#include "model/tax/game.h"

char *yk_best_total_answer(const YkFigureState *state) {
  const YkSolution *solution = yk_figure_result(state, &yk_solution_task, NULL, NULL);
  return solution
             ? yk_comment_on_best(yk_solution_best(solution), yk_solution_upper_bound(solution))
             : NULL;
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
    .answer = yk_best_total_answer,
    .reveals_moves = TRUE,
};
