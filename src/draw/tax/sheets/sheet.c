#include "draw/tax/sheets/sheet.h"

#include "base/language.h"
#include "base/text/number-text.h"

#define BOARD_HEIGHT 130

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

YkBoardLayout *yk_sheet_layout(const YkSheet *sheet, YkRect area) {
  /* A lower card has no room for its factors. */
  const double least = sheet->plan->factors ? 44 : yk_board_size(sheet->board) <= 20 ? 24 : 30;
  return yk_board_layout(sheet->board, area, (YkBoardFit){.largest = 52, .least = least});
}

void yk_sheet_draw_card(const YkSheet *sheet, YkRect box, guint index, YkCardLook look) {
  YkScene *scene = yk_document_scene(sheet->document);
  look.large &= !yk_board_chain_of_one(sheet->board, index);
  yk_card_draw(scene, box, yk_board_card(sheet->board, index), look);
  /* The screen's soft outline would vanish in a photocopy. */
  yk_scene_box(scene, box, 0.15 * MIN(box.width, box.height),
               (YkPen){.stroke = YK_INK(MUTED), .width = 1});
  yk_sheet_mark_one(scene, box, sheet->board, index);
}

static YkCardLook look_of(const YkSheet *sheet, YkRect box, guint index, const YkPosition *ending) {
  YkCardLook look = {YK_CARD_NORMAL, .plain = !sheet->plan->factors, .large = box.height < 36};
  if (ending)
    look.state = ending->holder[index] == YK_HOLDER_PLAYER ? YK_CARD_KEPT : YK_CARD_IDLE;
  return look;
}

void yk_sheet_draw_board(const YkSheet *sheet, const YkBoardLayout *layout,
                         const YkPosition *ending) {
  yk_board_links_draw(yk_document_scene(sheet->document), sheet->board, layout);
  for (guint i = 0; i < yk_board_size(sheet->board); i++)
    yk_sheet_draw_card(sheet, layout->boxes[i], i, look_of(sheet, layout->boxes[i], i, ending));
}

void yk_sheet_board(const YkSheet *sheet, const char *heading, const YkPosition *ending) {
  YkRect area = yk_document_rest(sheet->document);
  area.height = BOARD_HEIGHT;
  g_autofree YkBoardLayout *layout = yk_sheet_layout(sheet, area);
  yk_paper_heading(sheet->document, heading,
                   layout->towers ? layout->bounds.height + 4 : layout->boxes[0].height + 8);
  if (layout->towers) {
    g_autofree YkBoardLayout *placed =
        yk_sheet_layout(sheet, yk_document_take(sheet->document, layout->bounds.height + 4));
    yk_sheet_draw_board(sheet, placed, ending);
    return;
  }
  double top = 0;
  for (guint i = 0; i < yk_board_size(sheet->board); i++) {
    YkRect box = layout->boxes[i];
    if (i == 0 || box.y > layout->boxes[i - 1].y)
      top = yk_document_take(sheet->document, box.height * 1.13).y + 2;
    box.y = top;
    yk_sheet_draw_card(sheet, box, i, look_of(sheet, box, i, ending));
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
