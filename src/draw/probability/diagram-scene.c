/* The Venn diagram beside its two-way table, over the question that the class is asked. */
#include "base/language.h"
#include "draw/probability/formula.h"
#include "draw/probability/scenes.h"
#include "draw/probability/venn-art.h"
#include "draw/stage.h"
#include "model/probability/spoken.h"

static const YkRect frame = {0, 36, 620, 380}, table = {644, 36, 356, 208},
                    question = {644, 264, 356, 152};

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
                      gboolean revealed, gboolean paper) {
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
  yk_scene_text(scene, yk_rect_inset(box, 4), (YkFont){22, ink, .bold = shown && counts},
                shown || !paper ? size : "");
  yk_scene_end(scene);
}

static void draw_table(YkScene *scene, const YkProbability *state, gboolean revealed,
                       gboolean paper) {
  for (guint column = 0; column < 3; column++)
    draw_heading(scene, cell_at(0, column + 1), columns[column], 1, state->given);
  for (guint row = 0; row < 3; row++) {
    draw_heading(scene, cell_at(row + 1, 0), rows[row], 0, state->given);
    for (guint column = 0; column < 3; column++)
      draw_cell(scene, state, row, column, revealed, paper);
  }
}

static void draw_question(YkScene *scene, const YkProbability *state, gboolean revealed,
                          gboolean asked, gboolean paper) {
  YkRect box = yk_rect_inset(question, 2), inner = yk_rect_inset(box, 10);
  yk_scene_box(scene, box, 12, (YkPen){YK_INK(PANEL)});
  g_autofree char *symbol = yk_chance_symbol(state->ask, state->given);
  g_autofree char *remark = yk_question_remark(state, revealed, asked);
  g_autofree char *answer = yk_question_working(state);
  const YkRect line = *remark ? yk_cut_top(&inner, 78, 2) : inner;
  if (revealed)
    yk_formula_draw(scene, line, (YkFont){28}, symbol, answer);
  else
    yk_formula_ask(scene, line, (YkFont){28}, symbol, paper);
  yk_stage_caption(scene, inner, (YkFont){17, revealed && !answer ? YK_INK(BAD) : YK_INK(MUTED)},
                   remark);
}

YkScene *yk_diagram_scene(const YkProbability *state, guint revealed, gboolean asked,
                          gboolean paper) {
  const YkCards *outcomes = state->experiment->outcomes;
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = g_strdup(_("Venn diagram and two-way table"));
  /* Cropping to a few of many cards would lose both the areas and the question. */
  yk_scene_info(scene)->overview = TRUE;
  yk_venn_draw_full(scene, frame, state->experiment, state->ask, state->given,
                    revealed >= YK_DIAGRAM_TABLE);
  YkRect above = {table.x, 3, table.width, 28};
  yk_scene_text(scene, above, (YkFont){17, YK_INK(MUTED), YK_ALIGN_RIGHT},
                outcomes ? _("Number of cards") : _("Probabilities"));
  draw_table(scene, state, revealed >= YK_DIAGRAM_TABLE, paper);
  draw_question(scene, state, revealed >= YK_DIAGRAM_ANSWER, asked, paper);
  return scene;
}
