/* The table of divisors, filled in cell by cell, over the count that its rows and columns give. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/blank.h"
#include "draw/primes/blocks.h"
#include "draw/primes/scenes.h"

/* An empty table's shape must be no answer. On paper it has spare cells, and on the screen it
 * trails off. */
enum { BLANK_ROWS = 4, BLANK_COLUMNS = 7 };

/* Rows and columns count from the headings. */
static YkGrid grid_for(YkRect area, guint rows, guint columns) {
  const double width = MIN(area.width / (columns + 1), 132);
  const double height = MIN(area.height / (rows + 1), 66);
  area = yk_rect_around(yk_rect_centre(area), width * (columns + 1), height * (rows + 1));
  return (YkGrid){{area.x, area.y},          width - 3, height - 3, 3, columns + 1,
                  (rows + 1) * (columns + 1)};
}

static void draw_blank_table(YkScene *scene, YkRect area, const YkDivisorTable *table,
                             gboolean paper) {
  const guint rows = paper ? MAX(table->rows, BLANK_ROWS) : 3;
  const guint columns = paper ? MAX(table->columns, BLANK_COLUMNS) : 3;
  const YkGrid grid = grid_for(area, rows, columns);
  for (guint i = 0; i < grid.count; i++) {
    const guint row = i / grid.columns, column = i % grid.columns;
    const YkRect box = yk_grid_cell(&grid, i);
    if (i == 0)
      yk_scene_text(scene, box, (YkFont){22, YK_INK(MUTED)}, "×");
    else if (!paper && (row == rows || column == columns))
      yk_scene_text(scene, box, (YkFont){26, YK_INK(MUTED)},
                    row < rows         ? "⋯"
                    : column < columns ? "⋮"
                                       : "");
    else if (row == 0 || column == 0)
      yk_blank_draw(scene, box, paper);
    else
      yk_scene_box(scene, box, 8, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  }
}

static void draw_heading(YkScene *scene, YkRect box, guint64 divisor, gboolean lit) {
  const YkFactors factors = yk_factorise(divisor);
  g_autofree char *spaced = yk_factors_text(&factors);
  g_auto(GStrv) terms = g_strsplit(spaced, " ", 0);
  g_autofree char *powers = g_strjoinv("", terms);
  yk_scene_box(scene, box, 8, (YkPen){lit ? yk_ink_pale(YK_INK(ACCENT)) : YK_INK(PANEL)});
  yk_powers_label(scene, yk_rect_narrow(box, 2),
                  (YkFont){MIN(box.height * 0.66, 26),
                           factors.count == 1 ? yk_ink_prime(factors.at[0].prime) : YK_INK(TEXT),
                           .bold = TRUE},
                  powers);
}

/* The latest of the `filled` cells is marked, with its two headings. */
static void draw_table(YkScene *scene, YkRect area, const YkDivisorTable *table, guint filled) {
  const YkGrid grid = grid_for(area, table->rows, table->columns);
  const guint cells = table->rows * table->columns;
  g_assert(table->columns > 0);
  const guint latest = filled > 0 && filled <= cells ? filled - 1 : G_MAXUINT;
  yk_scene_text(scene, yk_grid_cell(&grid, 0), (YkFont){22, YK_INK(MUTED)}, "×");
  for (guint column = 0; column < table->columns; column++)
    draw_heading(scene, yk_grid_cell(&grid, column + 1), yk_divisor_table_at(table, 0, column),
                 latest < cells && column == latest % table->columns);
  for (guint i = 0; i < cells; i++) {
    const guint row = i / table->columns, column = i % table->columns;
    const YkRect box = yk_grid_cell(&grid, (row + 1) * grid.columns + column + 1);
    if (column == 0)
      draw_heading(scene, yk_grid_cell(&grid, (row + 1) * grid.columns),
                   yk_divisor_table_at(table, row, 0), row == latest / table->columns);
    yk_scene_box(scene, box, 8,
                 i == latest ? (YkPen){YK_INK(SURFACE), YK_INK(ACCENT), 3}
                             : (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
    if (i < filled)
      yk_scene_label(scene, yk_rect_narrow(box, 4), (YkFont){MIN(box.height * 0.62, 27)},
                     yk_digits(yk_divisor_table_at(table, row, column)).text);
  }
}

YkScene *yk_divisors_scene(YkRect room, const YkDivisorTable *table, guint revealed,
                           gboolean paper) {
  YkRect area;
  YkScene *scene =
      yk_primes_stage_new(room, _("Table of divisors"), table->number, paper ? 290 : 0, &area);
  const guint cells = yk_divisor_table_cells_drawn(table);
  const YkFont remark = {20, YK_INK(MUTED)};
  yk_factorisation_draw(scene, yk_cut_top(&area, 46, 4), table->number, revealed > 0, paper);
  g_autofree char *count = revealed > cells + 1 ? yk_divisor_count_text(&table->factors)
                                                : g_strdup(yk_blank_text(paper));
  g_autofree char *conclusion = yk_sentence(_("Number of divisors: %s"), count);
  yk_stage_caption(scene, yk_cut_bottom(&area, cells || !revealed ? 40 : 120, 6),
                   (YkFont){paper ? 22 : 26, .bold = TRUE}, conclusion);
  if (revealed == 0 && (!paper || cells == 0))
    yk_scene_label(scene, yk_cut_top(&area, 30, 6), remark, _("Factorise it first."));
  if (revealed == 0)
    draw_blank_table(scene, area, table, paper && cells > 0);
  else if (cells == 0)
    yk_stage_caption(scene, area, remark,
                     _("This table is too large to draw. For each prime, a divisor has one more "
                       "choice than the exponent, since it may leave the prime out."));
  else
    draw_table(scene, area, table, revealed - 1);
  return scene;
}
