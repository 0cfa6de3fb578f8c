#include "draw/tax/lesson/why-scene.h"

#include "draw/tax/lesson/argument-scene.h"
#include "draw/tax/lesson/formulas.h"
#include "draw/tax/lesson/stage.h"

#define FORMULA_HEIGHT 84.0
#define GAP 24.0

static void draw_formula(YkScene *scene, YkRect panel, const YkScene *formula) {
  yk_scene_box(scene, panel, 12, (YkPen){YK_INK(PANEL)});
  yk_scene_place(scene, yk_rect_inset(panel, 6), 1, formula);
  yk_stage_name(scene, panel, "%s", yk_scene_info(formula)->title);
}

static void draw_working(YkScene *scene, YkRect box, const YkArgument *argument, guint index) {
  g_autoptr(YkScene) working = yk_argument_working(argument, index);
  box.height = yk_stage_place_first(scene, box, 1, working);
  const GArray *lines = yk_argument_step(argument, index)->working;
  const double height = box.height / MAX(lines->len, 1);
  for (guint i = 0; i < lines->len; i++)
    yk_stage_name(scene, yk_cut_top(&box, height), "%s", g_array_index(lines, YkWorking, i).text);
}

YkScene *yk_why_scene(const YkArgument *argument, guint index, gboolean with_formula, YkRect room) {
  const YkStep *step = yk_argument_step(argument, index);
  YkScene *scene = yk_stage_new(&room, step->title);
  g_autoptr(YkScene) cards = yk_argument_cards(argument, index);
  const YkRect size = yk_scene_bounds(cards);
  const double width =
      CLAMP(size.width * room.height / size.height, room.width * 0.3, room.width * 0.42);
  yk_scene_place(scene, yk_cut_left(&room, width), 1.25, cards);
  yk_cut_left(&room, GAP);

  g_autoptr(YkScene) formula = with_formula ? yk_formula_scene(argument, index) : NULL;
  if (formula) {
    room.height -= FORMULA_HEIGHT + 6;
    draw_formula(scene, (YkRect){room.x, room.y + room.height + 6, room.width, FORMULA_HEIGHT},
                 formula);
  }
  yk_scene_label(scene, yk_cut_top(&room, 46), (YkFont){25, .align = YK_ALIGN_LEFT, .bold = TRUE},
                 step->title);
  const YkFont font = {formula ? 16 : 19, .align = YK_ALIGN_LEFT};
  yk_cut_top(&room,
             yk_stage_paragraph(scene, (YkPoint){room.x, room.y}, room.width, font, step->text) +
                 10);
  draw_working(scene, room, argument, index);
  return scene;
}
