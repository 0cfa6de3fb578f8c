/* The division ladder, and beside it what its left side and its last row give. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/blank.h"
#include "draw/primes/blocks.h"
#include "draw/primes/scenes.h"

/* A worksheet's ladder has spare rungs, so that its length is no answer. */
enum { BLANK_RUNGS = 5 };

static guint64 largest_number(const YkLadder *ladder) {
  guint64 largest = 0;
  for (guint i = 0; i < ladder->width; i++)
    largest = MAX(largest, yk_ladder_row(ladder, 0)->numbers[i]);
  return largest;
}

/* The primes are in the first column of `grid`, and the numbers in the others. */
static YkRect numbers_of(const YkGrid *grid, guint row) {
  return yk_rect_union(yk_grid_cell(grid, row * grid->columns + 1),
                       yk_grid_cell(grid, (row + 1) * grid->columns - 1));
}

static void draw_bracket(YkScene *scene, YkRect box, gboolean pending) {
  const YkPen pen = {.stroke = pending ? YK_INK(LINE) : YK_INK(TEXT), .width = 2};
  const double foot = box.y + box.height, bulge = box.x + box.height * 0.22;
  yk_scene_curve(scene,
                 (YkPoint[]){{box.x, box.y + box.height * 0.14},
                             {bulge, box.y + box.height * 0.36},
                             {bulge, box.y + box.height * 0.78},
                             {box.x, foot}},
                 4, pen);
  yk_scene_line(scene, (YkPoint){box.x, foot}, (YkPoint){box.x + box.width, foot}, pen);
}

/* A number that the prime above did not divide is only brought down, and is drawn lighter. */
static void draw_row(YkScene *scene, const YkGrid *grid, const YkLadder *ladder, guint index,
                     gboolean divided) {
  const YkLadderRow *row = yk_ladder_row(ladder, index);
  YkFont font = {grid->height * 0.62, .bold = TRUE};
  g_autoptr(GString) numbers = g_string_new(NULL);
  for (guint i = 0; i < ladder->width; i++)
    g_string_append_printf(numbers, "%s%s", i ? ", " : "", yk_digits(row->numbers[i]).text);
  g_autofree char *label =
      divided ? yk_sentence(_("%1$s divided by %2$s"), numbers->str, yk_digits(row->prime).text)
              : g_strdup(numbers->str);
  yk_scene_begin(scene, (YkItem){0, YK_ROLE_LABEL, numbers_of(grid, index), label});
  font.align = YK_ALIGN_RIGHT;
  if (divided) {
    YkFont hue = font;
    hue.ink = yk_ink_prime(row->prime);
    yk_scene_printf(scene, yk_rect_narrow(yk_grid_cell(grid, index * grid->columns), 10), hue,
                    "%" G_GUINT64_FORMAT, row->prime);
    draw_bracket(scene, numbers_of(grid, index), FALSE);
  }
  for (guint i = 0; i < ladder->width; i++) {
    font.bold = index == 0 || row->numbers[i] != yk_ladder_row(ladder, index - 1)->numbers[i];
    yk_scene_printf(scene, yk_rect_narrow(yk_grid_cell(grid, index * grid->columns + i + 1), 10),
                    font, "%" G_GUINT64_FORMAT, row->numbers[i]);
  }
  yk_scene_end(scene);
}

/* The whole product is the L of the left side and the last row; the gcd is the top of that side. */
static void draw_marks(YkScene *scene, const YkGrid *grid, const YkLadder *ladder,
                       YkLadderShown shown) {
  const YkRect top = yk_grid_cell(grid, 0);
  const YkRect corner = yk_grid_cell(grid, ladder->rungs * grid->columns);
  const YkPen pale = {yk_ink_pale(YK_INK(ACCENT))};
  if (shown.product && ladder->rungs > 0) {
    yk_scene_box(scene, yk_rect_inset(yk_rect_union(top, corner), 3), 10, pale);
    yk_scene_box(scene, yk_rect_inset(yk_rect_union(corner, numbers_of(grid, ladder->rungs)), 3),
                 10, pale);
  }
  if (shown.gcd && ladder->common > 0)
    yk_scene_box(scene,
                 yk_rect_inset((YkRect){top.x, top.y, top.width, top.height * ladder->common}, 3),
                 10, (YkPen){.stroke = YK_INK(RIVAL), .width = 2.5});
}

