/* Numbers side by side: a row for each, a column for each prime, and rows for the gcd and lcm. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/primes/blocks.h"
#include "draw/primes/scenes.h"

typedef struct {
  YkScene *scene;
  const YkComparison *comparison;
  guint shown, divisor;
  double name_width, note_width;
} Table;

typedef struct {
  YkRect name, cells, note;
} Row;

static Row split_row(const Table *table, YkRect box) {
  Row row;
  row.name = yk_cut_left(&box, table->name_width, 0);
  row.note = yk_cut_right(&box, table->note_width, 6);
  row.cells = box;
  return row;
}

/* Empty places up to the column's highest exponent make the rows easy to compare. */
static void draw_cell(const Table *table, YkRect cells, guint index, guint exponent, gboolean lit) {
  const YkPrimeColumn column = yk_comparison_column(table->comparison, index);
  const double width = cells.width / table->comparison->columns->len;
  YkRect cell = yk_rect_inset((YkRect){cells.x + index * width, cells.y, width, cells.height},
                              MIN(4, width * 0.05));
  const YkInk hue = yk_ink_prime(column.prime);
  if (lit)
    yk_scene_box(table->scene, cell, 8, (YkPen){.stroke = YK_INK(BAD), .width = 2, .dashed = TRUE});
  cell = yk_rect_inset(cell, MIN(2, width * 0.03));
  yk_power_draw(
      table->scene, yk_cut_top(&cell, cell.height * 0.62, 0),
      (YkFont){MIN(cell.height * 1.3, 26), exponent ? hue : YK_INK(LINE), .bold = exponent > 0},
      column.prime, exponent, TRUE);
  const double pitch = MIN(cell.width / column.most, cell.height * 1.5);
  cell = yk_rect_narrow(cell, (cell.width - pitch * column.most) / 2);
  for (guint k = 0; k < column.most; k++) {
    YkRect block = yk_rect_narrow(yk_cut_left(&cell, pitch, 0), pitch * 0.08);
    block.height *= 0.85;
    yk_scene_box(table->scene, block, MIN(pitch, block.height) * 0.22,
                 k < exponent ? (YkPen){hue}
                              : (YkPen){.stroke = YK_INK(LINE), .width = MIN(1, pitch * 0.1)});
  }
}

static void draw_divisibility(const Table *table, YkRect note, guint index, guint64 obstacle) {
  const YkFactors *factors = table->comparison->factors;
  g_autofree char *text =
      obstacle ? g_strdup_printf(_("No: exponent %1$u < %2$u"),
                                 yk_factors_exponent(&factors[index], obstacle),
                                 yk_factors_exponent(&factors[table->divisor], obstacle))
               : g_strdup(_("Yes: no exponent is less"));
  yk_stage_verdict(table->scene, yk_rect_centre(yk_cut_left(&note, 26, 4)), 11, !obstacle);
  yk_stage_caption(table->scene, yk_rect_inset(note, 2), (YkFont){15, .align = YK_ALIGN_LEFT},
                   text);
}

