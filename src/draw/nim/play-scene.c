/* A game in play: the pile between the two players' trays, and what to say of it. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/blank.h"
#include "draw/card.h"
#include "draw/nim/scenes.h"

enum { LISTED_TAKES = 8, MOST_IN_TRAY = 60, LARGEST_READ = 60 };

/* How many takes had been made once `turn` made its latest; 0 if it has made none. */
static guint latest_take(const YkNimGame *game, guint turn) {
  const guint count = yk_nim_take_count(game);
  return count % 2 != turn || count == 0 ? count : count - 1;
}

static char *takes_text(const YkNimGame *game, guint latest) {
  const guint listed = yk_nim_position(game, 0).pile > 9999 ? 2 : LISTED_TAKES;
  GString *text = g_string_new(NULL);
  for (int take = (int)latest, left = (int)listed; take > 0 && left >= 0; take -= 2, left--) {
    g_string_prepend(text, text->len ? " · " : "");
    g_string_prepend(text, left ? yk_digits(yk_nim_position(game, (guint)take).last).text : "…");
  }
  return g_string_free(text, FALSE);
}

/* The stones keep the ids that they had in the pile, and so travel here. */
static void draw_latest(YkScene *scene, YkRect area, YkNimPosition after, YkInk ink) {
  yk_scene_text(scene, yk_cut_top(&area, 22, 0), (YkFont){17, YK_INK(MUTED)}, _("Last take"));
  yk_scene_text(scene, yk_cut_top(&area, 48, 4), (YkFont){40, ink, .bold = TRUE},
                yk_digits(after.last).text);
  if (after.last > MOST_IN_TRAY)
    return;
  YkGrid grid = yk_grid_fit(area, (guint)after.last, (YkPoint){36, 32}, 3);
  grid.origin.y = area.y;
  for (guint i = 0; i < grid.count; i++) {
    const guint64 id = after.pile + after.last - i;
    yk_scene_begin(scene, (YkItem){id, YK_ROLE_GROUP, yk_grid_cell(&grid, i)});
    yk_stone_draw(scene, yk_grid_cell(&grid, i), id, (YkPen){ink});
    yk_scene_end(scene);
  }
}

static void draw_tray(YkScene *scene, YkRect tray, const YkNimGame *game, guint turn,
                      gboolean paper) {
  const YkNimPosition now = yk_nim_now(game);
  const YkInk ink = yk_nim_ink(turn);
  const gboolean lit = (now.turn == turn) == (now.pile > 0);
  tray = yk_rect_inset(tray, 2);
  yk_scene_box(scene, tray, 16, (YkPen){YK_INK(PANEL), lit ? ink : YK_INK(NONE), 3});
  tray = yk_rect_inset(tray, 9);
  const YkRect head = yk_cut_top(&tray, 46, 10);
  yk_scene_box(scene, head, 10, (YkPen){lit ? ink : yk_ink_pale(ink)});
  yk_scene_text(scene, yk_rect_narrow(head, 6),
                (YkFont){24, lit ? YK_INK(SURFACE) : ink, .bold = TRUE, .minor = TRUE},
                yk_nim_name(game, turn));
  const guint latest = latest_take(game, turn);
  while (latest == 0 && paper && tray.height >= 40)
    yk_blank_draw(scene, yk_cut_top(&tray, 40, 6), TRUE);
  if (latest == 0)
    return;
  g_autofree char *takes = takes_text(game, latest);
  g_autofree char *list = g_strdup_printf(_("Takes: %s"), takes);
  yk_stage_caption(scene, yk_cut_bottom(&tray, 62, 4), (YkFont){15, YK_INK(MUTED), .minor = TRUE},
                   list);
  draw_latest(scene, tray, yk_nim_position(game, latest), ink);
}

static void draw_turn(YkScene *scene, YkRect area, const YkNimGame *game, YkNimLook look) {
  const YkNimPosition now = yk_nim_now(game);
  g_autofree char *pile = yk_nim_pile_words(now, look.strategy);
  g_autofree char *turn = yk_nim_turn_words(game);
  yk_scene_label(scene, yk_cut_top(&area, 44, 0), (YkFont){34, .bold = TRUE}, pile);
  yk_scene_label(scene, yk_cut_top(&area, 30, 8), (YkFont){21, yk_nim_ink(now.turn), .bold = TRUE},
                 turn);
  if (look.strategy) {
    g_autofree char *strategy = yk_nim_strategy_words(now);
    const double height = yk_text_height((YkFont){18}, strategy, area.width);
    yk_stage_caption(scene, yk_cut_bottom(&area, MAX(height, 54), 4), (YkFont){18}, strategy);
  }
  yk_nim_pile_draw(scene, area, game, look);
}

static void draw_ending(YkScene *scene, YkRect area, const YkNimGame *game) {
  const guint winner = !yk_nim_now(game).turn;
  const YkInk ink = yk_nim_ink(winner);
  g_autofree char *headline = yk_nim_turn_words(game);
  area = yk_rect_around(yk_rect_centre(area), area.width, 290);
  const YkPoint centre = yk_rect_centre(yk_cut_top(&area, 160, 20));
  yk_stone_draw(scene, yk_rect_around(centre, 176, 160), 1, (YkPen){ink});
  yk_star_draw(scene, centre, 50, (YkPen){YK_INK(SURFACE)});
  yk_scene_label(scene, yk_cut_top(&area, 64, 6), (YkFont){50, ink, .bold = TRUE}, headline);
  yk_scene_label(scene, area, (YkFont){19, YK_INK(MUTED)}, _("The last stone has been taken."));
}

YkScene *yk_nim_play_scene(YkRect room, const YkNimGame *game, YkNimLook look) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Fibonacci Nim")), &area);
  yk_scene_info(scene)->overview = yk_nim_position(game, 0).pile > LARGEST_READ;
  const double tray = area.width * 0.17;
  const YkRect left = yk_cut_left(&area, tray, 16), right = yk_cut_right(&area, tray, 16);
  draw_tray(scene, left, game, 0, look.paper);
  draw_tray(scene, right, game, 1, look.paper);
  if (yk_nim_now(game).pile > 0)
    draw_turn(scene, area, game, look);
  else
    draw_ending(scene, area, game);
  return scene;
}