static void draw_ladder(YkScene *scene, YkRect area, const YkLadder *ladder, YkLadderShown shown,
                        gboolean paper) {
  const guint rungs = paper && !shown.product ? MAX(ladder->rungs, BLANK_RUNGS) : shown.rungs;
  const double height = MIN((area.height - 8) / (rungs + 1), paper ? 46 : 80);
  const double digits =
      yk_text_width((YkFont){height * 0.62, .bold = TRUE}, yk_digits(largest_number(ladder)).text);
  const double width = MIN(digits + 44, area.width / (ladder->width + 1));
  const YkGrid grid = {{yk_rect_centre(area).x - width * (ladder->width + 1) / 2, area.y + 4},
                       width,
                       height,
                       0,
                       ladder->width + 1,
                       (rungs + 1) * (ladder->width + 1)};
  draw_marks(scene, &grid, ladder, shown);
  for (guint i = 0; i <= shown.rungs; i++)
    draw_row(scene, &grid, ladder, i, i < shown.rungs);
  /* Whether another rung follows is a question too. */
  const gboolean open = !shown.product && !(shown.gcd && ladder->width == 2);
  for (guint i = shown.rungs; open && i < rungs + !paper; i++) {
    draw_bracket(scene, numbers_of(&grid, i), TRUE);
    if (!paper)
      yk_scene_text(scene, yk_rect_narrow(yk_grid_cell(&grid, i * grid.columns), 10),
                    (YkFont){height * 0.62, YK_INK(MUTED), YK_ALIGN_RIGHT}, "?");
  }
}

/* Takes `value`, which is NULL while it is a question. */
static void draw_result(YkScene *scene, YkRect box, const char *name, char *value, YkPen pen,
                        gboolean paper) {
  g_autofree char *text = value;
  yk_scene_box(scene, yk_rect_inset(box, 2), 14, value ? pen : (YkPen){YK_INK(PANEL)});
  box = yk_rect_narrow(yk_rect_inset(box, paper ? 6 : 14), 4);
  yk_scene_label(scene, yk_cut_top(&box, 28, 0), (YkFont){20, YK_INK(MUTED), .bold = TRUE}, name);
  if (text)
    yk_stage_caption(scene, box, (YkFont){28, .bold = TRUE}, text);
  else
    yk_blank_draw(scene,
                  yk_rect_around(yk_rect_centre(box), box.width * 0.7, MIN(box.height - 4, 60)),
                  paper);
}

YkScene *yk_ladder_scene(YkRect room, const YkLadder *ladder, guint revealed, gboolean paper) {
  YkRect area;
  YkScene *scene = yk_primes_stage_new(room, _("Division ladder"), largest_number(ladder),
                                       paper ? 262 : 0, &area);
  const YkLadderShown shown = yk_ladder_shown(ladder, revealed);
  const YkPen pale = {yk_ink_pale(YK_INK(ACCENT))};
  YkRect side = yk_cut_right(&area, area.width * (ladder->width > 3 ? 0.42 : 0.5), 12);
  yk_stage_caption(scene, yk_cut_top(&side, paper ? 52 : 96, 8), (YkFont){20, YK_INK(MUTED)},
                   yk_ladder_advice(ladder, shown));
  const YkRect upper = yk_cut_top(&side, side.height * 0.45, 8);
  if (ladder->width > 1) {
    draw_result(scene, upper, _("Greatest common divisor"),
                shown.gcd ? yk_ladder_gcd_text(ladder) : NULL,
                (YkPen){YK_INK(SURFACE), YK_INK(RIVAL), 2.5}, paper);
    draw_result(scene, side, _("Least common multiple"),
                shown.product ? yk_ladder_product_text(ladder) : NULL, pale, paper);
  } else {
    yk_scene_box(scene, upper, 14, shown.product ? pale : (YkPen){YK_INK(PANEL)});
    yk_factorisation_draw(scene, yk_rect_narrow(upper, 12), largest_number(ladder), shown.product,
                          paper);
    g_autofree char *product = yk_ladder_product_text(ladder);
    if (shown.product && shown.rungs > 0)
      yk_stage_caption(scene, yk_cut_top(&side, 90, 0), (YkFont){26}, product);
  }
  if (ladder->rungs <= YK_MOST_RUNGS_DRAWN) {
    draw_ladder(scene, area, ladder, shown, paper);
    return scene;
  }
  for (guint i = 0; i < ladder->width; i++)
    yk_scene_label(scene, yk_cut_top(&area, 44, 0), (YkFont){28, .bold = TRUE},
                   yk_digits(yk_ladder_row(ladder, 0)->numbers[i]).text);
  g_autofree char *summary =
      yk_sentence(_("This ladder has %u divisions, too many to draw."), ladder->rungs);
  yk_stage_caption(scene, area, (YkFont){20, YK_INK(MUTED)}, summary);
  return scene;
}
