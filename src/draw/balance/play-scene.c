#include "draw/balance/play-scene.h"

#include "base/language.h"
#include "draw/balance/notes.h"
#include "draw/balance/scales.h"
#include "draw/stage.h"
#include "model/balance/words.h"

#define ANSWER_WIDTH 92.0
#define GAP 10.0

/* With more balls than these, their numbers cannot all be read from the back row. */
enum { MOST_READ = 30, MOST_READ_ON_A_PAN = 10 };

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

static void draw_heading(YkScene *scene, YkRect box, const YkBalancePuzzle *puzzle,
                         gboolean asked) {
  gboolean solved = FALSE;
  g_autofree char *text = puzzle->named.ball ? yk_balance_ending_words(puzzle, &solved)
                                             : yk_balance_task_words(puzzle->setup, asked);
  const YkInk ink = solved ? YK_INK(GOOD) : puzzle->named.ball ? YK_INK(RIVAL) : YK_INK(TEXT);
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
  yk_scene_text(
      scene, yk_rect_inset(tag, 4),
      (YkFont){15, chosen ? YK_INK(SURFACE) : YK_INK(TEXT), .bold = chosen, .minor = TRUE}, text);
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
  yk_scene_text(scene, slot, (YkFont){20, ink, .bold = TRUE}, table->look.paper ? "" : "?");
  yk_scene_text(scene, (YkRect){box.x + 2, slot.y + slot.height + 3, box.width - 4, 18},
                (YkFont){14, ink, .bold = chosen, .minor = TRUE}, name);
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
  if (table->look.worst_case)
    yk_balance_worst_case_draw(scene, yk_cut_bottom(&column, YK_WORST_CASE_HEIGHT, GAP),
                               table->puzzle);
  yk_balance_notes_draw(scene, column, table->puzzle,
                        table->puzzle->weighings->len - (guint)table->look.swinging,
                        table->notebook);
}

YkScene *yk_balance_play_scene(const YkBalancePuzzle *puzzle, YkBalanceLook look, YkRect room) {
  const YkNotebook *notebook = look.swinging ? &puzzle->earlier : &puzzle->notebook;
  Table table = {puzzle, look.plain ? NULL : notebook, look};
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Balance")), &area);
  draw_heading(scene, yk_cut_top(&area, 34, 8), puzzle, look.asked);
  draw_notes(scene, yk_cut_right(&area, CLAMP(0.3 * area.width, 250, 330), 16), &table);
  const guint balls = puzzle->setup.balls;
  yk_scene_info(scene)->overview =
      balls > MOST_READ ||
      MAX(puzzle->pans.left->len, puzzle->pans.right->len) > MOST_READ_ON_A_PAN;
  draw_tray(scene,
            yk_cut_bottom(&area,
                          balls <= 12          ? 76
                          : balls <= MOST_READ ? 94
                                               : 0.36 * area.height,
                          GAP),
            &table);
  table.scales = yk_scales_place(area, look.lean);
  yk_scales_draw(scene, &table.scales, (int)(look.chosen - YK_PLACE_LEFT));
  for (guint pan = 0; pan < 2; pan++)
    draw_pan_button(scene, &table, pan);
  for (guint ball = 1; ball <= puzzle->setup.balls; ball++)
    draw_ball(scene, &table, ball);
  return scene;
}
