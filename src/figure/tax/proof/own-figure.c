#include "figure/tax/proof/figures.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/proof/own-scene.h"

YkScene *yk_own_proof_offer_scene(const YkFigureState *state, const YkBox *offer, YkRect room) {
  g_autoptr(YkOwnSlide) slide = yk_own_slide_new(state->page, offer);
  if (slide->first_ceiling == 0)
    return yk_stage_notice(room, _("Build a proof"),
                           _("No card on this board can be picked, so there is nothing to prove."));
  return yk_own_proof_scene(slide, state->plain, room);
}

/* Paper has empty boxes for the class to fill, and the prover's for the key. */
static YkScene *scene(const YkFigureState *state, YkRect room) {
  return state->paper ? yk_boxes_figure.scene(state, room)
                      : yk_own_proof_offer_scene(state, NULL, room);
}

static guint reveal_count(const YkFigureState *state) {
  return state->paper ? yk_boxes_figure.reveal_count(state) : 0;
}

static char *answer(const YkFigureState *state) {
  return yk_boxes_figure.answer(state);
}

const YkFigure yk_own_proof_figure = {
    .id = "build-proof",
    .title = N_("Build a proof"),
    .scene = scene,
    .reveal_count = reveal_count,
    .answer = answer,
    .printing = YK_PRINT_AS_STEP,
};
