/* The worked rules, each on a panel that a click uncovers. */
#include "base/language.h"
#include "draw/probability/formula.h"
#include "draw/probability/scenes.h"
#include "draw/probability/spoken.h"
#include "draw/probability/venn-art.h"

#define WIDTH 910.0
#define HEIGHT 452.0
#define TOP_ROW 196.0 /* of the formulas; Bayes’ theorem, below it, needs more */
#define GAP 14
#define PADDING 16
#define TITLE 44
#define LINE 56

static void draw_verdict(YkScene *scene, YkRect box, double size, const char *text) {
  YkFont font = {size, .align = YK_ALIGN_LEFT};
  while (font.size > 10 && yk_text_height(font, text, box.width) > box.height)
    font.size--;
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = text});
  yk_scene_paragraph(scene, (YkPoint){box.x, box.y}, box.width, font, text);
  yk_scene_end(scene);
}

static void draw_cover(YkScene *scene, YkRect panel, YkWorkingKind kind, const char *title) {
  YkRect box = {panel.x + panel.width - PADDING - 96, panel.y + 10, 96, 34};
  g_autofree char *label = g_strdup_printf(_("Show the working: %s"), title);
  yk_scene_begin(
      scene, (YkItem){YK_PROBABILITY_ID(YK_PROBABILITY_WORKING, kind), YK_ROLE_BUTTON, box, label});
  yk_scene_box(scene, box, 17, (YkPen){yk_ink_pale(YK_INK(ACCENT))});
  yk_scene_text(scene, yk_rect_inset(box, 6), (YkFont){15, YK_INK(ACCENT), .bold = TRUE},
                C_("working", "Work it out"));
  yk_scene_end(scene);
}

/* `picture` is the height that the caller fills, under the title. */
static void draw_working(YkScene *scene, YkRect panel, const YkChances *chances, YkWorkingKind kind,
                         guint revealed, double picture) {
  g_autoptr(YkWorkedRule) working = yk_worked_rule_new(chances, kind);
  gboolean open = (revealed >> kind & 1) != 0;
  YkRect row = {panel.x + PADDING, panel.y + 5, panel.width - 2 * PADDING, TITLE};
  yk_scene_box(scene, panel, 14, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  yk_scene_label(scene, (YkRect){row.x, row.y, row.width - 104, row.height},
                 (YkFont){19, .align = YK_ALIGN_LEFT, .bold = TRUE}, working->title);
  if (!open)
    draw_cover(scene, panel, kind, working->title);
  row = (YkRect){row.x, panel.y + TITLE + picture, row.width, LINE};
  YkFont font = {22, .align = YK_ALIGN_LEFT};
  for (guint i = 0; i < working->line_count; i++) {
    g_autofree char *rule = g_strdup(working->lines[i].rule);
    /* A rule with a sum in it is long. Its numbers go below it, after its left side again. */
    if (strchr(rule, '+')) {
      yk_formula_draw(scene, (YkRect){row.x, row.y, row.width, 44}, font, rule, NULL);
      row.y += 44;
      rule[strcspn(rule, " ")] = '\0';
    }
    yk_formula_draw(scene, row, font, rule, open ? working->lines[i].worked : "= ?");
    row.y += LINE;
  }
  row = (YkRect){row.x, row.y + 4, row.width, panel.y + panel.height - row.y - 7};
  if (open && working->verdict->len)
    draw_verdict(scene, row, picture > 0 ? 19 : 16, working->verdict->str);
}

YkScene *yk_formulas_scene(const YkProbability *state, guint revealed) {
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = g_strdup(_("The rules of probability, worked"));
  double width = (WIDTH - GAP) / 2;
  for (YkWorkingKind kind = 0; kind <= YK_WORKING_BAYES; kind++) {
    guint column = kind % 2, row = kind / 2;
    YkRect panel = {column * (width + GAP), row * (TOP_ROW + GAP), width,
                    row ? HEIGHT - TOP_ROW - GAP : TOP_ROW};
    draw_working(scene, panel, state->experiment->chances, kind, revealed, 0);
  }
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
  YkRect bar = {row.x + 84, row.y + 7, row.width - 84 - 76, row.height - 14};
  yk_scene_text(scene, (YkRect){row.x, row.y, 76, row.height}, (YkFont){17, .align = YK_ALIGN_LEFT},
                symbol);
  yk_scene_box(scene, bar, 4, (YkPen){YK_INK(PANEL), YK_INK(LINE), 1});
  if (open && value) {
    yk_scene_text(scene, (YkRect){bar.x + bar.width + 10, row.y, 66, row.height},
                  (YkFont){17, .align = YK_ALIGN_LEFT}, value);
    bar.width *= yk_chances_share(chances, YK_EVENT_A, given);
    if (bar.width > 0)
      yk_scene_box(scene, bar, 4, (YkPen){YK_INK(ACCENT)});
  } else if (open) {
    yk_scene_text(scene, bar, (YkFont){15, YK_INK(MUTED)}, _("undefined"));
  }
  yk_scene_end(scene);
}

YkScene *yk_independence_scene(const YkProbability *state, guint revealed) {
  static const YkEvent givens[] = {YK_EVENT_ALL, YK_EVENT_B, YK_EVENT_NOT_B};
  const YkChances *chances = state->experiment->chances;
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = g_strdup(_("Independent and exclusive events"));
  YkRect left = {0, 0, (WIDTH - GAP) / 2, HEIGHT}, right = left;
  right.x = left.width + GAP;

  draw_working(scene, left, chances, YK_WORKING_INDEPENDENT, revealed, 150);
  for (guint i = 0; i < G_N_ELEMENTS(givens); i++)
    draw_bar(scene, (YkRect){PADDING, TITLE + 12 + i * 42, left.width - 2 * PADDING, 42}, chances,
             givens[i], (revealed >> YK_WORKING_INDEPENDENT & 1) != 0);

  draw_working(scene, right, chances, YK_WORKING_EXCLUSIVE, revealed, 150 + LINE);
  YkPoint centre = {yk_rect_centre(right).x, TITLE + 104};
  yk_venn_draw(scene, yk_rect_around(centre, 270, 180), chances, YK_EVENT_BOTH, YK_EVENT_ALL);
  for (guint side = 0; side < 2; side++)
    yk_scene_text(scene,
                  yk_rect_around((YkPoint){centre.x + (side ? 155 : -155), centre.y}, 24, 28),
                  (YkFont){20, yk_event_pen(side, 0).stroke, .bold = TRUE}, side ? "B" : "A");
  return scene;
}
