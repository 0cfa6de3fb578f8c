/* Cards to cut out. Neighbours share a line, so that each straight cut serves a whole row. */
#include "base/language.h"
#include "draw/card.h"
#include "draw/tax/sheets/sheet.h"

#include <math.h>

/* Such a number, upside down on a desk, reads as another. */
static gboolean needs_underline(guint64 number) {
  g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, number);
  return strspn(digits, "01689") == strlen(digits) && strpbrk(digits, "69") && number % 10 != 0;
}

static void draw_cut_out(const YkSheet *sheet, YkRect cell, guint index) {
  YkScene *scene = yk_document_scene(sheet->document);
  guint64 number = yk_board_card(sheet->board, index);
  YkRect face = yk_rect_inset(cell, 20);
  YkPoint centre = yk_rect_centre(cell);
  if (sheet->plan->factors) {
    yk_card_draw(scene, face, number, (YkCardLook){YK_CARD_NORMAL});
  } else {
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, number);
    YkFont font = {cell.height * 0.45, .bold = TRUE};
    font.size *= MIN(1, face.width / yk_text_width(font, digits));
    yk_scene_text(scene, face, font, digits);
    YkPoint under = {centre.x, centre.y + font.size * 0.52};
    if (needs_underline(number))
      yk_scene_box(scene, yk_rect_around(under, yk_text_width(font, digits), 4), 2,
                   (YkPen){YK_INK(TEXT)});
  }
  yk_sheet_mark_one(scene, face, sheet->board, index);
  if (sheet->number) {
    /* So that a stray card finds its way back to its set. */
    g_autofree char *text = g_strdup_printf(_("Board %u"), sheet->number);
    yk_scene_text(scene, (YkRect){cell.x + 10, cell.y + 5, cell.width - 20, 13},
                  (YkFont){9.5, YK_INK(MUTED), YK_ALIGN_LEFT}, text);
  }
}

static void add_row(const YkSheet *sheet, guint first, guint columns, double height) {
  gboolean top = yk_document_need(sheet->document, height) || first == 0;
  YkRect row = yk_document_take(sheet->document, height);
  YkScene *scene = yk_document_scene(sheet->document);
  YkPen cut = {.stroke = YK_INK(MUTED), .width = 0.8, .dashed = TRUE};
  guint count = MIN(columns, yk_board_size(sheet->board) - first);
  double width = row.width / columns, right = row.x + count * width, bottom = row.y + height;
  if (top)
    yk_scene_line(scene, (YkPoint){row.x, row.y}, (YkPoint){right, row.y}, cut);
  yk_scene_line(scene, (YkPoint){row.x, bottom}, (YkPoint){right, bottom}, cut);
  for (guint i = 0; i <= count; i++) {
    double x = row.x + i * width;
    yk_scene_line(scene, (YkPoint){x, row.y}, (YkPoint){x, bottom}, cut);
    if (i < count)
      draw_cut_out(sheet, (YkRect){x, row.y, width, height}, first + i);
  }
}

void yk_cut_outs_add(const YkSheet *sheet) {
  guint count = yk_board_size(sheet->board);
  yk_sheet_header(sheet);
  yk_document_skip(sheet->document, 18);
  guint columns = count <= 16 ? 4 : 5;
  if (yk_board_card(sheet->board, count - 1) >= 100000)
    columns = 3;
  double height =
      floor(yk_document_rest(sheet->document).height / (count <= 12 || columns == 4 ? 4 : 6));
  for (guint first = 0; first < count; first += columns)
    add_row(sheet, first, columns, height);
}
