/* Numbers side by side: a row for each, a column for each prime, and rows for the gcd and lcm. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/blank.h"
#include "draw/primes/blocks.h"
#include "draw/primes/scenes.h"

typedef struct {
  YkScene *scene;
  const YkComparison *comparison;
  guint revealed, chosen;
  gboolean paper;
  double name_width;
} Table;

typedef struct {
  YkRect name, cells, note;
} Row;

static Row split_row(const Table *table, YkRect box) {
  Row row;
  row.name = yk_rect_narrow(yk_cut_left(&box, table->name_width, 0), 10);
  row.note = yk_cut_right(&box, table->name_width * 0.9, 6);
  row.cells = box;
  return row;
}

/* A block for each time that the prime is a factor. One that is no factor leaves its cell empty.
 * It `follows` another factor in its row, or is the first. */
static void draw_cell(const Table *table, YkRect cells, guint index, guint exponent,
                      gboolean follows, gboolean lit) {
  const YkPrimeColumn column = yk_comparison_column(table->comparison, index);
  const double width = cells.width / table->comparison->columns->len;
  YkRect cell = yk_rect_inset((YkRect){cells.x + index * width, cells.y, width, cells.height},
                              MIN(4, width * 0.05));
  const YkInk hue = yk_ink_prime(column.prime);
  if (lit)
    yk_scene_box(table->scene, cell, 8, (YkPen){.stroke = YK_INK(BAD), .width = 2, .dashed = TRUE});
  g_autofree char *power = yk_power_text(column.prime, exponent);
  const YkRect top = yk_cut_top(&cell, cell.height * 0.68, 0);
  if (exponent == 0)
    return;
  if (follows)
    yk_scene_text(table->scene,
                  yk_rect_around((YkPoint){cells.x + index * width, yk_rect_centre(top).y},
                                 MIN(24, width * 0.2), top.height),
                  (YkFont){22, YK_INK(MUTED)}, "×");
  yk_powers_draw(table->scene, top, (YkFont){MIN(top.height * 0.8, 30), hue, .bold = TRUE}, power);
  const double pitch = MIN(cell.width / column.most, cell.height * 1.2);
  cell = yk_rect_narrow(cell, (cell.width - pitch * exponent) / 2);
  cell.height *= 0.8;
  for (guint k = 0; k < exponent; k++)
    yk_scene_box(table->scene, yk_rect_narrow(yk_cut_left(&cell, pitch, 0), pitch * 0.12),
                 MIN(pitch, cell.height) * 0.22, (YkPen){hue});
}

static void draw_blank(const Table *table, YkRect cells) {
  yk_blank_draw(table->scene, yk_rect_inset(cells, cells.height * 0.14), table->paper);
}

