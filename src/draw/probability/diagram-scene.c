/* The Venn diagram beside its two-way table, over the question that the class is asked. */
#include "base/arithmetic/fraction.h"
#include "base/language.h"
#include "draw/probability/formula.h"
#include "draw/probability/scenes.h"
#include "draw/probability/spoken.h"
#include "draw/probability/venn-art.h"

static const YkRect frame = {0, 36, 570, 380}, table = {602, 36, 308, 208},
                    question = {602, 264, 308, 152};

static const YkEvent rows[] = {YK_EVENT_A, YK_EVENT_NOT_A, YK_EVENT_ALL};
static const YkEvent columns[] = {YK_EVENT_B, YK_EVENT_NOT_B, YK_EVENT_ALL};

static YkRect cell_at(guint row, guint column) {
  double width = table.width / 4, height = table.height / 4;
  return yk_rect_inset((YkRect){table.x + column * width, table.y + row * height, width, height},
                       2);
}

static const char *heading_text(YkEvent event) {
  return event == YK_EVENT_ALL ? C_("two-way table", "Total") : yk_event_symbol(event);
}

static void draw_heading(YkScene *scene, YkRect box, YkEvent event, guint side, YkEvent given) {
  if (event == YK_EVENT_ALL) {
    yk_scene_text(scene, box, (YkFont){17, YK_INK(MUTED)}, heading_text(event));
    return;
  }
  YkInk ink = yk_event_pen(side, 0).stroke;
  gboolean on = event == given;
  g_autofree char *name = yk_event_spoken(heading_text(event));
  g_autofree char *label = g_strdup_printf(_("Given %s"), name);
  yk_scene_begin(scene, (YkItem){YK_PROBABILITY_ID(YK_PROBABILITY_GIVEN, event), YK_ROLE_TOGGLE,
                                 box, label, on});
  yk_scene_box(scene, box, 8, (YkPen){on ? ink : yk_ink_pale(ink)});
  yk_scene_text(scene, box, (YkFont){22, on ? YK_INK(SURFACE) : ink, .bold = TRUE},
                heading_text(event));
  yk_scene_end(scene);
}

/* What the teacher typed is no answer. */
static gboolean is_known(const YkExperiment *experiment, YkEvent event) {
  return event == YK_EVENT_ALL ||
         (!experiment->outcomes &&
          (event == YK_EVENT_A || event == YK_EVENT_B || event == YK_EVENT_BOTH));
}

static void draw_cell(YkScene *scene, const YkProbability *state, guint row, guint column,
                      gboolean revealed) {
  YkEvent event = rows[row] & columns[column];
  gboolean total = row == 2 || column == 2, counts = (event & ~state->given) == 0;
  gboolean shown = revealed || is_known(state->experiment, event);
  g_autofree char *size = shown ? yk_event_size_text(state->experiment, event) : g_strdup("?");
  g_autofree char *row_name = yk_event_spoken(heading_text(rows[row]));
  g_autofree char *column_name = yk_event_spoken(heading_text(columns[column]));
  g_autofree char *amount = yk_formula_spoken(size);
  g_autofree char *label = g_strdup_printf("%s, %s: %s", row_name, column_name, amount);
  YkRect box = cell_at(row + 1, column + 1);
  YkInk fill =
      !total ? yk_region_ink(g_bit_nth_lsf(event, -1), state->ask, state->given) : YK_INK(PANEL);
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = label});
  YkPen pen = {fill, total ? YK_INK(NONE) : YK_INK(LINE), 1};
  if (!total && (event & state->ask & state->given))
    pen = (YkPen){fill, YK_INK(GOLD), 2.5};
  yk_scene_box(scene, box, 8, pen);
  YkInk ink = counts ? YK_INK(TEXT) : yk_ink_faded(YK_INK(MUTED), 25);
  yk_scene_text(scene, yk_rect_inset(box, 4), (YkFont){22, ink, .bold = shown && counts}, size);
  yk_scene_end(scene);
}

static void draw_table(YkScene *scene, const YkProbability *state, gboolean revealed) {
  for (guint column = 0; column < 3; column++)
    draw_heading(scene, cell_at(0, column + 1), columns[column], 1, state->given);
  for (guint row = 0; row < 3; row++) {
    draw_heading(scene, cell_at(row + 1, 0), rows[row], 0, state->given);
    for (guint column = 0; column < 3; column++)
      draw_cell(scene, state, row, column, revealed);
  }
}

/* "= 2/10 = 1/5", from the table's own figures to lowest terms. */
static char *answer_text(const YkProbability *state) {
  const YkExperiment *experiment = state->experiment;
  g_autofree char *answer = yk_chances_text(experiment->chances, state->ask, state->given);
  g_autofree char *part = yk_event_size_text(experiment, state->ask & state->given);
  g_autofree char *whole = yk_event_size_text(experiment, state->given);
  gboolean stacks = !strchr(part, '/') && !strchr(whole, '/');
  g_autofree char *step = g_str_equal(whole, "1")
                              ? g_strdup(part)
                              : g_strconcat(part, stacks ? "/" : " ÷ ", whole, NULL);
  return g_str_equal(step, answer) ? g_strconcat("= ", answer, NULL)
                                   : g_strconcat("= ", step, " = ", answer, NULL);
}

static char *remark_text(const YkProbability *state) {
  if (!yk_chances_possible(state->experiment->chances, state->given))
    return yk_undefined_text(state->ask, state->given);
  if (state->given != YK_EVENT_ALL)
    return g_strdup_printf(_("Only %s counts now. What share of it is dotted?"),
                           yk_event_symbol(state->given));
  return g_strdup(_("What share of the whole is dotted?"));
}

static void draw_question(YkScene *scene, const YkProbability *state, gboolean revealed) {
  YkRect box = yk_rect_inset(question, 2), inner = yk_rect_inset(box, 12);
  yk_scene_box(scene, box, 12, (YkPen){YK_INK(PANEL)});
  g_autofree char *symbol = yk_chance_symbol(state->ask, state->given);
  g_autofree char *remark = remark_text(state);
  gboolean defined = yk_chances_possible(state->experiment->chances, state->given);
  g_autofree char *answer = !defined ? NULL : revealed ? answer_text(state) : g_strdup("= ?");
  yk_formula_draw(scene, (YkRect){inner.x, inner.y, inner.width, 78}, (YkFont){28}, symbol, answer);

  YkRect below = {inner.x, inner.y + 84, inner.width, inner.height - 84};
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = below, .label = remark});
  yk_scene_paragraph(scene, (YkPoint){below.x, below.y}, below.width,
                     (YkFont){15, defined ? YK_INK(MUTED) : YK_INK(BAD)}, remark);
  yk_scene_end(scene);
}

YkScene *yk_diagram_scene(const YkProbability *state, gboolean revealed) {
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = g_strdup(_("Venn diagram and two-way table"));
  yk_venn_draw_full(scene, frame, state->experiment, state->ask, state->given, revealed);
  YkRect above = {table.x, 3, table.width, 28};
  yk_scene_text(scene, above, (YkFont){15, YK_INK(MUTED), YK_ALIGN_RIGHT},
                state->experiment->outcomes ? _("Number of cards") : _("Probabilities"));
  draw_table(scene, state, revealed);
  draw_question(scene, state, revealed);
  return scene;
}
