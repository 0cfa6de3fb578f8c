#include "draw/tax/proof/proof-scene.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/proof/boxes.h"
#include "draw/tax/proof/case-map.h"
#include "draw/tax/proof/signs.h"

YkScene *yk_proof_scene(const YkProofStory *story, const YkProofSlide *slide, gboolean plain,
                        YkRect room) {
  const YkProofWords words = {slide->text, slide->headline, slide->asks};
  YkRect area;
  YkScene *scene = yk_proof_stage_new(room, _("Why no game scores more"), &words, &area);
  if (slide->has_map)
    yk_case_map_draw(scene, yk_cut_left(&area, yk_case_map_width(story), 12), story, slide);
  const YkRect used =
      yk_boxes_draw(scene, area,
                    &(YkBoxesLook){story->board, slide->marks, slide->boxes, slide->gathered,
                                   slide->limited, slide->focus, slide->adds_up, plain});
  yk_proof_stage_end(scene, &words, area, used);
  return scene;
}
