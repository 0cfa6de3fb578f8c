#include "draw/tax/explain/parts.h"

#include "draw/tax/board-layout.h"

#define MOST_PICKS 16

void yk_name_draw(YkScene *scene, YkRect box, YkFont font, const char *name) {
  g_autofree char *text = g_strdup(name);
  if (yk_text_width(font, name) > box.width)
    font.size = YK_LEAST_NUMERAL;
  for (const char *space; yk_text_width(font, text) > box.width && (space = strchr(name, ' '));) {
    name = space + 1;
    g_free(text);
    text = g_strconcat("…", name, NULL);
  }
  for (glong kept = g_utf8_strlen(name, -1) - 1; kept > 0 && yk_text_width(font, text) > box.width;
       kept--) {
    g_free(text);
    text = g_strdup_printf("%.*s…", (int)(g_utf8_offset_to_pointer(name, kept) - name), name);
  }
  yk_scene_text(scene, box, font, text);
}

void yk_order_draw(YkScene *scene, YkRect box, YkInk ink, const YkCards *picks) {
  const YkFont font = {YK_LEAST_NUMERAL, ink, YK_ALIGN_LEFT};
  for (guint shown = MIN(picks->len, MOST_PICKS); shown > 0; shown--) {
    g_autoptr(YkCards) head = yk_cards_head(picks, shown);
    g_autofree char *start = yk_cards_join(head, " → ");
    g_autofree char *text = g_strconcat(start, shown < picks->len ? " ⋯" : "", NULL);
    if (shown == 1 || yk_text_width(font, text) <= box.width) {
      yk_scene_text(scene, box, font, text);
      return;
    }
  }
}

gboolean yk_waiting_board_draw(YkScene *scene, YkRect area, const YkBoard *board, gboolean plain) {
  if (yk_board_size(board) == 0)
    return FALSE;
  g_autofree YkBoardLayout *layout = yk_board_layout(board, area, (YkBoardFit){plain, 96});
  const double height = layout->boxes[0].height;
  if (height < YK_LEAST_CARD)
    return FALSE;
  yk_board_links_draw(scene, board, layout);
  for (guint i = 0; i < yk_board_size(board); i++)
    yk_card_draw(scene, layout->boxes[i], yk_board_card(board, i),
                 (YkCardLook){.plain = plain || yk_too_small_for_factors(height)});
  g_autofree char *cards = yk_cards_join(yk_board_cards(board), ", ");
  yk_stage_name(scene, layout->bounds, "%s", cards);
  return TRUE;
}
