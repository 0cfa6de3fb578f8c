/* Fibonacci's rabbits in one month. From month to month, each pair travels to its next age. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/nim/scenes.h"
#include "model/nim/stories.h"

enum { FIRST_PAIR_ID = 1000 };

/* One rabbit in a unit square of `box`, facing right (+1) or left (-1). */
static void draw_rabbit(YkScene *scene, YkRect box, double facing, YkInk ink) {
  static const YkRect parts[] = {
      {0.08, 0.50, 0.66, 0.48},  {0.50, 0.33, 0.44, 0.33}, {0.52, 0.02, 0.14, 0.42},
      {0.67, 0.00, 0.14, 0.42},  {0.00, 0.72, 0.18, 0.17}, {0.46, 0.87, 0.40, 0.12},
      {0.74, 0.43, 0.08, 0.075}, /* the eye */
  };
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    const YkRect part = parts[i];
    const double x = facing > 0 ? part.x : 1 - part.x - part.width;
    yk_scene_ellipse(scene,
                     (YkRect){box.x + x * box.width, box.y + part.y * box.height,
                              part.width * box.width, part.height * box.height},
                     (YkPen){i + 1 < G_N_ELEMENTS(parts) ? ink : YK_INK(SURFACE)});
  }
}

static void draw_pair(YkScene *scene, YkRect box, YkInk ink) {
  draw_rabbit(scene, yk_cut_left(&box, box.width / 2, 0), +1, ink);
  draw_rabbit(scene, box, -1, ink);
}

typedef struct {
  const char *name;
  guint64 count, first; /* pairs are numbered in the order of their birth */
  YkInk ink;
  double size;
} Age;

static void draw_age(YkScene *scene, YkRect panel, Age age, double width) {
  g_autofree char *pairs = g_strdup_printf(ngettext("%s pair", "%s pairs", MIN(age.count, 2)),
                                           yk_digits(age.count).text);
  yk_scene_box(scene, panel, 14, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 8);
  yk_scene_label(scene, yk_cut_top(&panel, 20, 0), (YkFont){17, YK_INK(MUTED)}, age.name);
  yk_scene_label(scene, yk_cut_top(&panel, 28, 4), (YkFont){22, age.ink, .bold = TRUE}, pairs);
  const guint drawn = width > 0 ? (guint)age.count : 1;
  width = (width > 0 ? width : 150) * age.size;
  YkGrid grid = yk_grid_fit(panel, drawn, (YkPoint){width, width * 0.56}, width * 0.14);
  for (guint i = 0; i < drawn; i++) {
    yk_scene_begin(scene, (YkItem){drawn == age.count ? FIRST_PAIR_ID + age.first + i : 0,
                                   YK_ROLE_GROUP, yk_grid_cell(&grid, i)});
    draw_pair(scene, yk_grid_cell(&grid, i), age.ink);
    yk_scene_end(scene);
  }
}

static void draw_ages(YkScene *scene, YkRect area, guint month) {
  const YkRabbits now = yk_rabbits(month);
  const Age ages[] = {
      {_("Two months or older"), now.grown, 0, YK_INK(ACCENT), 1},
      {_("One month old"), now.young, now.grown, yk_ink_prime(13), 0.85},
      {_("Newborn"), now.newborn, now.grown + now.young, YK_INK(RIVAL), 0.7},
  };
  const double shares[] = {0.42, 0.27, 0.31}, all = area.width - 20;
  const YkRect pen = {0, 0, all * shares[0] - 16, area.height - 68};
  const double width = month > YK_LAST_MONTH_DRAWN
                           ? 0
                           : yk_grid_fit(pen, (guint)now.grown, (YkPoint){150, 84}, 21).width;
  for (guint i = 0; i < G_N_ELEMENTS(ages); i++)
    draw_age(scene, yk_cut_left(&area, all * shares[i], 10), ages[i], width);
}

/* Months still to come keep their totals to themselves. */
static void draw_month(YkScene *scene, YkRect box, guint month, guint now, gboolean paper) {
  const YkDigits total = yk_digits(yk_rabbits_total(yk_rabbits(month)));
  g_autofree char *name = g_strdup_printf(_("Month %u"), month);
  yk_scene_begin(scene, (YkItem){month + 1, YK_ROLE_TOGGLE, box, name, .on = month == now});
  YkPen pen = {YK_INK(SURFACE), YK_INK(LINE), 1};
  if (month == now)
    pen = (YkPen){YK_INK(TEXT)};
  else if (now >= 2 && month < now && month + 2 >= now)
    pen = (YkPen){YK_INK(SURFACE), month + 1 == now ? YK_INK(TEXT) : YK_INK(RIVAL), 3};
  yk_scene_box(scene, yk_rect_inset(box, 1.5), 9, pen);
  box = yk_rect_inset(box, 4);
  const YkInk ink = month == now ? YK_INK(SURFACE) : month < now ? YK_INK(TEXT) : YK_INK(LINE);
  yk_scene_text(scene, yk_cut_top(&box, 18, 0),
                (YkFont){14, month == now ? ink : YK_INK(MUTED), .minor = TRUE}, name);
  yk_scene_text(scene, box, (YkFont){23, ink, .bold = TRUE},
                month <= now ? total.text
                : paper      ? ""
                             : "?");
  yk_scene_end(scene);
}

static void draw_months(YkScene *scene, YkRect row, guint now, gboolean paper) {
  const guint count = now <= YK_LAST_MONTH_DRAWN ? YK_LAST_MONTH_DRAWN + 1 : now < 30 ? 8 : 4;
  const guint first = now <= YK_LAST_MONTH_DRAWN ? 0 : MIN(now + 1, YK_MAX_MONTH) + 1 - count;
  const double width = (row.width + 2) / count - 2;
  for (guint month = first; month < first + count; month++)
    draw_month(scene, yk_cut_left(&row, width, 2), month, now, paper);
}

YkScene *yk_rabbits_scene(YkRect room, guint month, gboolean paper) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Rabbits")), &area);
  g_autofree char *headline = yk_rabbits_count_words(month), *story = yk_rabbits_story_words(month);
  yk_scene_label(scene, yk_cut_top(&area, 36, 0), (YkFont){28, .bold = TRUE}, headline);
  yk_stage_caption(scene, yk_cut_top(&area, 50, 2), (YkFont){17, YK_INK(MUTED)}, story);
  draw_months(scene, yk_cut_bottom(&area, 62, 10), month, paper);
  draw_ages(scene, area, month);
  return scene;
}
