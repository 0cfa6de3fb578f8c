/* How many primes there are up to a limit, how they thin out, and one page of their list. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/blank.h"
#include "draw/primes/scenes.h"
#include "model/primes/sentences.h"

#include <math.h>

guint yk_count_row_count(guint32 limit) {
  guint rows = 1;
  for (guint64 power = 10; power < limit; power *= 10)
    rows++;
  return rows;
}

guint yk_count_page_size(guint32 limit) {
  return limit <= 1000 ? 100 : limit <= 1000000 ? 50 : 30;
}

/* The bar is the share of the numbers that are prime. `count` is NULL for a question. */
static void draw_row(YkScene *scene, YkRect row, guint32 limit, const YkPrimeCount *count,
                     gboolean is_button, gboolean paper) {
  const guint32 primes = count ? yk_prime_count_up_to(count, limit) : 0;
  const double share = (double)primes / MAX(limit, 1), width = row.width;
  const YkFont font = {20, is_button ? YK_INK(MUTED) : YK_INK(TEXT), YK_ALIGN_RIGHT};
  const int tenths = (int)(share * 1000 + 0.5);
  const YkDigits last = yk_digits(limit), found = yk_digits(primes);
  g_autofree char *label =
      is_button ? yk_sentence(_("Count up to %s"), last.text)
                : yk_sentence(_("Primes up to %1$s: %2$s"), last.text, count ? found.text : "?");
  yk_scene_begin(scene, (YkItem){limit, is_button ? YK_ROLE_BUTTON : YK_ROLE_LABEL, row, label});
  yk_scene_text(scene, yk_cut_left(&row, width * 0.34, 0), font, last.text);
  YkRect cell = yk_rect_narrow(yk_cut_left(&row, width * 0.31, 4), 5);
  if (count) {
    const YkRect bar = {row.x, row.y + row.height / 2 - 7, (row.width - 56) * MIN(2.4 * share, 1),
                        14};
    yk_scene_text(scene, cell, (YkFont){20, .align = YK_ALIGN_RIGHT, .bold = TRUE}, found.text);
    yk_scene_box(scene, bar, MIN(3, bar.width / 2), (YkPen){YK_INK(ACCENT)});
    yk_scene_printf(scene, row, (YkFont){17, .align = YK_ALIGN_RIGHT, .minor = TRUE}, "%d.%d%%",
                    tenths / 10, tenths % 10);
  } else if (is_button) {
    yk_stage_play_sign(scene, yk_rect_centre(yk_cut_right(&cell, 26, 0)), 13);
  } else {
    yk_blank_draw(scene, yk_rect_inset(yk_cut_right(&cell, width * 0.2, 0), 3), paper);
    yk_blank_draw(scene, yk_rect_inset(yk_cut_right(&row, width * 0.2, 0), 3), paper);
  }
  yk_scene_end(scene);
}

static void draw_shares(YkScene *scene, YkRect panel, guint32 limit, const YkPrimeCount *count,
                        guint revealed, gboolean buttons, gboolean paper) {
  const YkFont font = {17, YK_INK(MUTED), YK_ALIGN_RIGHT, TRUE};
  const guint rows = yk_count_row_count(limit);
  yk_scene_box(scene, panel, 16, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 12);
  YkRect head = yk_cut_top(&panel, 24, 4);
  yk_scene_text(scene, yk_cut_left(&head, panel.width * 0.34, 0), font, C_("prime count", "Up to"));
  yk_scene_text(scene, yk_rect_narrow(yk_cut_left(&head, panel.width * 0.31, 4), 5), font,
                C_("prime count", "Primes"));
  yk_scene_text(scene, head, font, C_("prime count", "Share"));
  const double height = MIN(panel.height / (buttons ? 10 : rows), 56);
  guint64 power = 1;
  for (guint i = 0; i < rows; i++) {
    power *= 10;
    draw_row(scene, yk_cut_top(&panel, height, 0), (guint32)MIN(power, limit),
             i < revealed ? count : NULL, FALSE, paper);
  }
  for (power *= power == limit ? 10 : 1; buttons && power <= YK_MAX_SIEVED; power *= 10)
    draw_row(scene, yk_cut_top(&panel, height, 0), (guint32)power, NULL, TRUE, FALSE);
}

/* Its places are all there from the start, so that their number is no answer. */
static void draw_list(YkScene *scene, YkRect area, guint32 limit, const YkPrimeCount *count,
                      guint revealed, guint32 skip) {
  const guint size = yk_count_page_size(limit), columns = size / 10;
  const gboolean answered = count && revealed >= yk_count_row_count(limit);
  g_autoptr(YkCards) primes =
      count ? yk_prime_count_slice(count, answered ? skip : 0, size) : yk_cards_new();
  if (count && !answered)
    g_array_set_size(primes, MIN(size, yk_prime_count_up_to(count, (guint32)pow(10, revealed))));
  g_autofree char *head = answered && primes->len > 0
                              ? yk_sentence(_("Primes no. %1$s to %2$s"), yk_digits(skip + 1).text,
                                            yk_digits(skip + primes->len).text)
                              : g_strdup(_("The primes in order"));
  yk_scene_label(scene, yk_cut_top(&area, 26, 4), (YkFont){17, YK_INK(MUTED), .bold = TRUE}, head);
  const YkGrid grid = {{area.x, area.y}, area.width / columns, area.height / 10, 0, columns, size};
  for (guint i = 0; i < size; i++) {
    const YkRect cell = yk_rect_inset(yk_grid_cell(&grid, i), 2);
    yk_scene_box(scene, cell, 6,
                 i < primes->len ? (YkPen){YK_INK(SURFACE), YK_INK(LINE), 0.8}
                                 : (YkPen){YK_INK(PANEL)});
    if (i < primes->len)
      yk_scene_label(scene, yk_rect_narrow(cell, 3), (YkFont){20},
                     yk_digits(yk_cards_at(primes, i)).text);
  }
}

YkScene *yk_count_scene(YkRect room, guint32 limit, const YkPrimeCount *count, guint revealed,
                        guint32 skip, gboolean asked, gboolean paper) {
  YkRect area;
  YkScene *scene = yk_stage_new_for(room, g_strdup(_("The number of primes")),
                                    paper ? 110 + 38 * yk_count_row_count(limit) : 0, &area);
  g_autofree char *headline =
      count && revealed >= yk_count_row_count(limit)
          ? yk_prime_count_text(limit, yk_prime_count_total(count))
          : yk_sentence(asked ? _("The primes up to %s") : _("How many primes are there up to %s?"),
                        yk_digits(limit).text);
  yk_scene_label(scene, yk_cut_top(&area, 46, 10), (YkFont){paper ? 26 : 30, .bold = TRUE},
                 headline);
  const YkRect panel =
      paper ? yk_rect_narrow(area, area.width * 0.15) : yk_cut_left(&area, area.width * 0.48, 14);
  draw_shares(scene, panel, limit, count, revealed, !asked && !paper, paper);
  if (!paper)
    draw_list(scene, area, limit, count, revealed, skip);
  return scene;
}
