#include "draw/tax/explain/parts.h"

#define MOST_PICKS 16

void yk_blank_draw(YkScene *scene, YkRect box, gboolean paper) {
  yk_scene_box(scene, box, 8,
               paper ? (YkPen){.stroke = YK_INK(LINE), .width = 1}
                     : (YkPen){yk_ink_pale(YK_INK(ACCENT))});
  if (!paper)
    yk_scene_text(scene, box, (YkFont){MIN(box.height * 0.6, 28), YK_INK(ACCENT), .bold = TRUE},
                  "?");
}

void yk_name_draw(YkScene *scene, YkRect box, YkFont font, const char *name) {
  g_autofree char *text = g_strdup(name);
  if (yk_text_width(font, name) > box.width)
    font.size = YK_LEAST_NUMERAL;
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
    g_autoptr(YkCards) head = yk_cards_new_from((const guint64 *)picks->data, shown);
    g_autofree char *start = yk_cards_join(head, " → ");
    g_autofree char *text = g_strconcat(start, shown < picks->len ? " ⋯" : "", NULL);
    if (shown == 1 || yk_text_width(font, text) <= box.width) {
      yk_scene_text(scene, box, font, text);
      return;
    }
  }
}
