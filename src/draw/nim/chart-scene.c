/* The chart of who wins each starting pile, whose cards a class opens one by one, and why. */
#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/blank.h"
#include "draw/nim/scenes.h"
#include "model/nim/reason.h"

/* A larger chart is there to show the pattern, and is not read from the back row. */
enum { LARGEST_READ = 60, ROOMY_CARD = 70, LEAST_WITH_BLANK = 50, MARK = 30 };

static void draw_number(YkScene *scene, YkRect *card, guint pile, YkInk ink) {
  const double size = card->height * (card->height >= ROOMY_CARD ? 0.36 : 0.45);
  yk_scene_printf(scene, yk_cut_top(card, 1.35 * size, 0), (YkFont){size, ink, .bold = TRUE}, "%u",
                  pile);
}

static void draw_closed(YkScene *scene, YkRect box, guint pile, gboolean paper) {
  g_autofree char *label = g_strdup_printf(_("Pile %u, closed"), pile);
  yk_scene_begin(scene, (YkItem){pile, YK_ROLE_TOGGLE, box, label});
  yk_scene_box(scene, box, box.height * 0.14, (YkPen){YK_INK(SURFACE), YK_INK(LINE)});
  const gboolean holds_blank = box.height >= LEAST_WITH_BLANK;
  draw_number(scene, &box, pile, YK_INK(TEXT));
  if (holds_blank)
    yk_blank_draw(scene, yk_rect_narrow(yk_rect_inset(box, box.height * 0.1), box.width * 0.06),
                  paper);
  yk_scene_end(scene);
}

/* The second player's wins are solid, so that the pattern stands out in greyscale too. */
static void draw_opened(YkScene *scene, YkRect box, guint pile) {
  const gboolean first_wins = yk_nim_wins(yk_nim_opening(pile));
  const YkInk ink = yk_nim_ink(!first_wins), text = first_wins ? ink : YK_INK(SURFACE);
  const char *winner = first_wins ? _("A wins") : _("B wins");
  g_autofree char *label = g_strdup_printf(_("Pile %1$u: %2$s"), pile, winner);
  g_autofree char *takes = yk_nim_takes_text(yk_nim_opening(pile), 5);
  const double height = box.height;
  const gboolean roomy = height >= ROOMY_CARD;
  yk_scene_begin(scene, (YkItem){pile, YK_ROLE_TOGGLE, box, label, .on = TRUE});
  yk_scene_box(scene, box, height * 0.14, (YkPen){first_wins ? yk_ink_pale(ink) : ink, ink});
  box = yk_rect_narrow(box, 2);
  draw_number(scene, &box, pile, first_wins ? YK_INK(TEXT) : text);
  yk_scene_text(scene, yk_cut_top(&box, height * (roomy && first_wins ? 0.24 : 0.36), 0),
                (YkFont){roomy ? MAX(17, height * 0.2) : height * 0.37, text, .bold = TRUE},
                roomy ? winner : yk_nim_side(!first_wins));
  if (roomy && first_wins)
    yk_scene_printf(scene, yk_cut_top(&box, height * 0.24, 0),
                    (YkFont){height * 0.2, .minor = TRUE}, C_("chart", "take %s"), takes);
  yk_scene_end(scene);
}

/* Returns its height. With no scene, it only measures. */
static double draw_reason(YkScene *scene, YkRect area, const YkNimReason *reason, double size) {
  const YkFont font = {size, .align = YK_ALIGN_LEFT, .bold = yk_nim_reason_wins(reason)};
  g_autofree char *words = yk_nim_reason_words(reason);
  if (scene) {
    yk_stage_verdict(scene, (YkPoint){area.x + 10, area.y + 0.72 * size}, 10, font.bold);
    yk_stage_paragraph(scene, (YkPoint){area.x + MARK, area.y}, area.width - MARK, font, words);
  }
  return yk_text_height(font, words, area.width - MARK) + size / 3;
}

static double draw_reasons(YkScene *scene, YkRect area, const GArray *reasons, double size) {
  const double top = area.y;
  for (guint i = 0; i < reasons->len; i++)
    area.y += draw_reason(scene, area, &g_array_index(reasons, YkNimReason, i), size);
  return area.y - top;
}

static void draw_why(YkScene *scene, YkRect panel, guint pile) {
  yk_scene_box(scene, panel, 14, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 12);
  if (pile == 0) {
    yk_stage_caption(scene, yk_rect_narrow(panel, 12), (YkFont){20, YK_INK(MUTED)},
                     _("Start with the smallest pile, and see what each take leaves for B."));
    return;
  }
  const guint winner = !yk_nim_wins(yk_nim_opening(pile));
  g_autofree char *head =
      yk_sentence(_("Why %1$s wins from %2$u stones"), yk_nim_side(winner), pile);
  yk_scene_label(scene, yk_cut_top(&panel, 30, 8),
                 (YkFont){22, yk_nim_ink(winner), YK_ALIGN_LEFT, .bold = TRUE}, head);
  g_autoptr(GArray) reasons = yk_nim_reasons(pile);
  double size = 21;
  while (size > 10 && draw_reasons(NULL, panel, reasons, size) > panel.height + size / 3)
    size--;
  draw_reasons(scene, panel, reasons, size);
}

YkScene *yk_nim_chart_scene(YkRect room, guint largest, const YkCards *opened, guint explained,
                            gboolean asked, gboolean paper) {
  YkRect area;
  YkScene *scene = yk_stage_new_for(room, g_strdup(_("Who wins each pile")),
                                    paper ? MIN(270 + 4 * (MAX(largest, 13) - 13), 500) : 0, &area);
  yk_scene_info(scene)->overview = largest > LARGEST_READ;
  if (!paper)
    draw_why(scene, yk_cut_right(&area, area.width * 0.38, 14), explained);
  yk_scene_label(scene, yk_cut_top(&area, 30, 6), (YkFont){20, .bold = TRUE},
                 asked ? _("A moves first, and nobody makes a mistake.")
                       : _("A moves first. Who wins if nobody makes a mistake?"));
  g_autofree char *findings = yk_nim_findings_words(opened);
  if (!paper)
    yk_scene_label(scene, yk_cut_bottom(&area, 32, 6), (YkFont){22, yk_nim_ink(1), .bold = TRUE},
                   findings);
  const YkGrid grid = yk_grid_fit(yk_rect_inset(area, 3), largest - 1, (YkPoint){128, 104}, 9);
  for (guint pile = 2; pile <= largest; pile++) {
    if (yk_cards_find(opened, pile) >= 0)
      draw_opened(scene, yk_grid_cell(&grid, pile - 2), pile);
    else
      draw_closed(scene, yk_grid_cell(&grid, pile - 2), pile, paper);
  }
  if (explained && !paper)
    yk_scene_box(scene, yk_rect_inset(yk_grid_cell(&grid, explained - 2), -1), grid.height * 0.15,
                 (YkPen){.stroke = YK_INK(TEXT), .width = 3.5});
  return scene;
}
