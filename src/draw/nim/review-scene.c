/* A played game, take by take: what would have won, and where the win changed hands. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/nim/scenes.h"

enum { COLUMNS = 6, MOST_ROWS = 200 };
static const double shares[COLUMNS] = {0.13, 0.23, 0.12, 0.10, 0.15, 0.27};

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
  const YkFont font = {15, YK_INK(MUTED), .bold = TRUE};
  const char *const texts[] = {C_("Nim review", "Player"), C_("Nim review", "Pile"),
                               C_("Nim review", "Allowed"), C_("Nim review", "Took"),
                               C_("Nim review", "Winning takes")};
  draw_cells(scene, row, texts, (YkFont[]){font, font, font, font, font});
}

static void draw_row(YkScene *scene, YkRect row, const YkNimGame *game, guint number) {
  const YkNimPosition before = yk_nim_position(game, number - 1);
  const guint64 take = yk_nim_position(game, number).last;
  const YkNimVerdict verdict = yk_nim_judge(before, take);
  const char *const verdicts[] = {_("Kept the win"), _("Gave the win away"),
                                  _("No take could win")};
  const YkInk inks[] = {YK_INK(GOOD), YK_INK(BAD), YK_INK(MUTED)}, ink = yk_nim_ink(before.turn);
  const YkDigits stones = yk_digits(before.pile), taken = yk_digits(take);
  const char *name = yk_nim_name(game, before.turn);
  g_autofree char *terms = yk_nim_terms_text(before.pile, 6);
  g_autofree char *pile = before.pile < 1000 && strchr(terms, '+')
                              ? g_strdup_printf("%s = %s", stones.text, terms)
                              : g_strdup(stones.text);
  g_autofree char *allowed = g_strdup_printf("1–%s", yk_digits(before.limit).text);
  g_autofree char *winning = yk_nim_takes_text(before, 4);
  g_autofree char *label = g_strdup_printf(_("%1$s took %2$s of %3$s: %4$s"), name, taken.text,
                                           stones.text, verdicts[verdict]);
  yk_scene_begin(scene, (YkItem){number, YK_ROLE_BUTTON, row, label});
  yk_scene_box(scene, yk_rect_inset(row, 1), 9,
               verdict == YK_NIM_LOST_WIN ? (YkPen){yk_ink_pale(YK_INK(BAD)), YK_INK(BAD)}
                                          : (YkPen){YK_INK(PANEL)});
  YkRect rest = draw_cells(
      scene, row, (const char *[]){name, pile, allowed, taken.text, *winning ? winning : "—"},
      (YkFont[]){{19, ink, .bold = TRUE}, {18}, {18}, {22, ink, .bold = TRUE}, {18}});
  const YkPoint mark = yk_rect_centre(yk_cut_left(&rest, 26, 6));
  if (verdict != YK_NIM_HAD_NO_WIN)
    yk_stage_verdict(scene, mark, 11, verdict == YK_NIM_KEPT_WIN);
  yk_scene_text(scene, rest,
                (YkFont){17, inks[verdict], YK_ALIGN_LEFT, verdict != YK_NIM_HAD_NO_WIN},
                verdicts[verdict]);
  yk_scene_end(scene);
}

static char *summary_text(const YkNimGame *game) {
  const YkNimPosition opening = yk_nim_position(game, 0);
  return g_strdup_printf(_("From %1$s stones, %2$s can force a win"), yk_digits(opening.pile).text,
                         yk_nim_name(game, yk_nim_wins(opening) ? 0 : 1));
}

static char *outcome_text(const YkNimGame *game, guint shown) {
  const YkNimPosition now = yk_nim_position(game, shown);
  const char *name = yk_nim_name(game, yk_nim_wins(now) ? now.turn : !now.turn);
  return g_strdup_printf(now.pile == 0 ? _("%s wins!") : _("From here, %s can force a win."), name);
}

static void draw_unplayed(YkScene *scene, YkRect area) {
  area = yk_rect_around(yk_rect_centre(area), area.width, 190);
  const YkGrid grid = yk_grid_fit(yk_cut_top(&area, 100, 24), 5, (YkPoint){100, 90}, 8);
  for (guint i = 0; i < grid.count; i++)
    yk_stone_draw(scene, yk_grid_cell(&grid, i), i + 1,
                  (YkPen){yk_ink_pale(yk_nim_ink(i % 2)), yk_nim_ink(i % 2), 2.5});
  yk_scene_label(scene, area, (YkFont){28, .bold = TRUE}, _("No stones have been taken yet"));
}

YkScene *yk_nim_review_scene(YkRect room, const YkNimGame *game, guint shown) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Review of the game")), &area);
  if (yk_nim_take_count(game) == 0) {
    draw_unplayed(scene, area);
    return scene;
  }
  g_autofree char *summary = summary_text(game), *outcome = outcome_text(game, shown);
  yk_scene_label(scene, yk_cut_top(&area, 40, 4), (YkFont){24, .bold = TRUE}, summary);
  const guint skipped = shown > MOST_ROWS ? shown - MOST_ROWS : 0;
  if (skipped > 0) {
    g_autofree char *note = g_strdup_printf(_("Only the last %d takes are listed."), MOST_ROWS);
    yk_scene_label(scene, yk_cut_top(&area, 24, 0), (YkFont){15, YK_INK(MUTED)}, note);
  }
  draw_head(scene, yk_cut_top(&area, 28, 0));
  const double height = CLAMP((area.height - 42) / yk_nim_take_count(game) - 2, 32, 46);
  for (guint number = skipped + 1; number <= shown; number++)
    draw_row(scene, yk_cut_top(&area, height, 2), game, number);
  if (shown > 0)
    yk_scene_label(scene, yk_cut_top(&area, 42, 0), (YkFont){20, .bold = TRUE}, outcome);
  return scene;
}
