/* A played game, take by take: what would have won, and where the win changed hands. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/blank.h"
#include "draw/nim/scenes.h"

enum { COLUMNS = 6, MOST_ROWS = 200 };
static const double shares[COLUMNS] = {0.12, 0.23, 0.12, 0.11, 0.15, 0.27};

/* Returns the last cell, which is left empty. */
static YkRect draw_cells(YkScene *scene, YkRect row, const char *const *texts,
                         const YkFont *fonts) {
  const double width = row.width;
  for (guint i = 0; i < COLUMNS - 1; i++)
    yk_scene_text(scene, yk_rect_narrow(yk_cut_left(&row, width * shares[i], 0), 6), fonts[i],
                  texts[i]);
  return yk_rect_narrow(row, 8);
}

static void draw_head(YkScene *scene, YkRect row) {
  const YkFont font = {17, YK_INK(MUTED), .bold = TRUE};
  const char *const texts[] = {C_("Nim review", "Player"), C_("Nim review", "Pile"),
                               C_("Nim review", "Allowed"), C_("Nim review", "Took"),
                               C_("Nim review", "Winning takes")};
  draw_cells(scene, row, texts, (YkFont[]){font, font, font, font, font});
}

static void draw_row(YkScene *scene, YkRect row, const YkNimGame *game, guint number,
                     gboolean judged, gboolean paper) {
  const YkNimPosition before = yk_nim_position(game, number - 1);
  const guint64 take = yk_nim_position(game, number).last;
  const YkNimVerdict verdict = yk_nim_judge(before, take);
  const char *const verdicts[] = {_("Kept the win"), _("Gave the win away"),
                                  _("No take could win")};
  const YkInk inks[] = {YK_INK(GOOD), YK_INK(BAD), YK_INK(MUTED)}, ink = yk_nim_ink(before.turn);
  const YkDigits stones = yk_digits(before.pile), taken = yk_digits(take);
  const char *name = yk_nim_name(game, before.turn);
  g_autofree char *terms = yk_nim_terms_text(before.pile, 6);
  g_autofree char *pile = judged && before.pile < 1000 && strchr(terms, '+')
                              ? g_strdup_printf("%s = %s", stones.text, terms)
                              : g_strdup(stones.text);
  g_autofree char *allowed = g_strconcat("1", C_("range", "–"), yk_digits(before.limit).text, NULL);
  g_autofree char *winning = yk_nim_takes_text(before, 4);
  g_autofree char *label = g_strdup_printf(_("%1$s took %2$s of %3$s: %4$s"), name, taken.text,
                                           stones.text, judged ? verdicts[verdict] : "?");
  yk_scene_begin(scene, (YkItem){number, YK_ROLE_BUTTON, row, label});
  yk_scene_box(scene, yk_rect_inset(row, 1), 9,
               judged && verdict == YK_NIM_LOST_WIN ? (YkPen){yk_ink_pale(YK_INK(BAD)), YK_INK(BAD)}
                                                    : (YkPen){YK_INK(PANEL)});
  YkRect rest =
      draw_cells(scene, row,
                 (const char *[]){name, pile, allowed, taken.text,
                                  !judged    ? ""
                                  : *winning ? winning
                                             : "—"},
                 (YkFont[]){{19, ink, .bold = TRUE}, {20}, {20}, {22, ink, .bold = TRUE}, {20}});
  const YkPoint mark = yk_rect_centre(yk_cut_left(&rest, 26, 6));
  if (judged && verdict != YK_NIM_HAD_NO_WIN)
    yk_stage_verdict(scene, mark, 11, verdict == YK_NIM_KEPT_WIN);
  if (judged)
    yk_scene_text(scene, rest,
                  (YkFont){17, inks[verdict], YK_ALIGN_LEFT, verdict != YK_NIM_HAD_NO_WIN},
                  verdicts[verdict]);
  else
    yk_blank_draw(
        scene, yk_rect_inset(yk_cut_right(&row, row.width * (shares[4] + shares[5]), 0), 5), paper);
  yk_scene_end(scene);
}

static void draw_unplayed(YkScene *scene, YkRect area) {
  area = yk_rect_around(yk_rect_centre(area), area.width, 190);
  const YkGrid grid = yk_grid_fit(yk_cut_top(&area, 100, 24), 5, (YkPoint){100, 90}, 8);
  for (guint i = 0; i < grid.count; i++)
    yk_stone_draw(scene, yk_grid_cell(&grid, i), i + 1,
                  (YkPen){yk_ink_pale(yk_nim_ink(i % 2)), yk_nim_ink(i % 2), 2.5});
  yk_scene_label(scene, area, (YkFont){28, .bold = TRUE}, _("No stones have been taken yet"));
}

YkScene *yk_nim_review_scene(YkRect room, const YkNimGame *game, guint judged, gboolean asked,
                             gboolean paper) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Review of the game")), &area);
  const guint count = yk_nim_take_count(game);
  if (count == 0) {
    draw_unplayed(scene, area);
    return scene;
  }
  yk_scene_info(scene)->scrolls = TRUE;
  g_autofree char *summary = yk_nim_opening_words(game);
  yk_scene_label(scene, yk_cut_top(&area, 40, 4), (YkFont){24, .bold = TRUE},
                 judged > count ? summary
                 : asked        ? ""
                                : _("Which takes kept a win, and which gave it away?"));
  const guint last = MIN(count, MAX(judged, MOST_ROWS)),
              first = MAX(last, MOST_ROWS) - MOST_ROWS + 1;
  if (count > MOST_ROWS) {
    g_autofree char *note = g_strdup_printf(_("Only takes %1$u to %2$u are listed."), first, last);
    yk_scene_label(scene, yk_cut_top(&area, 24, 0), (YkFont){17, YK_INK(MUTED)}, note);
  }
  draw_head(scene, yk_cut_top(&area, 28, 0));
  const double height = CLAMP(area.height / count - 2, 32, 50);
  for (guint number = first; number <= last; number++) {
    if (number == judged)
      yk_scene_info(scene)->anchor.y = area.y;
    draw_row(scene, yk_cut_top(&area, height, 2), game, number, number <= judged, paper);
  }
  return scene;
}
