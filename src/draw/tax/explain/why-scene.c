#include "draw/tax/explain/why-scene.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/explain/argument-scene.h"
#include "draw/tax/explain/formulas.h"

#define FORMULA_HEIGHT 84.0
#define KEY_HEIGHT 22.0
#define GAP 24.0
#define LARGEST_TYPE 24
#define SMALLEST_TYPE 16

static void draw_formula(YkScene *scene, YkRect panel, const YkScene *formula) {
  yk_scene_box(scene, panel, 12, (YkPen){YK_INK(PANEL)});
  yk_scene_place(scene, yk_rect_inset(panel, 6), 1, formula);
  yk_stage_name(scene, panel, "%s", yk_scene_info(formula)->title);
}

static void draw_working(YkScene *scene, YkRect box, const YkScene *working,
                         const YkArgumentStep *step) {
  box.height = yk_stage_place_first(scene, box, 1.3, working);
  const double height = box.height / MAX(step->working->len, 1);
  for (guint i = 0; i < step->working->len; i++)
    yk_stage_name(scene, yk_cut_top(&box, height, 0), "%s",
                  g_array_index(step->working, YkWorking, i).text);
}

/* The largest type that leaves the working its full size. */
static YkFont fitting_font(const char *text, YkRect room, const YkScene *working) {
  const double spare = room.height - GAP / 2 - yk_scene_bounds(working).height;
  YkFont font = {LARGEST_TYPE, .align = YK_ALIGN_LEFT};
  while (font.size > SMALLEST_TYPE && yk_text_height(font, text, room.width) > spare)
    font.size -= 2;
  return font;
}

static void draw_key(YkScene *scene, YkRect row) {
  const YkFont font = {15, YK_INK(MUTED), YK_ALIGN_LEFT};
  const char *names[] = {C_("card key", "yours"), C_("card key", "the collector’s")};
  const YkPen pens[] = {{YK_INK(ACCENT)}, {yk_ink_pale(YK_INK(RIVAL)), YK_INK(RIVAL), 1}};
  const double widths[] = {yk_text_width(font, names[0]), yk_text_width(font, names[1])};
  yk_cut_left(&row, (row.width - widths[0] - widths[1] - 68) / 2, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    yk_scene_box(scene, yk_rect_around(yk_rect_centre(yk_cut_left(&row, 26, 0)), 16, 16), 4,
                 pens[i]);
    yk_scene_text(scene, yk_cut_left(&row, widths[i] + 16, 0), font, names[i]);
  }
}

static gboolean shares_out_cards(YkArgumentStepKind kind) {
  return kind != YK_ARGUMENT_CHAINS && kind != YK_ARGUMENT_TOP && kind != YK_ARGUMENT_ONE_GOES &&
         kind != YK_ARGUMENT_BREAK;
}

YkScene *yk_why_scene(const YkArgument *argument, guint index, gboolean with_formula, YkRect room) {
  const YkArgumentStep *step = yk_argument_step(argument, index);
  if (yk_solution_order(argument->solution)->len == 0)
    return yk_stage_notice(room, _("Why"),
                           _("No card on this board can be picked, so the best total is 0."));
  YkScene *scene = yk_stage_new(room, g_strdup(step->title), &room);
  g_autoptr(YkScene) cards = yk_argument_cards(argument, index);
  const YkRect size = yk_scene_bounds(cards);
  const double natural = size.width * (room.height - KEY_HEIGHT) / size.height;
  YkRect left = yk_cut_left(&room, CLAMP(natural, room.width * 0.3, room.width * 0.42), GAP);
  yk_scene_place(scene, yk_cut_top(&left, left.height - KEY_HEIGHT, 0), 1.25, cards);
  if (shares_out_cards(step->kind))
    draw_key(scene, left);

  g_autoptr(YkScene) formula = with_formula ? yk_formula_scene(argument, index) : NULL;
  if (formula) {
    room.height -= FORMULA_HEIGHT + 6;
    draw_formula(scene, (YkRect){room.x, room.y + room.height + 6, room.width, FORMULA_HEIGHT},
                 formula);
  }
  yk_scene_label(scene, yk_cut_top(&room, 48, 0),
                 (YkFont){28, .align = YK_ALIGN_LEFT, .bold = TRUE}, step->title);
  g_autoptr(YkScene) working = yk_argument_working(argument, index);
  const YkFont font = fitting_font(step->text, room, working);
  const double height =
      yk_stage_paragraph(scene, (YkPoint){room.x, room.y}, room.width, font, step->text);
  yk_cut_top(&room, height + GAP / 2, 0);
  draw_working(scene, room, working, step);
  return scene;
}
