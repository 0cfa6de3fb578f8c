#include "draw/balance/notes.h"

#include "base/language.h"
#include "draw/balance/scales.h"
#include "draw/stage.h"
#include "model/balance/words.h"

#define PADDING 12.0
#define ROW 27.0
#define GROUP 42.0
#define MOST_RUNS 4

static const YkFont head_font = {17, .align = YK_ALIGN_LEFT, .bold = TRUE};

static YkRect draw_panel(YkScene *scene, YkRect box) {
  yk_scene_box(scene, box, 12, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  return (YkRect){box.x + PADDING, box.y + 6, box.width - 2 * PADDING, box.height - 12};
}

static void draw_weighing(YkScene *scene, YkRect row, const YkWeighing *weighing, guint number) {
  g_autofree char *left = yk_balls_words(weighing->pans.left, MOST_RUNS);
  g_autofree char *right = yk_balls_words(weighing->pans.right, MOST_RUNS);
  g_autofree char *pans = yk_pans_words(&weighing->pans, G_MAXUINT);
  g_autofree char *label =
      g_strdup_printf("%u. %s: %s", number, pans, yk_tilt_words(weighing->tilt));
  const double side = (row.width - 22 - 44) / 2, x = row.x + 22;
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = row, .label = label});
  yk_scene_printf(scene, (YkRect){row.x, row.y, 20, row.height},
                  (YkFont){14, YK_INK(MUTED), YK_ALIGN_LEFT, .minor = TRUE}, "%u.", number);
  yk_scene_text(scene, (YkRect){x, row.y, side, row.height},
                (YkFont){20, .align = YK_ALIGN_RIGHT, .minor = TRUE}, left);
  yk_tilt_draw(scene, (YkRect){x + side + 7, row.y + 3, 30, 19}, weighing->tilt, YK_INK(TEXT));
  yk_scene_text(scene, (YkRect){x + side + 44, row.y, side, row.height},
                (YkFont){20, .align = YK_ALIGN_LEFT, .minor = TRUE}, right);
  yk_scene_end(scene);
}

/* The latest that fit. */
static void draw_weighings(YkScene *scene, YkRect area, const YkBalancePuzzle *puzzle,
                           guint count) {
  const guint rows = (guint)MAX(area.height / ROW, 0);
  for (guint row = 0, index = count - MIN(count, rows); row < rows; row++, index++) {
    const YkRect strip = yk_cut_top(&area, ROW, 0);
    if (row + 1 < rows)
      yk_stage_rule_above(scene, area);
    if (index < count)
      draw_weighing(scene, strip, &g_array_index(puzzle->weighings, YkWeighing, index), index + 1);
  }
}

static void draw_group(YkScene *scene, YkRect row, const YkNotebook *notebook,
                       YkSuspicion suspicion) {
  g_autoptr(YkCards) balls = yk_notebook_balls(notebook, suspicion);
  g_autofree char *list = yk_balls_words(balls, MOST_RUNS + 2);
  g_autofree char *label = g_strdup_printf("%s: %s", yk_suspicion_words(suspicion), list);
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = row, .label = label});
  yk_ball_draw(scene, (YkRect){row.x, row.y + 6, 28, 28}, 0, suspicion);
  yk_scene_text(scene, (YkRect){row.x + 38, row.y + 2, row.width - 38, 16},
                (YkFont){14, YK_INK(MUTED), YK_ALIGN_LEFT, .minor = TRUE},
                yk_suspicion_words(suspicion));
  yk_scene_text(scene, (YkRect){row.x + 38, row.y + 18, row.width - 38, 21},
                (YkFont){20, yk_suspicion_ink(suspicion), YK_ALIGN_LEFT, .bold = TRUE}, list);
  yk_scene_end(scene);
}

static void draw_possible(YkScene *scene, YkRect *area, const YkNotebook *notebook) {
  g_autofree char *cases = yk_cases_words(yk_notebook_cases(notebook));
  g_autofree char *head = g_strdup_printf(C_("balance", "Still possible: %s"), cases);
  yk_scene_label(scene, yk_cut_top(area, ROW, 0), head_font, head);
  for (YkSuspicion suspicion = YK_BALL_MAYBE_HEAVY; suspicion < YK_SUSPICIONS; suspicion++)
    if (notebook->count[suspicion] > 0)
      draw_group(scene, yk_cut_top(area, GROUP, 0), notebook, suspicion);
  if (notebook->count[YK_BALL_NORMAL] > 0 && area->height > GROUP + 4 * ROW)
    draw_group(scene, yk_cut_top(area, GROUP, 0), notebook, YK_BALL_NORMAL);
  yk_cut_top(area, 6, 0);
  yk_stage_rule_above(scene, *area);
}

