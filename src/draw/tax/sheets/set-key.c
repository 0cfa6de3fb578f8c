/* The key of a class set: which boards have which level, and then a row for each board. */
#include "base/language.h"
#include "draw/tax/sheets/key.h"
#include "model/tax/goals/facts.h"
#include "model/tax/proof/words.h"

#define PADDING 5
#define GAP 10
#define HEAD 22

enum { NUMBER, LEVEL, CARDS, TOTAL, ORDER, COLUMNS };

static const double shares[COLUMNS] = {0.06, 0.08, 0.41, 0.11, 0.34};
static const YkFont proof_font = {11, {YK_COLOUR_MUTED}, YK_ALIGN_LEFT};

static YkFont font_of(guint column) {
  return (YkFont){12.5, .align = YK_ALIGN_LEFT, .bold = column == NUMBER || column == TOTAL};
}

static YkRect cell_of(YkRect row, guint column) {
  for (guint i = 0; i < column; i++)
    row.x += row.width * shares[i];
  return (YkRect){row.x + PADDING, row.y, row.width * shares[column] - GAP, row.height};
}

static void add_head(YkDocument *document) {
  const char *const heads[COLUMNS] = {C_("answer key", "Board"), _("Level"),
                                      _("Cards, and why no game scores more"), _("Best total"),
                                      _("An optimal order")};
  const YkRect row = yk_document_take(document, HEAD);
  yk_scene_box(yk_document_scene(document), row, 0, (YkPen){YK_INK(PANEL)});
  for (guint i = 0; i < COLUMNS; i++)
    yk_scene_text(yk_document_scene(document), cell_of(row, i),
                  (YkFont){11.5, .align = YK_ALIGN_LEFT}, heads[i]);
}

/* With the optimal first cards if there are several, since the worksheet asks for them. */
static char *order_text(const YkSolution *solution) {
  g_autofree char *order = yk_cards_join(yk_solution_order(solution), " → ");
  g_autoptr(YkCards) first =
      yk_solution_has_sets(solution)
          ? yk_solution_next_picks(solution, yk_solution_position(solution)->picks)
          : NULL;
  if (!first || first->len < 2)
    return g_steal_pointer(&order);
  g_autofree char *list = yk_cards_join(first, ", ");
  return g_strdup_printf("%s\n%s: %s", order, _("Optimal first cards"), list);
}

static GStrv cells_of(const YkKeyRow *row, guint number) {
  GStrv cells = g_new0(char *, COLUMNS + 1);
  cells[NUMBER] = g_strdup_printf("%u", number);
  cells[LEVEL] = g_strdup(row->level == YK_NO_LEVEL ? "–" : yk_goal_title(row->level));
  cells[CARDS] = yk_cards_join(yk_board_cards(yk_solution_position(row->solution)->board), ", ");
  cells[TOTAL] =
      yk_total_range_text(yk_solution_best(row->solution), yk_solution_upper_bound(row->solution));
  cells[ORDER] = order_text(row->solution);
  return cells;
}

static void add_row(YkDocument *document, const YkKeyRow *row, guint number) {
  g_auto(GStrv) cells = cells_of(row, number);
  g_autofree char *proof =
      row->proof ? yk_proof_line(row->proof) : g_strdup(_("No proof was found in time."));
  YkRect box = yk_document_rest(document);
  const double proof_x = cell_of(box, CARDS).x, proof_width = box.x + box.width - proof_x;
  double line = 0;
  for (guint i = 0; i < COLUMNS; i++)
    line = MAX(line, yk_text_height(font_of(i), cells[i], cell_of(box, i).width));
  const double height = line + yk_text_height(proof_font, proof, proof_width) + 2 * PADDING;
  if (yk_document_need(document, height + (number == 1 ? HEAD : 0)) || number == 1)
    add_head(document);
  box = yk_document_take(document, height);
  YkScene *scene = yk_document_scene(document);
  for (guint i = 0; i < COLUMNS; i++)
    yk_scene_paragraph(scene, (YkPoint){cell_of(box, i).x, box.y + PADDING}, cell_of(box, i).width,
                       font_of(i), cells[i]);
  yk_scene_paragraph(scene, (YkPoint){proof_x, box.y + PADDING + line}, proof_width, proof_font,
                     proof);
  yk_scene_line(scene, (YkPoint){box.x, box.y + height},
                (YkPoint){box.x + box.width, box.y + height},
                (YkPen){.stroke = YK_INK(MUTED), .width = 0.5});
}

/* The teacher sorts the sheets by these, since no sheet names its level. */
static void add_levels(const YkSheet *sheet, const YkKeyRow *rows) {
  for (YkGoal level = 0; level < YK_LEVELS; level++) {
    g_autoptr(YkCards) numbers = yk_cards_new();
    for (guint i = 0; i < sheet->set->boards->len; i++)
      if (rows[i].level == level)
        yk_cards_add(numbers, i + 1);
    g_autofree char *list = yk_cards_join(numbers, ", ");
    g_autofree char *text = g_strdup_printf(_("%1$s boards: %2$s"), yk_goal_title(level), list);
    if (numbers->len)
      yk_document_paragraph(sheet->document, YK_SHEET_TEXT, text);
  }
}

void yk_set_key_add(const YkSheet *sheet, const YkKeyRow *rows) {
  g_autofree char *repeats = yk_board_set_repeats_text(sheet->set);
  yk_sheet_header(sheet);
  yk_document_skip(sheet->document, GAP);
  if (sheet->plan->mixed)
    add_levels(sheet, rows);
  if (repeats)
    yk_document_paragraph(sheet->document, YK_SHEET_TEXT, repeats);
  yk_document_skip(sheet->document, GAP);
  for (guint i = 0; i < sheet->set->boards->len; i++)
    add_row(sheet->document, &rows[i], i + 1);
}
