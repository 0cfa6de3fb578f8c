/* Probability as it is first taught: all the cases, those of the event, and their ratio. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/blank.h"
#include "draw/card.h"
#include "draw/probability/formula.h"
#include "draw/probability/scenes.h"
#include "draw/stage.h"
#include "model/probability/presets.h"
#include "model/probability/sentences.h"

enum { MOST_CARDS = 200, MOST_READABLE = 50 };

static void draw_case(YkScene *scene, YkRect box, const YkProbability *state, guint64 card,
                      gboolean marked) {
  const YkRegion region = yk_experiment_region(state->experiment, card);
  const gboolean counts = yk_event_has(state->given, region);
  const gboolean hit = marked && counts && yk_event_has(state->ask, region);
  yk_stage_name(scene, box, hit ? _("%s, in the event") : "%s", yk_digits(card).text);
  yk_card_draw(scene, box, card,
               (YkCardLook){hit      ? YK_CARD_KEPT
                            : counts ? YK_CARD_NORMAL
                                     : YK_CARD_ABSENT,
                            .plain = TRUE});
}

static void draw_die(YkScene *scene, YkRect cell, guint face) {
  /* A bit for each of the nine places of a pip, row by row. */
  static const guint pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
  const double side = MIN(cell.width, cell.height) * 0.82;
  const YkPoint centre = yk_rect_centre(cell);
  yk_scene_box(scene, yk_rect_around(centre, side, side), side * 0.2, (YkPen){YK_INK(MUTED)});
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++) {
      const YkPoint at = {centre.x + (column - 1) * side * 0.26,
                          centre.y + (row - 1) * side * 0.26};
      if (pips[face] >> (3 * row + column) & 1)
        yk_scene_ellipse(scene, yk_rect_around(at, side * 0.18, side * 0.18),
                         (YkPen){YK_INK(SURFACE)});
    }
}

/* A row for each face of one die, and a column for each of the other. */
static void draw_two_dice(YkScene *scene, YkRect area, const YkProbability *state, guint revealed) {
  const double height = MIN(area.height, area.width) / 7, width = MIN(area.width / 7, height * 1.3);
  area = yk_rect_around(yk_rect_centre(area), 7 * width, 7 * height);
  const YkGrid grid = {{area.x, area.y}, width - 6, height - 6, 6, 7, 49};
  yk_scene_text(scene, yk_grid_cell(&grid, 0), (YkFont){26, YK_INK(MUTED)}, "+");
  for (guint first = 1; first <= 6; first++) {
    draw_die(scene, yk_grid_cell(&grid, first), first);
    draw_die(scene, yk_grid_cell(&grid, 7 * first), first);
    for (guint second = 1; second <= 6; second++) {
      const YkRect box = yk_grid_cell(&grid, 7 * first + second);
      if (revealed >= YK_CASES_ALL)
        draw_case(scene, box, state, first + second, revealed >= YK_CASES_EVENT);
      else
        yk_scene_box(scene, box, 8, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
    }
  }
}

static void draw_cards(YkScene *scene, YkRect area, const YkProbability *state, guint revealed) {
  const YkCards *outcomes = state->experiment->outcomes;
  if (outcomes->len > MOST_CARDS) {
    g_autofree char *caption = yk_experiment_caption(state->experiment);
    yk_stage_caption(scene, area, (YkFont){20, YK_INK(MUTED)}, caption);
    return;
  }
  const double height = MIN(outcomes->len > 12 ? 76 : 104, area.height / 3);
  const YkPoint largest = {yk_card_width(yk_cards_at(outcomes, outcomes->len - 1), height), height};
  if (outcomes->len <= 10)
    area = yk_rect_around(yk_rect_centre(area), area.width, 2 * height + 20);
  const YkGrid grid = yk_grid_fit(yk_rect_inset(area, 4), outcomes->len, largest, 12);
  for (guint i = 0; i < outcomes->len; i++)
    draw_case(scene, yk_grid_cell(&grid, i), state, yk_cards_at(outcomes, i),
              revealed >= YK_CASES_EVENT);
}

static void draw_count(YkScene *scene, YkRect row, const char *name, guint count, gboolean shown,
                       gboolean paper) {
  const YkDigits digits = yk_digits(count);
  yk_stage_name(scene, row, "%s: %s", name, shown ? digits.text : "?");
  const YkRect value = yk_cut_right(&row, 72, 6);
  if (shown)
    yk_scene_text(scene, value, (YkFont){paper ? 24 : 30, .bold = TRUE}, digits.text);
  else
    yk_blank_draw(
        scene, yk_rect_around(yk_rect_centre(value), value.width, MIN(row.height - 4, 46)), paper);
  yk_scene_text(scene, row, (YkFont){20, .align = YK_ALIGN_LEFT}, name);
}

YkScene *yk_cases_scene(YkRect room, const YkProbability *state, guint revealed, gboolean paper) {
  const YkExperiment *experiment = state->experiment;
  if (!experiment->outcomes)
    return yk_stage_notice(room, _("Counting cases"),
                           _("This page gives only probabilities, so it has no cases to count."));
  YkRect area;
  const double height = experiment->outcomes->len > 12 ? 320 : 220;
  YkScene *scene = yk_stage_new_for(room, g_strdup(_("Counting cases")), paper ? height : 0, &area);
  yk_scene_info(scene)->overview = experiment->outcomes->len > MOST_READABLE;
  YkRect panel = yk_cut_right(&area, area.width * 0.42, 16);
  (yk_experiment_is_two_dice(experiment) ? draw_two_dice : draw_cards)(scene, area, state,
                                                                       revealed);

  yk_scene_box(scene, panel, 16, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_narrow(yk_rect_inset(panel, 8), 12);
  const double line = panel.height / 6;
  g_autofree char *words = yk_question_words(state), *working = yk_question_working(state);
  yk_stage_caption(scene, yk_cut_top(&panel, 1.6 * line, 0),
                   (YkFont){paper ? 22 : 28, YK_INK(ACCENT), .bold = TRUE}, words);
  draw_count(scene, yk_cut_top(&panel, line, 0), _("All cases"),
             yk_experiment_count(experiment, state->given), revealed >= YK_CASES_ALL, paper);
  draw_count(scene, yk_cut_top(&panel, line, line / 6), _("Cases of the event"),
             yk_experiment_count(experiment, state->given & state->ask), revealed >= YK_CASES_EVENT,
             paper);
  yk_stage_rule_above(scene, panel);
  const YkFont font = {paper ? 24 : 32};
  if (revealed < YK_CASES_RATIO)
    yk_formula_ask(scene, panel, font, _("Probability"), paper);
  else
    yk_formula_draw(scene, panel, font, _("Probability"), working ? working : _("undefined"));
  return scene;
}
