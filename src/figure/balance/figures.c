#include "figure/balance/figures.h"

#include "base/language.h"
#include "draw/balance/play-scene.h"
#include "draw/balance/scales.h"
#include "draw/stage.h"

static char *verdict(const YkFigureState *state) {
  const YkNotebook start = yk_balance_start(yk_balance_puzzle(state->page));
  return yk_balance_verdict_words(&start);
}

static YkScene *play_scene(const YkFigureState *state, YkRect room) {
  const YkBalancePuzzle *puzzle = yk_balance_puzzle(state->page);
  const YkBalanceLook look = {YK_PLACE_TRAY, yk_tilt_lean(yk_balance_tilt(puzzle)),
                              .plain = state->plain || state->paper, .asked = state->asked,
                              .paper = state->paper};
  return yk_balance_play_scene(puzzle, look, room);
}

static const YkFigure play = {"play", N_("Find the Ball"), play_scene, .answer = verdict,
                              .reveals_moves = TRUE};

guint yk_balance_plan_reveal_count(const YkNotebook *start) {
  const guint needed = yk_notebook_weighings_needed(start);
  return needed == YK_UNSOLVABLE ? 1 : needed + 1;
}

/* Whether the goal alone gives the tree its shape: each weighing has all three outcomes. */
static gboolean has_known_shape(const YkWeighingPlan *plan, guint goal) {
  return goal == plan->weighings && (plan->cases == 3 || plan->cases == 9 || plan->cases == 27);
}

YkScene *yk_balance_plan_figure_scene(const YkFigureState *state, const YkNotebook *start,
                                      YkCards *flipped, YkRect room) {
  const YkBalanceSetup setup = yk_balance_puzzle(state->page)->setup;
  g_autoptr(YkWeighingPlan) plan = yk_weighing_plan_new(start);
  if (state->revealed > 0 && plan) {
    const guint most = state->paper ? yk_balance_plan_first_depth(plan) : G_MAXUINT;
    return yk_balance_plan_scene(plan, (YkFolds){MIN(state->revealed - 1, most), flipped}, NULL);
  }
  g_autofree char *words = state->revealed ? yk_balance_verdict_words(start)
                                           : yk_balance_task_words(setup, state->asked);
  if (state->paper && plan && has_known_shape(plan, setup.goal))
    return yk_balance_plan_scene(plan, (YkFolds){plan->weighings}, words);
  return state->revealed ? yk_stage_notice(room, _("Balance"), words)
                         : yk_balance_question_scene(words, state->paper, room);
}

static YkScene *plan_scene(const YkFigureState *state, YkRect room) {
  const YkNotebook start = yk_balance_start(yk_balance_puzzle(state->page));
  return yk_balance_plan_figure_scene(state, &start, NULL, room);
}

static guint plan_count(const YkFigureState *state) {
  const YkNotebook start = yk_balance_start(yk_balance_puzzle(state->page));
  return yk_balance_plan_reveal_count(&start);
}

static guint opening_reveals(const YkPage *page) {
  const YkNotebook start = yk_balance_start(yk_balance_puzzle(page));
  g_autoptr(YkWeighingPlan) plan = yk_weighing_plan_new(&start);
  return 1 + (plan ? yk_balance_plan_first_depth(plan) : 0);
}

static const YkFigure plan = {"plan",     N_("Plan"), plan_scene,
                              plan_count, verdict,    .read_revealed = opening_reveals};

const YkFigure *const yk_balance_figures[] = {&play, &plan, NULL};
