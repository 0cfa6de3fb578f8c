#include "figure/ropes/figures.h"

#include "base/language.h"

/* A list of no more is revealed time by time, and a longer one at once. */
enum { FEW_TIMES = 12 };

static const YkRopePuzzle *puzzle_of(const YkFigureState *state) {
  return yk_ropes_puzzle(state->page);
}

static char *times_key(const YkPage *page) {
  return g_strdup(yk_json_read_string(yk_page_setup(page), "ropes", NULL));
}

static char *plan_key(const YkPage *page) {
  g_autofree char *ropes = times_key(page),
                  *target = yk_minutes_text(yk_ropes_puzzle(page)->target);
  return g_strjoin("\n", ropes, target, NULL);
}

static gpointer find_plan(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  const YkRopePuzzle *puzzle = yk_ropes_puzzle(input->page);
  YkRopePlan plan;
  const gboolean found = yk_rope_plan_find(puzzle->set, puzzle->target, budget, &plan, error);
  return found ? g_memdup2(&plan, sizeof plan) : NULL;
}

static gpointer find_times(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  return yk_rope_times_find(yk_ropes_puzzle(input->page)->set, budget, error);
}

static const YkTask plan_task = {N_("Trying every way to light the ropes…"), plan_key, find_plan,
                                 g_free};
static const YkTask times_task = {N_("Trying every way to light the ropes…"), times_key, find_times,
                                  (GDestroyNotify)yk_rope_times_free};

YkPlanSteps yk_ropes_plan_steps(const YkFigureState *state) {
  const YkRopePlan *plan = yk_figure_result(state, &plan_task, NULL, NULL);
  YkPlanSteps steps = {0};
  if (plan && plan->verdict == YK_ROPES_POSSIBLE) {
    steps.burn = yk_rope_plan_replay(plan, puzzle_of(state)->set, plan->move_count);
    steps.count = yk_burn_moments(&steps.burn, steps.moments);
  }
  return steps;
}

static char *verdict(const YkFigureState *state) {
  const YkRopePlan *plan = yk_figure_result(state, &plan_task, NULL, NULL);
  return plan ? yk_ropes_verdict_words(plan, puzzle_of(state)->set, puzzle_of(state)->target)
              : NULL;
}

static YkScene *play_scene(const YkFigureState *state, YkRect room) {
  const YkRopePuzzle *puzzle = puzzle_of(state);
  return yk_ropes_play_scene(puzzle, &(YkBurnFrame){&puzzle->burn, puzzle->burn.now}, state->paper,
                             room);
}

static const YkFigure play = {"play",
                              N_("Burn Ropes"),
                              play_scene,
                              .answer = verdict,
                              .printing = YK_PRINT_AS_STEP,
                              .reveals_moves = TRUE};

/* The verdict comes with the last step, or alone if there is no plan. */
static guint plan_count(const YkFigureState *state) {
  return yk_figure_result(state, &plan_task, NULL, NULL) ? MAX(yk_ropes_plan_steps(state).count, 1)
                                                         : 0;
}

YkScene *yk_ropes_plan_figure_scene(const YkFigureState *state, const YkBurnFrame *frame,
                                    YkRect room) {
  const YkPlanSteps steps = yk_ropes_plan_steps(state);
  const gboolean answered = state->revealed > 0 && state->revealed == plan_count(state);
  g_autofree char *heading = answered && !state->paper
                                 ? verdict(state)
                                 : yk_ropes_question_words(puzzle_of(state), state->asked);
  if (state->revealed == 0 || steps.count == 0)
    return yk_ropes_unlit_scene(puzzle_of(state)->set, heading, !answered, state->paper, room);
  const YkBurnFrame reached = {&steps.burn, steps.moments[state->revealed - 1]};
  return yk_ropes_plan_scene(heading, frame ? frame : &reached, state->revealed, state->paper,
                             room);
}

static YkScene *plan_scene(const YkFigureState *state, YkRect room) {
  return yk_ropes_plan_figure_scene(state, NULL, room);
}

static const YkFigure plan = {"plan",     N_("Plan"), plan_scene,
                              plan_count, verdict,    .opens_answered = TRUE};

const YkRopeTimes *yk_ropes_times(const YkFigureState *state) {
  return yk_figure_result(state, &times_task, NULL, NULL);
}

/* The times, and then how many they are. */
static guint times_count(const YkFigureState *state) {
  const YkRopeTimes *times = yk_ropes_times(state);
  return times ? (times->count <= FEW_TIMES ? times->count : 1) + 1 : 0;
}

YkScene *yk_ropes_times_figure_scene(const YkFigureState *state, YkScreenful wanted, YkRect room) {
  const GError *error = NULL;
  const YkRopeTimes *times = yk_figure_result(state, &times_task, NULL, &error);
  const char *question = state->asked ? "" : _("Which times can these ropes measure?");
  if (state->revealed == 0)
    return yk_ropes_unlit_scene(puzzle_of(state)->set, error ? error->message : question, !error,
                                state->paper, room);
  YkRopeTimes shown = *times;
  if (times->count <= FEW_TIMES)
    shown.count = MIN(state->revealed, times->count);
  while (shown.from_start_count > 0 && shown.from_start[shown.from_start_count - 1] >= shown.count)
    shown.from_start_count--;
  wanted.times = &shown;
  wanted.only_from_start &= shown.from_start_count > 0;
  if (!state->asked)
    yk_rope_set_to_ticks(times->set, puzzle_of(state)->target, &wanted.target);
  g_autofree char *count = yk_ropes_count_words(times->count);
  return yk_ropes_times_scene(
      state->revealed == times_count(state) && !state->paper ? count : question, &wanted, room);
}

static YkScene *times_scene(const YkFigureState *state, YkRect room) {
  return yk_ropes_times_figure_scene(state, (YkScreenful){NULL}, room);
}

static char *times_answer(const YkFigureState *state) {
  const YkRopeTimes *times = yk_ropes_times(state);
  return times ? yk_ropes_count_words(times->count) : NULL;
}

static const YkFigure times = {"times",     N_("All Times"), times_scene,
                               times_count, times_answer,    .opens_answered = TRUE};

const YkFigure *const yk_ropes_figures[] = {&play, &plan, &times, NULL};
