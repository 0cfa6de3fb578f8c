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

static YkScene *scene(const YkFigureState *state, YkRect room) {
  return yk_own_proof_offer_scene(state, NULL, room);
}

const YkFigure yk_own_proof_figure = {
    .id = "build-proof",
    .title = N_("Build a proof"),
    .scene = scene,
    .printing = YK_PRINT_NEVER,
};
