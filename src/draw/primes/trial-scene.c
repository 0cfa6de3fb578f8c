/* Trial division: the remainders so far, and at the end the pairs that show why that was enough. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/blank.h"
#include "draw/primes/blocks.h"
#include "draw/primes/scenes.h"
#include "model/primes/sentences.h"

enum { ROWS = 3 }; /* the divisor, the quotient and the remainder */

/* Both bars have one scale, so their lengths show the work saved. */
static void draw_way(YkScene *scene, YkRect row, const YkTrial *trial, guint64 last, YkInk ink) {
  g_autofree char *text = yk_sentence(
      ngettext("Up to %1$s: %2$s division", "Up to %1$s: %2$s divisions", MIN(last - 1, 2)),
      yk_digits(last).text, yk_digits(last - 1).text);
  yk_scene_label(scene, yk_cut_left(&row, row.width * 0.3, 8),
                 (YkFont){18, ink, YK_ALIGN_RIGHT, TRUE}, text);
  row.width = MAX(row.width * (double)(last - 1) / (double)(trial->number - 2), 4);
  yk_scene_box(scene, (YkRect){row.x, row.y + 6, row.width, row.height - 12}, 2, (YkPen){ink});
}

/* Nothing marks where the short way ends until it has. */
static void draw_division(YkScene *scene, YkRect box, const YkTrial *trial, guint64 divisor,
                          guint64 revealed) {
  const gboolean tried = divisor - 1 <= MIN(revealed, trial->short_way);
  const gboolean needless = !tried && revealed > trial->short_way;
  const YkInk ink = !tried                      ? YK_INK(LINE)
                    : divisor == trial->divisor ? YK_INK(BAD)
                                                : YK_INK(ACCENT);
  g_autofree char *label = tried ? yk_trial_headline(trial, divisor - 1)
                                 : yk_sentence(_("Divide by %s"), yk_digits(divisor).text);
  yk_scene_begin(scene, (YkItem){divisor, YK_ROLE_TOGGLE, box, label, .on = tried});
  const guint64 values[ROWS] = {divisor, trial->number / divisor, trial->number % divisor};
  const double pitch = box.height / ROWS;
  for (guint row = 0; row < (needless ? 1 : ROWS); row++) {
    const YkRect cell = yk_cut_top(&box, pitch - 4, 4);
    const gboolean is_remainder = row == ROWS - 1;
    yk_scene_box(scene, cell, 8,
                 row == 0 ? (YkPen){tried ? yk_ink_pale(ink) : YK_INK(PANEL)}
                 : is_remainder
                     ? (YkPen){YK_INK(SURFACE), ink, tried && divisor - 1 == revealed ? 3 : 1}
                     : (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
    if (row == 0 || tried)
      yk_scene_printf(scene, yk_rect_narrow(cell, 3),
                      (YkFont){25,
                               is_remainder ? ink
                               : needless   ? YK_INK(MUTED)
                                            : YK_INK(TEXT),
                               .bold = row != 1 && !needless},
                      "%" G_GUINT64_FORMAT, values[row]);
  }
  yk_scene_end(scene);
}

static void draw_headings(YkScene *scene, YkRect *area, const char *const headings[ROWS]) {
  YkRect names = yk_cut_left(area, 92, 10);
  for (guint row = 0; row < ROWS; row++)
    yk_scene_text(scene, yk_cut_top(&names, area->height / ROWS - 4, 4),
                  (YkFont){18, YK_INK(MUTED), YK_ALIGN_RIGHT}, headings[row]);
}

/* The page of divisors that holds the latest. */
static void draw_divisions(YkScene *scene, YkRect area, const YkTrial *trial, guint64 revealed) {
  const guint64 latest = MIN(revealed, trial->short_way) + 1;
  const guint page = trial->number < 2000 ? 15 : trial->number < 2000000 ? 9 : 5;
  const guint64 first = 2 + (MAX(latest, 2) - 2) / page * page;
  draw_headings(scene, &area,
                (const char *[]){C_("trial", "Divide by"), _("Quotient"), _("Remainder")});
  const double pitch = area.width / page;
  for (guint i = 0; i < page && first + i < trial->number; i++)
    draw_division(scene, yk_cut_left(&area, pitch - 4, 4), trial, first + i, revealed);
}

/* The divisor 0 stands for those left out. */
static void draw_end(YkScene *scene, YkPoint at, double pitch, guint64 divisor, YkInk ink) {
  yk_scene_ellipse(scene, yk_rect_around(at, 8, 8), (YkPen){ink});
  yk_scene_text(scene, yk_rect_around((YkPoint){at.x, at.y + 18}, pitch - 4, 22),
                (YkFont){20, ink, .bold = TRUE}, divisor ? yk_digits(divisor).text : "…");
}

/* Arches join the divisors whose product is n, and every one of them spans its root. Of too many,
 * the outermost and those nearest to the root are drawn. */
static void draw_pairs(YkScene *scene, YkRect area, const YkTrial *trial) {
  const guint64 n = trial->number;
  g_autoptr(YkCards) divisors = yk_divisors(n);
  g_autofree char *squares = yk_trial_squares_text(trial);
  const guint all = divisors->len / 2, slots = MIN(all, n > 9999 ? 3 : n > 999 ? 4 : 6);
  yk_scene_label(scene, yk_cut_top(&area, 24, 4), (YkFont){21, .bold = TRUE}, squares);
  const double pitch = area.width / (2 * slots + 1), middle = area.x + area.width / 2;
  const double ground = area.y + area.height - 28, rise = (ground - area.y - 6) / slots;
  yk_scene_line(scene, (YkPoint){area.x, ground}, (YkPoint){area.x + area.width, ground},
                (YkPen){.stroke = YK_INK(LINE)});
  yk_scene_line(scene, (YkPoint){middle, area.y}, (YkPoint){middle, ground},
                (YkPen){.stroke = YK_INK(TEXT), .dashed = TRUE});
  if (divisors->len % 2 == 1)
    draw_end(scene, (YkPoint){middle, ground}, pitch, trial->root, YK_INK(ACCENT));
  for (guint i = 0; i < slots; i++) {
    const double reach = pitch * (slots - i);
    const YkPoint left = {middle - reach, ground}, right = {middle + reach, ground};
    const guint64 divisor = i == 0 ? 1 : yk_cards_at(divisors, all - slots + i);
    const gboolean is_gap = i == 1 && slots < all;
    yk_stage_arch(scene, left, right, rise * (slots - i),
                  (YkPen){.stroke = YK_INK(MUTED), .dashed = is_gap});
    draw_end(scene, left, pitch, is_gap ? 0 : divisor, YK_INK(ACCENT));
    draw_end(scene, right, pitch, is_gap ? 0 : n / divisor, YK_INK(RIVAL));
  }
}

static void draw_reason(YkScene *scene, YkRect panel, const YkTrial *trial) {
  g_autofree char *reason = yk_trial_reason(trial);
  if (!trial->divisor && trial->number > 3) {
    draw_way(scene, yk_cut_bottom(&panel, 26, 0), trial, trial->number - 1, YK_INK(RIVAL));
    draw_way(scene, yk_cut_bottom(&panel, 26, 8), trial, trial->root, YK_INK(ACCENT));
  }
  yk_stage_caption(scene, yk_cut_right(&panel, panel.width * 0.4, 16),
                   (YkFont){19, .align = YK_ALIGN_LEFT}, reason);
  draw_pairs(scene, panel, trial);
}

/* A number, its divisors, and the kind that their count makes it. */
static void draw_kind(YkScene *scene, YkRect column, guint64 number, gboolean shown,
                      gboolean paper) {
  const gboolean is_prime = yk_is_prime(number);
  const YkInk ink = number < 2 ? YK_INK(GOLD) : is_prime ? YK_INK(ACCENT) : YK_INK(RIVAL);
  const double row = column.height / ROWS - 4;
  const YkRect head = yk_cut_top(&column, row, 6);
  yk_scene_box(scene, head, 8, (YkPen){YK_INK(PANEL)});
  yk_scene_label(scene, head, (YkFont){34, .bold = TRUE}, yk_digits(number).text);
  const YkRect list = yk_cut_top(&column, row, 6);
  if (!shown) {
    yk_blank_draw(scene, list, paper);
    yk_blank_draw(scene, column, paper);
    return;
  }
  g_autoptr(YkCards) divisors = yk_divisors(MAX(number, 1));
  g_autofree char *text = number ? yk_cards_join(divisors, ", ") : g_strdup("1, 2, 3, …");
  yk_scene_box(scene, list, 8, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  yk_scene_label(scene, yk_rect_narrow(list, 4), (YkFont){25}, text);
  yk_scene_box(scene, column, 8, (YkPen){yk_ink_pale(ink), ink, number < 2 ? 3 : 1});
  yk_scene_label(scene, yk_rect_narrow(column, 4), (YkFont){21, ink, .bold = TRUE},
                 number < 2 ? C_("kind of number", "Neither")
                 : is_prime ? C_("kind of number", "Prime")
                            : C_("kind of number", "Composite"));
}

/* There is nothing to divide 0 or 1 by, so it stands beside the first primes and composites. */
static void draw_kinds(YkScene *scene, YkRect area, const YkTrial *trial, gboolean judged,
                       gboolean paper) {
  g_autofree char *reason = judged ? yk_trial_reason(trial) : g_strdup(_("Count its divisors."));
  yk_stage_caption(scene, yk_cut_bottom(&area, paper ? 36 : 90, 8),
                   (YkFont){22, judged ? YK_INK(TEXT) : YK_INK(MUTED)}, reason);
  draw_headings(scene, &area,
                (const char *[]){_("Number"), C_("trial", "Divisors"), C_("trial", "Kind")});
  const double pitch = area.width / 6;
  for (guint i = 1; i <= 6; i++)
    draw_kind(scene, yk_cut_left(&area, pitch - 6, 6), i > 1 ? i : trial->number, i > 1 || judged,
              paper);
}

YkScene *yk_trial_scene(YkRect room, const YkTrial *trial, guint64 revealed, gboolean asked,
                        gboolean paper) {
  YkRect area;
  const gboolean judged = revealed > trial->short_way;
  const double height = judged && trial->number > 1 ? 390 : 240;
  YkScene *scene =
      yk_primes_stage_new(room, _("Trial division"), trial->number, paper ? height : 0, &area);
  g_autofree char *headline = asked && revealed == 0
                                  ? g_strdup(trial->number < 2 ? "" : yk_digits(trial->number).text)
                                  : yk_trial_headline(trial, revealed);
  yk_scene_label(scene, yk_cut_top(&area, 46, 8), (YkFont){paper ? 26 : 32, .bold = TRUE},
                 headline);
  if (trial->number < 2) {
    draw_kinds(scene, area, trial, judged, paper);
    return scene;
  }
  const YkRect table = yk_cut_top(&area, judged || paper ? 126 : 220, 8);
  if (trial->number > 2)
    draw_divisions(scene, table, trial, revealed);
  else
    yk_scene_label(scene, table, (YkFont){20, YK_INK(MUTED)},
                   _("There is no number between 1 and 2 to divide by."));
  if (!paper)
    yk_scene_box(scene, area, 14, (YkPen){YK_INK(PANEL)});
  area = yk_rect_inset(area, 12);
  if (judged)
    draw_reason(scene, area, trial);
  else
    yk_stage_caption(scene, area, (YkFont){20, YK_INK(MUTED)},
                     _("Divide by 2, 3, 4 and so on, until one leaves no remainder."));
  return scene;
}
