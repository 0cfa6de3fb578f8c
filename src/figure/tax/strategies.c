#include "figure/tax/figures.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/explain/strategy-scene.h"
#include "model/tax/explain/commentary.h"
#include "model/tax/game.h"
#include "model/tax/pictures/words.h"

static gpointer play_all(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  GPtrArray *games = yk_card_lists_new();
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++)
    g_ptr_array_add(games, yk_strategy_play(strategy, yk_tax_board(input->page)));
  return games;
}

const YkTask yk_strategies_task = {
    .doing = N_("Playing each strategy…"),
    .key = yk_board_key,
    .work = play_all,
    .free = (GDestroyNotify)g_ptr_array_unref,
};

static guint reveal_count(const YkFigureState *state) {
  g_autoptr(YkCards) cards = yk_tax_first_cards(state->page);
  return cards->len > 0 ? YK_STRATEGY_REVEALS : 0;
}

static YkStrategiesShown gather(const YkFigureState *state) {
  return (YkStrategiesShown){yk_figure_result(state, &yk_strategies_task, NULL, NULL),
                             yk_figure_result(state, &yk_solution_task, NULL, NULL),
                             yk_figure_result(state, &yk_first_table_task, NULL, NULL),
                             _("Which of these strategies reaches the best total?"),
                             state->revealed,
                             state->plain,
                             state->paper};
}

static char *answer(const YkFigureState *state) {
  if (reveal_count(state) == 0)
    return g_strdup(yk_no_pick_text());
  const YkStrategiesShown known = gather(state);
  return known.games && known.table
             ? yk_strategies_conclusion(known.games, known.solution, known.table)
             : NULL;
}

static YkScene *scene(const YkFigureState *state, YkRect room) {
  if (reveal_count(state) == 0)
    return yk_stage_notice(room, _("Strategies"), yk_no_pick_text());
  YkStrategiesShown shown = gather(state);
  g_autofree char *conclusion =
      state->revealed == YK_STRATEGY_REVEALS && !state->paper ? answer(state) : NULL;
  g_autofree char *board = NULL;
  if (conclusion)
    shown.heading = conclusion;
  else if (state->asked && state->paper) /* the cards stand above it */
    shown.heading = "";
  else if (state->asked) /* the class needs the cards to try a strategy on */
    shown.heading = board = yk_orders_board_title(_("Strategies"), yk_tax_board(state->page));
  return yk_strategy_scene(&shown, room);
}

const YkFigure yk_strategies_figure = {
    .id = "strategies",
    .title = N_("Strategies"),
    .scene = scene,
    .reveal_count = reveal_count,
    .answer = answer,
    .printing = YK_PRINT_AS_STEP,
    .lacks_board = TRUE,
    .opens_answered = TRUE,
};