static void draw_number(const Table *table, YkRect box, guint index) {
  const YkComparison *comparison = table->comparison;
  const Row row = split_row(table, box);
  const YkDigits number = yk_digits(yk_cards_at(comparison->numbers, index));
  const gboolean dividing = (table->shown & YK_COMPARE_DIVIDES) != 0,
                 is_divisor = index == table->divisor;
  const guint64 obstacle =
      yk_factors_obstacle(&comparison->factors[table->divisor], &comparison->factors[index]);
  g_autofree char *powers = yk_factors_text(&comparison->factors[index]);
  g_autofree char *label = g_strdup_printf("%s = %s", number.text, powers);
  yk_scene_begin(table->scene,
                 (YkItem){YK_COMPARE_FIRST_ROW + index, YK_ROLE_TOGGLE,
                          yk_rect_union(row.name, row.cells), label, .on = dividing && is_divisor});
  yk_scene_box(table->scene, yk_rect_inset(box, 1), 12,
               dividing && is_divisor ? (YkPen){YK_INK(SURFACE), YK_INK(TEXT), 2}
                                      : (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  yk_scene_text(table->scene, yk_rect_narrow(row.name, 10),
                (YkFont){MIN(box.height * 0.6, 32), .bold = TRUE}, number.text);
  for (guint i = 0; i < comparison->columns->len; i++) {
    const guint64 prime = yk_comparison_column(comparison, i).prime;
    draw_cell(table, row.cells, i, yk_factors_exponent(&comparison->factors[index], prime),
              dividing && prime == obstacle);
  }
  yk_scene_end(table->scene);
  if (dividing && !is_divisor)
    draw_divisibility(table, row.note, index, obstacle);
  else if (!is_divisor)
    yk_scene_text(table->scene, row.note, (YkFont){24, YK_INK(LINE), .bold = TRUE}, "?");
}

static void draw_answer(const Table *table, YkRect box, YkCompareAnswer answer) {
  const YkComparison *comparison = table->comparison;
  const gboolean is_gcd = answer == YK_COMPARE_GCD, shown = (table->shown & answer) != 0;
  const char *name = is_gcd ? _("Greatest common divisor") : _("Least common multiple");
  g_autofree char *value = !shown   ? g_strdup("?")
                           : is_gcd ? yk_number_text(comparison->gcd)
                                    : yk_number_text_big(comparison->lcm);
  g_autofree char *label = g_strdup_printf("%s: %s", name, value);
  Row row = split_row(table, box);
  yk_scene_begin(table->scene, (YkItem){answer, YK_ROLE_TOGGLE, box, label, .on = shown});
  yk_scene_box(table->scene, yk_rect_inset(box, 1), 12, (YkPen){YK_INK(PANEL)});
  row.name = yk_rect_narrow(yk_rect_inset(row.name, 5), 5);
  yk_scene_text(table->scene, yk_cut_top(&row.name, row.name.height * 0.36, 0),
                (YkFont){MIN(box.height * 0.3, 15), YK_INK(MUTED)}, name);
  yk_scene_text(table->scene, row.name,
                (YkFont){MIN(box.height * 0.5, 32), YK_INK(ACCENT), .bold = TRUE}, value);
  for (guint i = 0; shown && i < comparison->columns->len; i++) {
    const YkPrimeColumn column = yk_comparison_column(comparison, i);
    draw_cell(table, row.cells, i, is_gcd ? column.least : column.most, FALSE);
  }
  const char *rule = is_gcd ? _("Each lowest exponent") : _("Each highest exponent");
  yk_scene_text(table->scene, shown ? yk_rect_narrow(row.note, 8) : row.cells,
                (YkFont){15, YK_INK(MUTED)}, shown ? rule : _("Click to show"));
  yk_scene_end(table->scene);
}

static void draw_question(const Table *table, YkRect box) {
  const gboolean shown = (table->shown & YK_COMPARE_DIVIDES) != 0;
  g_autofree char *question =
      g_strdup_printf(_("A multiple of %s?"),
                      yk_digits(yk_cards_at(table->comparison->numbers, table->divisor)).text);
  yk_scene_begin(table->scene,
                 (YkItem){YK_COMPARE_DIVIDES, YK_ROLE_TOGGLE, box, question, .on = shown});
  yk_scene_box(table->scene, box, 9, (YkPen){shown ? YK_INK(TEXT) : YK_INK(PANEL)});
  yk_scene_text(table->scene, yk_rect_narrow(box, 8),
                (YkFont){16, shown ? YK_INK(SURFACE) : YK_INK(TEXT), .bold = TRUE}, question);
  yk_scene_end(table->scene);
}

static void draw_head(const Table *table, YkRect box) {
  Row row = split_row(table, box);
  const guint count = table->comparison->columns->len;
  const double width = row.cells.width / MAX(count, 1);
  yk_scene_text(table->scene, row.name, (YkFont){15, YK_INK(MUTED)}, _("Prime factors"));
  for (guint i = 0; i < count; i++)
    yk_block_draw(table->scene, yk_rect_narrow(yk_cut_left(&row.cells, width, 0), width * 0.06),
                  yk_comparison_column(table->comparison, i).prime);
  draw_question(table, row.note);
}

/* Each prime's lowest and highest exponents are the two numbers' own, so the products agree. */
static void draw_product(YkScene *scene, YkRect foot, const YkComparison *comparison) {
  mpz_t product;
  mpz_init(product);
  mpz_mul_ui(product, comparison->lcm, comparison->gcd);
  g_autofree char *lcm = yk_number_text_big(comparison->lcm), *both = yk_number_text_big(product);
  mpz_clear(product);
  g_autofree char *sum =
      g_strdup_printf("%s × %s = %s = %s × %s", yk_digits(comparison->gcd).text, lcm, both,
                      yk_digits(yk_cards_at(comparison->numbers, 0)).text,
                      yk_digits(yk_cards_at(comparison->numbers, 1)).text);
  yk_scene_label(scene, yk_cut_top(&foot, 22, 0), (YkFont){16, YK_INK(MUTED)},
                 _("For two numbers, the gcd times the lcm is their product."));
  yk_stage_caption(scene, foot, (YkFont){26, .bold = TRUE}, sum);
}

YkScene *yk_compare_scene(YkRect room, const YkComparison *comparison, guint shown, guint divisor) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Common divisors and multiples")), &area);
  const gboolean is_long = mpz_sizeinbase(comparison->lcm, 10) > 10;
  const Table table = {scene, comparison, shown, divisor, area.width * (is_long ? 0.28 : 0.22),
                       170};
  const guint count = comparison->numbers->len;
  const YkRect foot = yk_cut_bottom(&area, count == 2 ? 66 : 0, count == 2 ? 8 : 0);
  const double height = MIN((area.height - 46) / (count + 2) - 4, 84);
  area = yk_rect_around(yk_rect_centre(area), area.width, (height + 4) * (count + 2) + 46);
  draw_head(&table, yk_cut_top(&area, 32, 6));
  for (guint i = 0; i < count; i++)
    draw_number(&table, yk_cut_top(&area, height, i + 1 < count ? 4 : 14), i);
  draw_answer(&table, yk_cut_top(&area, height, 4), YK_COMPARE_GCD);
  draw_answer(&table, yk_cut_top(&area, height, 0), YK_COMPARE_LCM);
  if (count == 2 && (shown & YK_COMPARE_GCD) && (shown & YK_COMPARE_LCM))
    draw_product(scene, foot, comparison);
  return scene;
}
