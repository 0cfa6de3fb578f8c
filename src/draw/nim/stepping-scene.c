/* Stepping stones: every way across, sorted by its last step, which is the recurrence. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/blank.h"
#include "draw/nim/scenes.h"
#include "model/nim/stories.h"

enum { PITCH = 40, WAY_HEIGHT = 44 };

typedef struct {
  guint stones;
  guint32 trodden;
  YkInk ink;
} Way;

static void draw_way(YkScene *scene, YkRect box, double zoom, gconstpointer data) {
  const Way *way = data;
  const double pitch = box.width / way->stones, ground = box.y + box.height * 0.74;
  YkPoint from = {0};
  for (guint i = 0; i < way->stones; i++) {
    const YkPoint centre = {box.x + pitch * (i + 0.5), ground};
    const gboolean trodden = (way->trodden >> i & 1) != 0, last = i + 1 == way->stones;
    yk_scene_ellipse(scene, yk_rect_around(centre, pitch * 0.7, box.height * 0.38),
                     trodden ? (YkPen){YK_INK(MUTED)}
                             : (YkPen){.stroke = YK_INK(LINE), .width = pitch * 0.035});
    if (!trodden)
      continue;
    const YkPoint to = {centre.x, ground - box.height * 0.2};
    if (i > 0)
      yk_stage_arch(
          scene, from, to, box.height * (to.x - from.x > 1.5 * pitch ? 0.44 : 0.26),
          (YkPen){.stroke = last ? way->ink : YK_INK(MUTED), .width = pitch * (last ? 0.1 : 0.05)});
    from = to;
  }
}

/* The ways whose last step is `step` long, enlarged by at most `scale`. */
static void draw_ways(YkScene *scene, YkRect panel, guint stones, guint step, double scale) {
  const guint count = (guint)yk_crossing_count(stones - step);
  const guint first = step == 1 ? 0 : (guint)yk_crossing_count(stones - 1);
  const YkInk ink = yk_nim_ink(step - 1);
  g_autofree char *head = g_strdup_printf(
      step == 1 ? ngettext("%u way ends in a step of one", "%u ways end in a step of one", count)
                : ngettext("%u way ends in a step of two", "%u ways end in a step of two", count),
      count);
  yk_scene_box(scene, panel, 14, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 8);
  yk_scene_label(scene, yk_cut_top(&panel, 28, 2), (YkFont){18, ink, .bold = TRUE}, head);
  YkGrid grid =
      yk_grid_fit(panel, count, (YkPoint){scale * PITCH * stones, scale * WAY_HEIGHT}, scale * 12);
  for (guint i = 0; i < count; i++) {
    const Way way = {stones, yk_crossing(stones, first + i), ink};
    const YkRect box = yk_grid_cell(&grid, i);
    yk_scene_box(scene, yk_rect_inset(box, -2 * scale), 8 * scale, (YkPen){YK_INK(SURFACE)});
    yk_scene_detail(scene, box, draw_way, &way, sizeof way);
  }
}

/* Each stone so far bears the number of ways to reach it; the last is reached from the two before.
 */
static void draw_river(YkScene *scene, YkRect area, guint stones, guint reached, gboolean paper) {
  const double pitch = MIN(area.width / stones, 84);
  const YkRect row = yk_cut_bottom(&area, 56, 0);
  const double left = row.x + (row.width - pitch * stones) / 2, middle = yk_rect_centre(row).y;
  yk_scene_box(scene, row, 14, (YkPen){yk_ink_pale(yk_ink_prime(13))});
  const double top = middle - pitch * 0.29, end = left + pitch * (reached - 0.5);
  for (guint stone = 1; stone <= stones; stone++) {
    const int step = (int)reached - (int)stone;
    const YkInk ink = step == 1 || step == 2 ? yk_nim_ink((guint)step - 1) : YK_INK(MUTED);
    const YkRect box =
        yk_rect_around((YkPoint){end - pitch * step, middle}, pitch * 0.88, pitch * 0.58);
    yk_stone_draw(scene, box, stone,
                  step < 0 ? (YkPen){YK_INK(SURFACE), ink} : (YkPen){step ? ink : YK_INK(TEXT)});
    yk_scene_text(scene, yk_rect_narrow(box, pitch * 0.1),
                  (YkFont){pitch * 0.32, step < 0 ? ink : YK_INK(SURFACE), .bold = TRUE},
                  step >= 0 ? yk_digits(yk_crossing_count(stone)).text
                  : paper   ? ""
                            : "?");
    if (step == 1 || step == 2)
      yk_stage_arch(scene, (YkPoint){end - pitch * step, top},
                    (YkPoint){end + pitch * (step == 1 ? -0.16 : 0.1), top}, step == 1 ? 16 : 34,
                    (YkPen){.stroke = ink, .width = 2.5, .arrow = TRUE});
  }
}

YkScene *yk_stepping_stones_scene(YkRect room, guint stones, guint reached, gboolean asked,
                                  gboolean paper) {
  YkRect area;
  YkScene *scene = yk_stage_new_for(room, g_strdup(_("Stepping stones")), paper ? 360 : 0, &area);
  g_autofree char *headline =
      reached > 1 && !paper
          ? yk_crossing_words(reached)
          : g_strdup_printf(asked ? _("%u stepping stones") : _("%u stones: how many ways?"),
                            stones);
  yk_scene_label(scene, yk_cut_top(&area, 36, 0), (YkFont){28, .bold = TRUE}, headline);
  yk_scene_label(scene, yk_cut_top(&area, 24, 0), (YkFont){17, YK_INK(MUTED)},
                 _("Cross in steps of one or two. Each stone shows the ways to reach it."));
  draw_river(scene, yk_cut_top(&area, 98, 10), stones, reached, paper);
  if (reached == 1) {
    yk_blank_draw(scene, yk_rect_inset(area, 1), paper);
    return scene;
  }
  const YkRect left = yk_cut_left(&area, area.width * (reached > 7 ? 0.6 : 0.5) - 5, 10);
  const YkGrid fit = yk_grid_fit((YkRect){0, 0, left.width - 20, left.height - 50},
                                 (guint)yk_crossing_count(reached - 1),
                                 (YkPoint){1.5 * PITCH * reached, 1.5 * WAY_HEIGHT}, 18);
  for (guint step = 1; step <= 2; step++)
    draw_ways(scene, step == 1 ? left : area, reached, step, fit.height / WAY_HEIGHT);
  return scene;
}
