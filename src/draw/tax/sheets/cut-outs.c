/* Cards to cut out. Neighbours share a line, so that each straight cut serves a whole row. */
#include "base/language.h"
#include "draw/tax/sheets/sheet.h"

#include <math.h>

#define ROWS 6

/* Such a number, upside down on a desk, reads as another. */
static gboolean needs_underline(guint64 number) {
  g_autofree char *digits = yk_card_numeral(number);
  return strspn(digits, "01689") == strlen(digits) && strpbrk(digits, "69") && number % 10 != 0;
}

/* `set_name` lets a stray card find its way back to its set. It may be NULL. */
static void draw_cut_out(const YkSheet *sheet, YkRect cell, const YkBoard *board, guint index,
                         const char *set_name) {
  YkScene *scene = yk_document_scene(sheet->document);
  guint64 number = yk_board_card(board, index);
  YkRect face = yk_rect_inset(cell, 14);
  face = (YkRect){face.x, face.y + 8, face.width, face.height - 16};
  YkPoint centre = yk_rect_centre(cell);
  if (sheet->plan->factors) {
    yk_card_draw(scene, face, number, (YkCardLook){YK_CARD_NORMAL});
  } else {
    g_autofree char *digits = yk_card_numeral(number);
    YkFont font = {cell.height * 0.4, .bold = TRUE};
    font.size *= MIN(1, face.width / yk_text_width(font, digits));
    yk_scene_text(scene, face, font, digits);
    YkPoint under = {centre.x, centre.y + font.size * 0.52};
    if (needs_underline(number))
      yk_scene_box(scene, yk_rect_around(under, yk_text_width(font, digits), 4), 2,
                   (YkPen){YK_INK(TEXT)});
  }
  yk_sheet_mark_one(scene, face, board, index);
  if (set_name)
    yk_scene_text(scene, (YkRect){cell.x + 10, cell.y + 5, cell.width - 20, 13},
                  (YkFont){10, YK_INK(MUTED), YK_ALIGN_LEFT}, set_name);
}

/* The cells of a page, and how many are in use. */
typedef struct {
  const YkSheet *sheet;
  guint columns, used;
  double height;
  YkRect row;
} Cells;

static void add_row(Cells *cells) {
  YkDocument *document = cells->sheet->document;
  const YkRect row = cells->row = yk_document_take(document, cells->height);
  YkScene *scene = yk_document_scene(document);
  const YkPen cut = {.stroke = YK_INK(MUTED), .width = 0.8, .dashed = TRUE};
  const double right = row.x + row.width, bottom = row.y + row.height;
  if (cells->used == 0)
    yk_scene_line(scene, (YkPoint){row.x, row.y}, (YkPoint){right, row.y}, cut);
  yk_scene_line(scene, (YkPoint){row.x, bottom}, (YkPoint){right, bottom}, cut);
  for (guint i = 0; i <= cells->columns; i++) {
    const double x = row.x + i * row.width / cells->columns;
    yk_scene_line(scene, (YkPoint){x, row.y}, (YkPoint){x, bottom}, cut);
  }
}

/* A set begins a new page unless all of it fits on this one. */
static void add_set(Cells *cells, const YkBoard *board, const char *name) {
  const guint page = ROWS * cells->columns;
  for (guint i = 0; i < yk_board_size(board); i++, cells->used++) {
    if (cells->used == page ||
        (i == 0 && cells->used && cells->used + yk_board_size(board) > page)) {
      yk_document_need(cells->sheet->document, INFINITY);
      cells->used = 0;
    }
    if (cells->used % cells->columns == 0)
      add_row(cells);
    YkRect cell = cells->row;
    cell.width /= cells->columns;
    cell.x += cells->used % cells->columns * cell.width;
    draw_cut_out(cells->sheet, cell, board, i, name);
  }
}

static guint columns_for(const YkBoardSet *set) {
  guint64 largest = 0;
  for (guint i = 0; i < set->boards->len; i++) {
    const YkBoard *board = yk_board_set_at(set, i);
    largest = MAX(largest, yk_board_card(board, yk_board_size(board) - 1));
  }
  return largest < 10000 ? 6 : largest < 10000000 ? 4 : 3;
}

void yk_cut_outs_add(const YkSheet *sheet) {
  const YkBoardSet *set = sheet->set;
  yk_sheet_header(sheet);
  yk_document_skip(sheet->document, 18);
  Cells cells = {sheet, columns_for(set),
                 .height = floor(yk_document_rest(sheet->document).height / ROWS)};
  const guint count = set->is_class_set
                          ? set->boards->len
                          : MAX(ROWS * cells.columns / yk_board_size(sheet->board), 1);
  for (guint i = 0; i < count; i++) {
    g_autofree char *name = g_strdup_printf(
        set->is_class_set ? _("Board %u") : C_("of cards to cut out", "Set %u"), i + 1);
    add_set(&cells, set->is_class_set ? yk_board_set_at(set, i) : sheet->board,
            set->is_class_set || count > 1 ? name : NULL);
  }
}
