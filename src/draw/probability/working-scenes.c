/* The rules of probability, worked one by one with the page's numbers. */
#include "base/language.h"
#include "draw/blank.h"
#include "draw/probability/formula.h"
#include "draw/probability/scenes.h"
#include "draw/probability/venn-art.h"
#include "draw/stage.h"
#include "model/probability/spoken.h"

enum { WIDTH = 1040, HEIGHT = 430, LINE = 56, VERDICT = 24 };

static const YkPen panel_pen = {{YK_COLOUR_SURFACE}, {YK_COLOUR_LINE}, 1};

/* A new scene under the experiment's caption, and in `area` the rest of it. Long fractions shrink.
 */
static YkScene *captioned_scene(const YkProbability *state, const char *title, YkRect *area) {
  YkScene *scene = yk_scene_new();
  g_autofree char *caption = yk_experiment_caption(state->experiment);
  yk_scene_info(scene)->title = g_strdup(title);
  yk_scene_info(scene)->overview = TRUE;
  *area = (YkRect){0, 0, WIDTH, HEIGHT};
  yk_scene_reserve(scene, *area);
  yk_scene_label(scene, yk_cut_top(area, 26, 4), (YkFont){19, YK_INK(MUTED)}, caption);
  return scene;
}

static void draw_line(YkScene *scene, YkRect box, const YkWorkedLine *line, gboolean open,
                      gboolean paper) {
  const YkFont font = {20, .align = YK_ALIGN_LEFT};
  if (open)
    yk_formula_draw(scene, box, font, line->rule, line->worked);
  else
    yk_formula_ask(scene, box, font, line->rule, paper);
}

/* Two lines stand side by side, but for Bayes’ theorem, whose lines are long. */
static void draw_rule(YkScene *scene, YkRect *area, const YkChances *chances, YkWorkingKind kind,
                      gboolean open, gboolean paper) {
  g_autoptr(YkWorkedRule) working = yk_worked_rule_new(chances, kind);
  const guint rows = kind == YK_WORKING_BAYES ? 2 : 1;
  YkRect panel = yk_cut_top(area, rows * LINE + 12 + (working->verdict->len ? VERDICT : 0), 6);
  yk_scene_box(scene, panel, 12, panel_pen);
  yk_stage_caption(scene, yk_rect_narrow(yk_cut_left(&panel, 150, 4), 10),
                   (YkFont){18, .bold = TRUE}, working->title);
  const YkRect foot = yk_cut_bottom(&panel, open && working->verdict->len ? VERDICT + 4 : 0, 0);
  const double width = panel.width / working->line_count, height = panel.height / rows;
  for (guint i = 0; i < working->line_count; i++)
    draw_line(scene, rows > 1 ? yk_cut_top(&panel, height, 0) : yk_cut_left(&panel, width - 10, 10),
              &working->lines[i], open, paper);
  if (foot.height > 0)
    yk_scene_label(scene, foot, (YkFont){17, YK_INK(MUTED), YK_ALIGN_LEFT}, working->verdict->str);
}

YkScene *yk_formulas_scene(const YkProbability *state, guint revealed, gboolean paper) {
  YkRect area;
  YkScene *scene = captioned_scene(state, _("The rules of probability, worked"), &area);
  for (YkWorkingKind kind = 0; kind <= YK_WORKING_BAYES; kind++)
    draw_rule(scene, &area, state->experiment->chances, kind, kind < revealed, paper);
  return scene;
}

/* The share of A within `given`. Independence is when all such bars are filled alike. */
static void draw_bar(YkScene *scene, YkRect row, const YkChances *chances, YkEvent given,
                     gboolean open) {
  g_autofree char *symbol = yk_chance_symbol(YK_EVENT_A, given);
  g_autofree char *value = yk_chances_text(chances, YK_EVENT_A, given);
  g_autofree char *name = yk_formula_spoken(symbol);
  g_autofree char *amount = yk_formula_spoken(!open ? "?" : value ? value : _("undefined"));
  g_autofree char *label = g_strdup_printf("%s: %s", name, amount);
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = row, .label = label});
  YkRect bar = {row.x + 92, row.y + 7, row.width - 92 - 86, row.height - 14};
  yk_scene_text(scene, (YkRect){row.x, row.y, 86, row.height}, (YkFont){19, .align = YK_ALIGN_LEFT},
                symbol);
  yk_scene_box(scene, bar, 4, (YkPen){YK_INK(PANEL), YK_INK(LINE), 1});
  if (open && value) {
    yk_scene_text(scene, (YkRect){bar.x + bar.width + 10, row.y, 76, row.height},
                  (YkFont){20, .align = YK_ALIGN_LEFT}, value);
    bar.width *= yk_chances_share(chances, YK_EVENT_A, given);
    if (bar.width > 0)
      yk_scene_box(scene, bar, 4, (YkPen){YK_INK(ACCENT)});
  } else if (open) {
    yk_scene_text(scene, bar, (YkFont){17, YK_INK(MUTED)}, _("undefined"));
  }
  yk_scene_end(scene);
}

/* Returns the room that it leaves for a picture, under the title. */
static YkRect draw_property(YkScene *scene, YkRect panel, const YkChances *chances,
                            YkWorkingKind kind, gboolean open, gboolean paper) {
  g_autoptr(YkWorkedRule) working = yk_worked_rule_new(chances, kind);
  yk_scene_box(scene, panel, 14, panel_pen);
  panel = yk_rect_narrow(yk_rect_inset(panel, 6), 10);
  yk_scene_label(scene, yk_cut_top(&panel, 36, 4), (YkFont){21, .bold = TRUE}, working->title);
  const YkRect foot = yk_cut_bottom(&panel, 92, 0);
  for (guint i = working->line_count; i-- > 0;)
    draw_line(scene, yk_cut_bottom(&panel, LINE, 0), &working->lines[i], open, paper);
  if (open)
    yk_stage_caption(scene, foot, (YkFont){18, .align = YK_ALIGN_LEFT}, working->verdict->str);
  return panel;
}

YkScene *yk_independence_scene(const YkProbability *state, guint revealed, gboolean paper) {
  static const YkEvent givens[] = {YK_EVENT_ALL, YK_EVENT_B, YK_EVENT_NOT_B};
  const YkChances *chances = state->experiment->chances;
  YkRect area;
  YkScene *scene = captioned_scene(state, _("Independent and exclusive events"), &area);
  YkRect bars = draw_property(scene, yk_cut_left(&area, area.width / 2 - 7, 14), chances,
                              YK_WORKING_INDEPENDENT, revealed > 0, paper);
  for (guint i = 0; i < G_N_ELEMENTS(givens); i++)
    draw_bar(scene, yk_cut_top(&bars, 42, 0), chances, givens[i], revealed > 0);

  const YkPoint centre = yk_rect_centre(
      draw_property(scene, area, chances, YK_WORKING_EXCLUSIVE, revealed > 1, paper));
  const YkRect frame = yk_rect_around(centre, 264, 176);
  /* Whether the shapes meet is the answer. */
  if (revealed < 2) {
    yk_blank_draw(scene, frame, paper);
    return scene;
  }
  yk_venn_draw(scene, frame, chances, YK_EVENT_BOTH, YK_EVENT_ALL);
  for (guint side = 0; side < 2; side++)
    yk_scene_text(scene,
                  yk_rect_around((YkPoint){centre.x + (side ? 155 : -155), centre.y}, 24, 28),
                  (YkFont){20, yk_event_pen(side, 0).stroke, .bold = TRUE}, side ? "B" : "A");
  return scene;
}
