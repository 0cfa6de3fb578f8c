#include "base/language.h"
#include "draw/probability/scenes.h"
#include "figure/figure.h"
#include "model/probability/sentences.h"

static char *answer(const YkFigureState *state) {
  return yk_question_answer(yk_probability(state->page));
}

static YkScene *events_scene(const YkFigureState *state, YkRect room) {
  return yk_events_scene(room, yk_probability(state->page));
}

static const YkFigure events = {"events", N_("Events"), events_scene, .printing = YK_PRINT_AS_STEP};

static YkScene *cases_scene(const YkFigureState *state, YkRect room) {
  return yk_cases_scene(room, yk_probability(state->page), state->revealed, state->paper);
}

static guint cases_reveal_count(const YkFigureState *state) {
  return yk_probability(state->page)->experiment->outcomes ? YK_CASES_RATIO : 0;
}

/* Without the symbols, which come years later. */
static char *cases_answer(const YkFigureState *state) {
  g_autofree char *working = yk_question_working(yk_probability(state->page));
  return working ? g_strjoin(" ", _("Probability"), working, NULL) : answer(state);
}

static const YkFigure cases = {"cases", N_("Cases"), cases_scene, cases_reveal_count, cases_answer};

static YkScene *diagram_scene(const YkFigureState *state, YkRect room) {
  return yk_diagram_scene(yk_probability(state->page), state->revealed, state->asked, state->paper);
}

static guint diagram_reveal_count(const YkFigureState *state) {
  return YK_DIAGRAM_ANSWER;
}

static const YkFigure diagram = {"diagram", N_("Diagram"), diagram_scene, diagram_reveal_count,
                                 answer};

static YkScene *formulas_scene(const YkFigureState *state, YkRect room) {
  return yk_formulas_scene(yk_probability(state->page), state->revealed, state->paper);
}

static guint formulas_reveal_count(const YkFigureState *state) {
  return YK_WORKING_INDEPENDENT;
}

static char *formulas_answer(const YkFigureState *state) {
  return yk_formulas_answer(yk_probability(state->page)->experiment->chances);
}

static const YkFigure formulas = {"formulas", N_("Four Rules"), formulas_scene,
                                  formulas_reveal_count, formulas_answer};

static YkScene *independence_scene(const YkFigureState *state, YkRect room) {
  return yk_independence_scene(yk_probability(state->page), state->revealed, state->paper);
}

static guint independence_reveal_count(const YkFigureState *state) {
  return YK_WORKINGS - YK_WORKING_INDEPENDENT;
}

static char *independence_answer(const YkFigureState *state) {
  return yk_independence_answer(yk_probability(state->page)->experiment->chances);
}

static const YkFigure independence = {"independence", N_("Independence"), independence_scene,
                                      independence_reveal_count, independence_answer};

static guint draws_reveal_count(const YkFigureState *state) {
  return yk_probability_draw_stages(yk_probability(state->page)) + 1;
}

static YkScene *draws_scene(const YkFigureState *state, YkRect room) {
  YkProbability shown = *yk_probability(state->page);
  shown.draws = yk_probability_draws_shown(&shown, state->revealed);
  return yk_draws_scene(&shown, state->revealed >= draws_reveal_count(state), state->paper);
}

static const YkFigure draws = {"draws",      N_("Draws"),     draws_scene, draws_reveal_count,
                               cases_answer, YK_PRINT_AS_STEP};

const YkFigure *const yk_probability_figures[] = {&diagram,      &events, &cases, &formulas,
                                                  &independence, &draws,  NULL};
