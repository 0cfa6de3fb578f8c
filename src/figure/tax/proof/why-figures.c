/* "Boxes" tells the box proof. "Why" tells a board's own argument, or the boxes if it has none. */
#include "figure/tax/proof/figures.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/proof/argument-scene.h"
#include "draw/tax/proof/proof-scene.h"
#include "figure/tax/tasks.h"
#include "model/tax/game.h"

#define WHOLE_PROOF "whole_proof"

static gpointer prove(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  return yk_proof_story_new(input->earlier, budget);
}

static gboolean has_proof(gconstpointer story) {
  return ((const YkProofStory *)story)->proof != NULL;
}

const YkTask yk_proof_task = {
    .doing = N_("Looking for a proof…"),
    .work = prove,
    .free = (GDestroyNotify)yk_proof_story_free,
    .seconds = 15,
    .after = &yk_solution_task,
    .is_final = has_proof,
};

static gpointer argue(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  return yk_argument_new(input->earlier);
}

static const YkTask argument_task = {
    .doing = N_("Looking for a proof…"),
    .work = argue,
    .free = (GDestroyNotify)yk_argument_free,
    .after = &yk_solution_task,
};

gboolean yk_tells_whole_proof(const YkPage *page) {
  gboolean whole = FALSE;
  return yk_json_read_bool(yk_page_setup(page), WHOLE_PROOF, &whole, NULL) && whole;
}

YkPage *yk_with_whole_proof(const YkPage *page, gboolean whole) {
  return yk_page_with_value(page, WHOLE_PROOF, whole ? yk_json_bool(TRUE) : NULL, NULL);
}

static guint boxes_count(const YkFigureState *state) {
  const YkProofStory *story = yk_figure_result(state, &yk_proof_task, NULL, NULL);
  return story ? MAX(yk_proof_story_length(story, yk_tells_whole_proof(state->page)), 1) - 1 : 0;
}

static YkScene *boxes_scene(const YkFigureState *state, YkRect room) {
  const YkProofStory *story = yk_figure_result(state, &yk_proof_task, NULL, NULL);
  if (!story)
    return NULL;
  if (yk_proof_story_lack(story))
    return yk_stage_notice(room, _("Why no game scores more"), yk_proof_story_lack(story));
  if (state->paper && state->revealed == 0 && story->cases->len == 1 &&
      !yk_proof_story_is_long(story))
    return yk_empty_boxes_scene(story, state->plain, room);
  g_autoptr(YkProofSlide) slide = yk_proof_slide_new(
      story, yk_proof_story_place(story, yk_tells_whole_proof(state->page), state->revealed));
  return yk_proof_scene(story, slide, state->plain, state->paper, room);
}

static char *boxes_answer(const YkFigureState *state) {
  const YkProofStory *story = yk_figure_result(state, &yk_proof_task, NULL, NULL);
  return story && !yk_proof_story_lack(story) ? yk_proof_summary(story) : NULL;
}

const YkFigure yk_boxes_figure = {
    .id = "boxes",
    .title = N_("Boxes"),
    .scene = boxes_scene,
    .reveal_count = boxes_count,
    .answer = boxes_answer,
    .printing = YK_PRINT_AS_STEP,
};

static gboolean has_argument(const YkFigureState *state) {
  return yk_argument_fits(yk_tax_board(state->page));
}

static guint why_count(const YkFigureState *state) {
  if (!has_argument(state))
    return boxes_count(state);
  const YkArgument *argument = yk_figure_result(state, &argument_task, NULL, NULL);
  return argument ? 2 * argument->steps->len - 1 : 0;
}

YkScene *yk_why_scene(const YkFigureState *state, gboolean with_formula, YkRect room) {
  if (!has_argument(state))
    return boxes_scene(state, room);
  const YkArgument *argument = yk_figure_result(state, &argument_task, NULL, NULL);
  const YkArgumentLook look = {state->revealed / 2, state->revealed % 2 == 1, state->plain,
                               with_formula};
  return argument ? yk_argument_slide(argument, look, room) : NULL;
}

static YkScene *why_scene(const YkFigureState *state, YkRect room) {
  return yk_why_scene(state, FALSE, room);
}

static char *why_answer(const YkFigureState *state) {
  if (!has_argument(state))
    return boxes_answer(state);
  const YkArgument *argument = yk_figure_result(state, &argument_task, NULL, NULL);
  return argument ? yk_argument_summary(argument) : NULL;
}

const YkFigure yk_why_figure = {
    .id = "why",
    .title = N_("Why"),
    .scene = why_scene,
    .reveal_count = why_count,
    .answer = why_answer,
    .printing = YK_PRINT_AS_STEP,
};
