#include "draw/tax/proof/proof-scene.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/proof/boxes.h"
#include "draw/tax/proof/case-map.h"
#include "draw/tax/proof/proof-paper.h"
#include "draw/tax/proof/signs.h"

#define GAP 10.0

YkScene *yk_proof_scene(const YkProofStory *story, const YkProofSlide *slide, gboolean plain,
                        gboolean paper, YkRect room) {
  const YkProofWords words = {slide->text, slide->headline, slide->asks};
  YkRect area;
  YkScene *scene = yk_proof_stage_new(room, _("Why no game scores more"), &words, &area);
  if (slide->has_map)
    yk_case_map_draw(scene, yk_cut_left(&area, yk_case_map_width(story), 12), story, slide);
  const YkRect used =
      yk_boxes_draw(scene, area,
                    &(YkBoxesLook){story->board, slide->marks, slide->boxes, slide->gathered,
                                   slide->limited, slide->focus, slide->adds_up, plain, paper});
  yk_proof_stage_end(scene, &words, area, used);
  return scene;
}

YkScene *yk_empty_boxes_scene(const YkProofStory *story, gboolean plain, YkRect room) {
  YkScene *scene = yk_stage_new(room, g_strdup(_("Why no game scores more")), &room);
  g_autofree guint8 *marks = g_new0(guint8, yk_board_size(story->board));
  const YkRect used =
      yk_boxes_draw(scene, yk_cut_top(&room, room.height / 2, 0),
                    &(YkBoxesLook){story->board, marks, .plain = plain, .largest = 64});
  room.y = MAX(room.y, used.y + used.height) + GAP;
  room.height -= GAP + 2;
  const guint count = yk_empty_boxes_count(story->proof),
              columns = count > 3 ? (count + 1) / 2 : count;
  const guint rows = count > 3 ? 2 : 1;
  const YkGrid grid = {{room.x + 2, room.y},
                       (room.width - 4 + GAP) / columns - GAP,
                       (room.height + GAP) / rows - GAP,
                       GAP,
                       columns,
                       count};
  for (guint i = 0; i < count; i++)
    yk_empty_box_draw(scene, yk_grid_cell(&grid, i), i, YK_PROOF_SENTENCE);
  return scene;
}
