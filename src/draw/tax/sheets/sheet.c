#include "draw/tax/sheets/sheet.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"

#define CARD_GAP 8

void yk_sheet_header(const YkSheet *sheet) {
  g_autofree char *badge = sheet->number ? yk_sentence(_("Board %u"), sheet->number) : NULL;
  yk_paper_header(sheet->document, sheet->kind_name, sheet->title, badge);
}

char *yk_sheet_chain_name(guint64 prime) {
  g_autofree char *number = yk_number_text(prime);
  return g_strdup_printf(_("chain of %s"), number);
}

void yk_sheet_mark_one(YkScene *scene, YkRect card, const YkBoard *board, guint index) {
  if (!yk_board_chain_of_one(board, index))
    return;
  g_autofree char *text = yk_sheet_chain_name(yk_board_chain_of_one(board, index));
  YkRect line = {card.x + 3, card.y + card.height * 0.75, card.width - 6, card.height * 0.2};
  yk_scene_text(scene, line, (YkFont){MIN(line.height * 0.85, 15), YK_INK(MUTED)}, text);
}

/* Large cards for a small board, and otherwise rows of ten or twenty, as on a number chart. */
static YkGrid grid_for(const YkSheet *sheet, double width, gboolean small) {
  guint count = yk_board_size(sheet->board);
  double height = count <= 12 && !small ? 62 : count <= 36 || sheet->plan->factors ? 46 : 28;
  double least = yk_card_width(yk_board_card(sheet->board, count - 1), height);
  double gap = height < 40 ? CARD_GAP / 2.0 : CARD_GAP;
  guint most = (guint)((width + gap) / (0.76 * least + gap));
  guint rows = (count + most - 1) / most;
  guint columns = rows > 2 && most >= 5 ? most - most % 5 : (count + rows - 1) / rows;
  double widest = (width + gap) / columns - gap;
  return (YkGrid){{0}, MIN(widest, 1.15 * least), height, gap, columns, count};
}

static void draw_card(const YkSheet *sheet, YkRect box, guint index, const YkPosition *ending) {
  YkScene *scene = yk_document_scene(sheet->document);
  YkCardLook look = {YK_CARD_NORMAL, .plain = !sheet->plan->factors};
  if (ending)
    look.state = ending->holder[index] == YK_HOLDER_PLAYER ? YK_CARD_KEPT : YK_CARD_IDLE;
  yk_card_draw(scene, box, yk_board_card(sheet->board, index), look);
  /* The screen's soft outline would vanish in a photocopy. */
  yk_scene_box(scene, box, 0.15 * MIN(box.width, box.height),
               (YkPen){.stroke = YK_INK(MUTED), .width = 1});
  yk_sheet_mark_one(scene, box, sheet->board, index);
}

void yk_sheet_board(const YkSheet *sheet, const char *heading, const YkPosition *ending) {
  YkGrid grid = grid_for(sheet, yk_document_rest(sheet->document).width, ending != NULL);
  yk_paper_heading(sheet->document, heading, grid.height + grid.gap);
  for (guint first = 0; first < grid.count; first += grid.columns) {
    YkRect row = yk_document_take(sheet->document, grid.height + grid.gap);
    double pitch = grid.width + grid.gap;
    double x = row.x + (row.width + grid.gap - grid.columns * pitch) / 2;
    for (guint i = first; i < MIN(first + grid.columns, grid.count); i++)
      draw_card(sheet, (YkRect){x + (i - first) * pitch, row.y + 2, grid.width, grid.height}, i,
                ending);
  }
}

char *yk_sheet_list(const YkCards *cards, const char *separator, guint most) {
  g_autofree char *whole = yk_cards_join(cards, separator);
  if (g_utf8_strlen(whole, -1) <= most || cards->len < 3)
    return g_steal_pointer(&whole);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i == 0 || g_utf8_strlen(text->str, -1) + 16 < most; i++)
    g_string_append_printf(text, "%" G_GUINT64_FORMAT "%s", yk_cards_at(cards, i), separator);
  g_autofree char *count = yk_number_text(cards->len);
  g_autofree char *size = g_strdup_printf(ngettext("%s card", "%s cards", cards->len), count);
  return g_strdup_printf("%s… (%s)", text->str, size);
}
