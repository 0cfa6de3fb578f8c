#include "draw/balance/play-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/balance/notes.h"
#include "draw/balance/scales.h"
#include "draw/balance/words.h"
#include "draw/stage.h"

#define NOTES_WIDTH 250.0
#define ANSWER_WIDTH 84.0
#define GAP 10.0

typedef struct {
  const YkBalancePuzzle *puzzle;
  const YkNotebook *notebook; /* NULL if it is not shown */
  YkBalanceLook look;
  YkScales scales;
  YkGrid tray;
  YkRect answer[2]; /* heavier, then lighter */
} Table;

YkBallPlace yk_ball_place(const YkBalancePuzzle *puzzle, guint ball) {
  if (ball == puzzle->named.ball)
    return puzzle->named.heavy ? YK_PLACE_HEAVIER : YK_PLACE_LIGHTER;
  if (yk_cards_find(puzzle->pans.left, ball) >= 0)
    return YK_PLACE_LEFT;
  return yk_cards_find(puzzle->pans.right, ball) >= 0 ? YK_PLACE_RIGHT : YK_PLACE_TRAY;
}

static char *task_words(YkBalanceSetup setup) {
  g_autofree char *balls = yk_number_text(setup.balls);
  g_autofree char *odd = g_strdup_printf(setup.unknown ? _("One ball in %s is heavier or lighter.")
                                                       : _("One ball in %s is heavier."),
                                         balls);
  g_autofree char *goal = setup.goal
                              ? g_strdup_printf(ngettext("Find it in %u weighing.",
                                                         "Find it in %u weighings.", setup.goal),
                                                setup.goal)
                              : g_strdup(_("How few weighings find it?"));
  return g_strjoin(" ", odd, goal, NULL);
}

static char *verdict_words(const YkBalancePuzzle *puzzle, YkInk *ink) {
  const guint count = puzzle->weighings->len, goal = puzzle->setup.goal;
  g_autofree char *truth = yk_odd_ball_words(puzzle->odd);
  *ink = YK_INK(RIVAL);
  if (!yk_odd_ball_equal(puzzle->named, puzzle->odd))
    return g_strdup_printf(yk_notebook_allows(&puzzle->notebook, puzzle->named)
                               ? _("%s Your answer was possible, but not certain.")
                               : _("%s The weighings had ruled your answer out."),
                           truth);
  if (yk_notebook_cases(&puzzle->notebook) > 1)
    return g_strdup_printf(_("%s But that was luck: other cases were still possible."), truth);
  if (goal && count > goal)
    return g_strdup_printf(_("%1$s But it took %2$u weighings, which is more than the goal."),
                           truth, count);
  *ink = YK_INK(GOOD);
  return g_strdup_printf(ngettext("Solved! %1$s You proved it in %2$u weighing.",
                                  "Solved! %1$s You proved it in %2$u weighings.", count),
                         truth, count);
}

static void draw_heading(YkScene *scene, YkRect box, const YkBalancePuzzle *puzzle) {
  YkInk ink = YK_INK(TEXT);
  g_autofree char *text =
      puzzle->named.ball ? verdict_words(puzzle, &ink) : task_words(puzzle->setup);
  yk_scene_label(scene, box, (YkFont){24, ink, .bold = TRUE}, text);
}