void yk_balance_notes_draw(YkScene *scene, YkRect box, const YkBalancePuzzle *puzzle,
                           guint weighings, const YkNotebook *notebook) {
  YkRect area = draw_panel(scene, box);
  if (notebook)
    draw_possible(scene, &area, notebook);
  g_autofree char *head = puzzle->setup.goal ? g_strdup_printf(_("Weighings: %1$u of %2$u"),
                                                               weighings, puzzle->setup.goal)
                                             : g_strdup_printf(_("Weighings: %u"), weighings);
  yk_scene_label(scene, yk_cut_top(&area, ROW + 2, 0), head_font, head);
  draw_weighings(scene, area, puzzle, weighings);
}

/* `total` counts the weighings so far, this one, and the fewest after it that are sure to do. */
static void draw_outcome(YkScene *scene, YkRect row, YkTilt tilt, guint cases, guint total,
                         gboolean worst) {
  g_autofree char *left = yk_cases_words(cases);
  g_autofree char *needs = total == YK_UNSOLVABLE ? g_strdup(_("no way to tell"))
                                                  : g_strdup_printf(_("%u in all"), total);
  const char *verdict = cases ? needs : _("cannot happen");
  g_autofree char *label = g_strdup_printf("%s: %s, %s", yk_tilt_words(tilt), left, verdict);
  const YkInk ink = cases ? YK_INK(TEXT) : YK_INK(MUTED);
  const double half = (row.width - 42) / 2;
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = row, .label = label});
  yk_tilt_draw(scene, (YkRect){row.x, row.y + 3, 30, 19}, tilt, ink);
  yk_scene_text(scene, (YkRect){row.x + 42, row.y, half - 4, row.height},
                (YkFont){17, ink, YK_ALIGN_LEFT}, left);
  yk_scene_text(scene, (YkRect){row.x + 42 + half, row.y, half, row.height},
                (YkFont){17, ink, YK_ALIGN_RIGHT, .bold = worst}, verdict);
  yk_scene_end(scene);
}

void yk_balance_worst_case_draw(YkScene *scene, YkRect box, const YkBalancePuzzle *puzzle) {
  YkRect area = draw_panel(scene, box);
  const YkPans *pans = &puzzle->pans;
  if (!yk_pans_check(pans, puzzle->setup.balls, NULL)) {
    yk_scene_label(scene, yk_cut_top(&area, ROW, 0), head_font, _("Worst Case"));
    yk_scene_paragraph(scene, (YkPoint){area.x, area.y + 4}, area.width,
                       (YkFont){17, YK_INK(MUTED), YK_ALIGN_LEFT},
                       _("Put as many balls on each pan to see what each outcome would leave."));
    return;
  }
  g_autofree char *head =
      g_strdup_printf(_("Weighings with %1$u against %2$u"), pans->left->len, pans->right->len);
  yk_scene_label(scene, yk_cut_top(&area, ROW, 0), head_font, head);

  const YkNotebook *before = puzzle->weighed ? &puzzle->earlier : &puzzle->notebook;
  const guint done = puzzle->weighings->len - (guint)puzzle->weighed;
  guint cases[YK_TILTS], totals[YK_TILTS], worst = 0;
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++) {
    const YkNotebook after = yk_notebook_after(before, pans, tilt);
    const guint needed = yk_notebook_weighings_needed(&after);
    cases[tilt] = yk_notebook_cases(&after);
    totals[tilt] = needed == YK_UNSOLVABLE ? needed : done + 1 + needed;
    worst = MAX(worst, totals[tilt]);
  }
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++)
    draw_outcome(scene, yk_cut_top(&area, ROW, 0), tilt, cases[tilt], totals[tilt],
                 cases[tilt] && totals[tilt] == worst);
  gboolean best = FALSE;
  g_autofree char *conclusion = yk_worst_case_words(worst, done, before, &best);
  yk_scene_label(scene, yk_cut_top(&area, ROW + 2, 0),
                 (YkFont){17, best ? YK_INK(GOOD) : YK_INK(BAD), YK_ALIGN_LEFT, .bold = TRUE},
                 conclusion);
}