static void draw_number(const Table *table, YkRect box, guint index) {
  const YkComparison *comparison = table->comparison;
  const Row row = split_row(table, box);
  const YkDigits number = yk_digits(yk_cards_at(comparison->numbers, index));
  const gboolean shown = table->revealed >= YK_COMPARE_FACTORS;
  const gboolean is_chosen = shown && table->chosen == index + 1;
  const gboolean divided = shown && table->chosen && !is_chosen;
  const guint64 obstacle = divided ? yk_factors_obstacle(&comparison->factors[table->chosen - 1],
                                                         &comparison->factors[index])
                                   : 0;
  g_autofree char *powers = shown ? yk_factors_text(&comparison->factors[index]) : g_strdup("?");
  g_autofree char *label = g_strdup_printf("%s = %s", number.text, powers);
  yk_scene_begin(table->scene, (YkItem){index + 1, shown ? YK_ROLE_TOGGLE : YK_ROLE_LABEL,
                                        yk_rect_union(row.name, row.cells), label, is_chosen});
  yk_scene_box(table->scene, yk_rect_inset(box, 1), 12,
               is_chosen ? (YkPen){YK_INK(SURFACE), YK_INK(TEXT), 2}
                         : (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  yk_scene_printf(table->scene, row.name,
                  (YkFont){MIN(box.height * 0.6, 32), .align = YK_ALIGN_RIGHT, .bold = TRUE},
                  "%s =", number.text);
  if (!shown)
    draw_blank(table, row.cells);
  for (guint i = 0; shown && i < comparison->columns->len; i++) {
    const guint64 prime = yk_comparison_column(comparison, i).prime;
    draw_cell(table, row.cells, i, yk_factors_exponent(&comparison->factors[index], prime),
              prime > comparison->factors[index].at[0].prime, prime == obstacle);
  }
  yk_scene_end(table->scene);
  if (!divided)
    return;
  YkRect note = row.note;
  g_autofree char *verdict =
      yk_sentence(obstacle ? _("Not a multiple of %s") : _("A multiple of %s"),
                  yk_digits(yk_cards_at(comparison->numbers, table->chosen - 1)).text);
  yk_stage_verdict(table->scene, yk_rect_centre(yk_cut_left(&note, 26, 4)), 11, !obstacle);
  yk_stage_caption(table->scene, note, (YkFont){17, .align = YK_ALIGN_LEFT}, verdict);
}

static void draw_answer(const Table *table, YkRect box, guint answer) {
  const YkComparison *comparison = table->comparison;
  const gboolean is_gcd = answer == YK_COMPARE_GCD, shown = table->revealed >= answer;
  const char *name = is_gcd ? _("Greatest common divisor") : _("Least common multiple");
  g_autofree char *value = !shown   ? g_strdup("?")
                           : is_gcd ? yk_number_text(comparison->gcd)
                                    : yk_number_text_big(comparison->lcm);
  g_autofree char *label = g_strdup_printf("%s: %s", name, value);
  Row row = split_row(table, box);
  yk_scene_begin(table->scene, (YkItem){0, YK_ROLE_LABEL, box, label});
  yk_scene_box(table->scene, yk_rect_inset(box, 1), 12, (YkPen){YK_INK(PANEL)});
  yk_scene_text(table->scene, row.name, (YkFont){18, .align = YK_ALIGN_RIGHT, .bold = TRUE}, name);
  for (guint i = 0, before = 0; shown && i < comparison->columns->len; i++) {
    const YkPrimeColumn column = yk_comparison_column(comparison, i);
    const guint exponent = is_gcd ? column.least : column.most;
    draw_cell(table, row.cells, i, exponent, before > 0, FALSE);
    before += exponent;
  }
  if (shown)
    yk_scene_printf(table->scene, yk_rect_narrow(row.note, 6),
                    (YkFont){MIN(box.height * 0.6, 32), YK_INK(ACCENT), YK_ALIGN_LEFT, TRUE},
                    "= %s", value);
  else
    draw_blank(table, row.cells);
  yk_scene_end(table->scene);
}

YkScene *yk_compare_scene(YkRect room, const YkComparison *comparison, guint revealed, guint chosen,
                          gboolean paper) {
  YkRect area;
  const guint count = comparison->numbers->len;
  YkScene *scene = yk_primes_stage_new(
      room, _("Common divisors and multiples"),
      mpz_fits_ulong_p(comparison->lcm) ? mpz_get_ui(comparison->lcm) / 1000 : G_MAXUINT64,
      paper ? 56 * (count + 2) + 10 : 0, &area);
  const Table table = {scene, comparison, revealed, chosen, paper, area.width * 0.26};
  g_autofree char *remark = yk_comparison_remark(comparison, revealed);
  if (!paper)
    yk_stage_caption(scene, yk_cut_bottom(&area, count > 3 ? 28 : 62, 6), (YkFont){20}, remark);
  const double height = (area.height - 10) / (count + 2) - 4;
  for (guint i = 0; i < count; i++)
    draw_number(&table, yk_cut_top(&area, height, i + 1 < count ? 4 : 14), i);
  draw_answer(&table, yk_cut_top(&area, height, 4), YK_COMPARE_GCD);
  draw_answer(&table, yk_cut_top(&area, height, 0), YK_COMPARE_LCM);
  return scene;
}