static void draw_pan_button(YkScene *scene, const Table *table, guint pan) {
  const YkRect load = table->scales.load[pan];
  const YkCards *balls = pan ? table->puzzle->pans.right : table->puzzle->pans.left;
  const gboolean chosen = table->look.chosen == YK_PLACE_LEFT + pan;
  const YkRect tag = {yk_rect_centre(load).x - 62, load.y + load.height + 0.115 * load.width + 3,
                      124, 24};
  const char *name = pan ? _("Right pan") : _("Left pan");
  g_autofree char *text =
      balls->len ? g_strdup_printf(_("%1$s: %2$u"), name, balls->len) : g_strdup(name);
  /* Its shapes are outside the item, so that they stay on the pan while the balls glide. */
  yk_scene_begin(
      scene, (YkItem){YK_PLACE_LEFT + pan, YK_ROLE_TOGGLE, yk_rect_union(load, tag), name, chosen});
  yk_scene_end(scene);
  yk_scene_box(scene, tag, 12,
               chosen ? (YkPen){.fill = YK_INK(ACCENT)}
                      : (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  yk_scene_text(scene, yk_rect_inset(tag, 4),
                (YkFont){14, chosen ? YK_INK(SURFACE) : YK_INK(TEXT), .bold = chosen}, text);
}

static YkRect answer_slot(YkRect box) {
  return yk_rect_around((YkPoint){yk_rect_centre(box).x, yk_rect_centre(box).y - 10}, 44, 44);
}

static void draw_answer_box(YkScene *scene, const Table *table, YkBallPlace place) {
  const YkRect box = table->answer[place - YK_PLACE_HEAVIER], slot = answer_slot(box);
  const gboolean chosen = table->look.chosen == place;
  const char *name = place == YK_PLACE_HEAVIER ? _("Heavier ball") : _("Lighter ball");
  const YkInk ink = chosen ? YK_INK(ACCENT) : YK_INK(MUTED);
  yk_scene_begin(scene, (YkItem){place, YK_ROLE_TOGGLE, box, name, chosen});
  yk_scene_box(scene, box, 12,
               chosen ? (YkPen){yk_ink_pale(ink), ink, 2.5}
                      : (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  yk_scene_ellipse(scene, yk_rect_inset(slot, 3), (YkPen){.stroke = ink, .dashed = TRUE});
  yk_scene_text(scene, slot, (YkFont){20, ink, .bold = TRUE}, "?");
  yk_scene_text(scene, (YkRect){box.x + 4, slot.y + slot.height + 3, box.width - 8, 18},
                (YkFont){13, ink, .bold = chosen}, name);
  yk_scene_end(scene);
}

static void draw_tray(YkScene *scene, YkRect strip, Table *table) {
  const guint answers = table->puzzle->setup.unknown ? 2 : 1;
  const YkRect tray = {strip.x, strip.y, strip.width - answers * (ANSWER_WIDTH + 6), strip.height};
  table->tray =
      yk_grid_fit(yk_rect_inset(tray, 6), table->puzzle->setup.balls, (YkPoint){52, 52}, 3);
  yk_scene_begin(scene, (YkItem){YK_PLACE_TRAY, YK_ROLE_GROUP, tray});
  yk_scene_box(scene, tray, 12, (YkPen){.fill = YK_INK(PANEL)});
  yk_scene_end(scene);
  for (guint ball = 1; ball <= table->puzzle->setup.balls; ball++)
    if (yk_ball_place(table->puzzle, ball) != YK_PLACE_TRAY)
      yk_scene_ellipse(
          scene, yk_rect_inset(yk_grid_cell(&table->tray, ball - 1), 0.14 * table->tray.width),
          (YkPen){.fill = yk_ink_faded(YK_INK(LINE), 70)});
  for (guint i = 0; i < answers; i++) {
    table->answer[i] = (YkRect){tray.x + tray.width + 6 + i * (ANSWER_WIDTH + 6), strip.y,
                                ANSWER_WIDTH, strip.height};
    draw_answer_box(scene, table, YK_PLACE_HEAVIER + i);
  }
}

static YkRect ball_box(const Table *table, guint ball, YkBallPlace place) {
  if (place == YK_PLACE_TRAY)
    return yk_grid_cell(&table->tray, ball - 1);
  if (place >= YK_PLACE_HEAVIER)
    return answer_slot(table->answer[place - YK_PLACE_HEAVIER]);
  const YkCards *pan =
      place == YK_PLACE_LEFT ? table->puzzle->pans.left : table->puzzle->pans.right;
  /* The named ball has left its pan, and the pile closes up. */
  const int named = yk_cards_find(pan, table->puzzle->named.ball), index = yk_cards_find(pan, ball);
  return yk_scales_ball(&table->scales, place - YK_PLACE_LEFT,
                        (guint)(index - (named >= 0 && named < index)), pan->len - (named >= 0));
}

/* A ball that may be either has no mark, so that look also serves when the notebook is hidden. */
static YkSuspicion ball_look(const Table *table, guint ball) {
  const YkOddBall odd = table->puzzle->odd;
  if (odd.ball)
    return ball != odd.ball ? YK_BALL_NORMAL
           : odd.heavy      ? YK_BALL_MAYBE_HEAVY
                            : YK_BALL_MAYBE_LIGHT;
  return table->notebook ? table->notebook->suspicion[ball] : YK_BALL_MAYBE_EITHER;
}

static void draw_ball(YkScene *scene, const Table *table, guint ball) {
  const YkBallPlace place = yk_ball_place(table->puzzle, ball);
  const YkRect box = ball_box(table, ball, place);
  g_autofree char *label =
      g_strdup_printf(place == YK_PLACE_LEFT    ? _("Ball %u, on the left pan")
                      : place == YK_PLACE_RIGHT ? _("Ball %u, on the right pan")
                                                : _("Ball %u"),
                      ball);
  yk_scene_begin(scene, (YkItem){ball, YK_ROLE_BUTTON, box, label, .drag = YK_DRAG_CARRIES});
  yk_ball_draw(scene, box, ball, ball_look(table, ball));
  yk_scene_end(scene);
}

static void draw_notes(YkScene *scene, YkRect column, const Table *table) {
  if (table->look.outlook)
    yk_balance_outlook_draw(scene, yk_cut_bottom(&column, YK_OUTLOOK_HEIGHT, GAP), table->puzzle);
  yk_balance_notes_draw(scene, column, table->puzzle,
                        table->puzzle->weighings->len - (guint)table->look.swinging,
                        table->notebook);
}

YkScene *yk_balance_play_scene(const YkBalancePuzzle *puzzle, YkBalanceLook look, YkRect room) {
  const YkNotebook *notebook = look.swinging ? &puzzle->earlier : &puzzle->notebook;
  Table table = {puzzle, look.plain ? NULL : notebook, look};
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Balance")), &area);
  draw_heading(scene, yk_cut_top(&area, 34, 8), puzzle);
  draw_notes(scene, yk_cut_right(&area, NOTES_WIDTH, 16), &table);
  draw_tray(scene, yk_cut_bottom(&area, puzzle->setup.balls <= 30 ? 76 : 0.36 * area.height, GAP),
            &table);
  table.scales = yk_scales_place(area, look.lean);
  yk_scales_draw(scene, &table.scales, (int)(look.chosen - YK_PLACE_LEFT));
  for (guint pan = 0; pan < 2; pan++)
    draw_pan_button(scene, &table, pan);
  for (guint ball = 1; ball <= puzzle->setup.balls; ball++)
    draw_ball(scene, &table, ball);
  return scene;
}
