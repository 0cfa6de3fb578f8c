/* How many primes there are up to a limit, how they thin out, and one page of their list. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/primes/scenes.h"

static guint page_columns(const YkPrimeCount *count) {
  const guint32 limit = yk_prime_count_limit(count);
  return limit <= 10000 ? 10 : limit <= 1000000 ? 5 : 4;
}

guint yk_count_page_size(const YkPrimeCount *count) {
  return 10 * page_columns(count);
}

/* The bar is the share of the numbers that are prime. */
static void draw_share(YkScene *scene, YkRect row, guint32 limit, guint32 primes,
                       gboolean is_last) {
  const double share = (double)primes / MAX(limit, 1), width = row.width;
  const YkFont font = {16, .align = YK_ALIGN_RIGHT, .bold = is_last};
  const int tenths = (int)(share * 1000 + 0.5);
  g_autofree char *label =
      g_strdup_printf(_("Primes up to %1$s: %2$s"), yk_digits(limit).text, yk_digits(primes).text);
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = row, .label = label});
  yk_scene_text(scene, yk_cut_left(&row, width * 0.36, 0), font, yk_digits(limit).text);
  yk_scene_text(scene, yk_rect_narrow(yk_cut_left(&row, width * 0.35, 4), 5), font,
                yk_digits(primes).text);
  const YkRect bar = {row.x, row.y + row.height / 2 - 7, (row.width - 44) * MIN(2.4 * share, 1),
                      14};
  yk_scene_box(scene, bar, MIN(3, bar.width / 2), (YkPen){YK_INK(ACCENT)});
  yk_scene_printf(scene, row, (YkFont){14, .align = YK_ALIGN_RIGHT}, "%d.%d%%", tenths / 10,
                  tenths % 10);
  yk_scene_end(scene);
}

static void draw_uncounted(YkScene *scene, YkRect row, guint32 limit) {
  const YkFont font = {16, YK_INK(MUTED), YK_ALIGN_RIGHT};
  const double width = row.width;
  g_autofree char *label = g_strdup_printf(_("Count up to %s"), yk_digits(limit).text);
  yk_scene_begin(scene, (YkItem){(guint64)limit + 1, YK_ROLE_BUTTON, row, label});
  yk_scene_text(scene, yk_cut_left(&row, width * 0.36, 0), font, yk_digits(limit).text);
  YkRect cell = yk_cut_left(&row, width * 0.35, 0);
  cell = yk_rect_inset(yk_cut_right(&cell, 44, 0), 3);
  yk_scene_box(scene, cell, 6, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  yk_scene_text(scene, cell, (YkFont){16, YK_INK(MUTED), .bold = TRUE}, "?");
  yk_scene_end(scene);
}

static void draw_row(YkScene *scene, YkRect row, guint32 limit, const YkPrimeCount *count) {
  if (count)
    draw_share(scene, row, limit, yk_prime_count_up_to(count, limit),
               limit == yk_prime_count_limit(count));
  else
    draw_uncounted(scene, row, limit);
}

/* `count` is NULL until the primes up to `limit` are counted. */
static void draw_shares(YkScene *scene, YkRect panel, guint32 limit, const YkPrimeCount *count) {
  const YkFont font = {14, YK_INK(MUTED), YK_ALIGN_RIGHT, TRUE};
  yk_scene_box(scene, panel, 16, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 12);
  YkRect head = yk_cut_top(&panel, 24, 4);
  yk_scene_text(scene, yk_cut_left(&head, panel.width * 0.36, 0), font, C_("prime count", "Up to"));
  yk_scene_text(scene, yk_rect_narrow(yk_cut_left(&head, panel.width * 0.35, 4), 5), font,
                C_("prime count", "Primes"));
  yk_scene_text(scene, head, font, C_("prime count", "Share"));
  const double height = panel.height / 10;
  guint64 power = 10;
  for (; power < limit; power *= 10)
    draw_row(scene, yk_cut_top(&panel, height, 0), (guint32)power, count);
  draw_row(scene, yk_cut_top(&panel, height, 0), limit, count);
  for (power *= power == limit ? 10 : 1; power <= YK_MAX_SIEVED; power *= 10)
    draw_uncounted(scene, yk_cut_top(&panel, height, 0), (guint32)power);
}

static void draw_list(YkScene *scene, YkRect area, const YkPrimeCount *count, guint32 skip) {
  g_autoptr(YkCards) primes = yk_prime_count_slice(count, skip, yk_count_page_size(count));
  if (primes->len == 0)
    return;
  g_autofree char *head = g_strdup_printf(_("Primes no. %1$s to %2$s"), yk_digits(skip + 1).text,
                                          yk_digits(skip + primes->len).text);
  yk_scene_label(scene, yk_cut_top(&area, 26, 4), (YkFont){16, YK_INK(MUTED), .bold = TRUE}, head);
  const guint columns = page_columns(count);
  const YkGrid grid = {{area.x, area.y}, area.width / columns, area.height / 10, 0,
                       columns,          primes->len};
  for (guint i = 0; i < primes->len; i++) {
    const YkRect cell = yk_rect_inset(yk_grid_cell(&grid, i), 2);
    yk_scene_box(scene, cell, 6, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 0.8});
    yk_scene_label(scene, yk_rect_narrow(cell, 3), (YkFont){16},
                   yk_digits(yk_cards_at(primes, i)).text);
  }
}

static char *headline_text(guint32 limit, const YkPrimeCount *count) {
  if (!count)
    return g_strdup_printf(_("How many primes are there up to %s?"), yk_digits(limit).text);
  const guint32 total = yk_prime_count_total(count);
  return g_strdup_printf(
      ngettext("There is %1$s prime up to %2$s", "There are %1$s primes up to %2$s", total),
      yk_digits(total).text, yk_digits(limit).text);
}

YkScene *yk_count_scene(YkRect room, guint32 limit, const YkPrimeCount *count, guint32 skip) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("The number of primes")), &area);
  g_autofree char *headline = headline_text(limit, count);
  yk_scene_label(scene, yk_cut_top(&area, 46, 10), (YkFont){30, .bold = TRUE}, headline);
  draw_shares(scene, yk_cut_left(&area, area.width * 0.44, 14), limit, count);
  if (count)
    draw_list(scene, area, count, skip);
  return scene;
}
