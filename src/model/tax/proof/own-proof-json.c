/* A class's boxes as a page keeps them. */
#include "model/tax/proof/own-proof.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "model/tax/proof/checker.h"

#define KEY "proof"

static YkCards *read_cards(JsonNode *box, const char *key, GError **error) {
  const char *text = yk_json_read_string(box, key, error);
  return text ? yk_card_text_read(text, error) : NULL;
}

static YkBox *read_box(JsonNode *node, GError **error) {
  gint64 at_most = 0;
  g_autoptr(YkCards) cards = read_cards(node, "cards", error);
  if (!cards || !yk_json_read_int(node, "at_most", 1, YK_MAX_CARDS, &at_most, error))
    return NULL;
  YkCards *keys = NULL;
  if (yk_json_get(node, "keys") && !(keys = read_cards(node, "keys", error)))
    return NULL;
  return yk_box_new(g_steal_pointer(&cards), keys, (guint)at_most);
}

YkBoxes *yk_own_boxes_read(JsonNode *setup, const YkBoard *board, GError **error) {
  g_autoptr(YkBoxes) boxes = yk_boxes_new();
  if (!yk_json_get(setup, KEY))
    return g_steal_pointer(&boxes);
  JsonArray *array = yk_json_read_array(setup, KEY, YK_MAX_OWN_BOXES, error);
  if (!array)
    return NULL;
  for (guint i = 0; i < json_array_get_length(array); i++) {
    YkBox *box = read_box(json_array_get_element(array, i), error);
    if (!box)
      return NULL;
    g_ptr_array_add(boxes, box);
  }
  if (yk_boxes_hold(board, boxes))
    return g_steal_pointer(&boxes);
  yk_json_refuse(KEY, error);
  return NULL;
}

YkPage *yk_own_boxes_write(const YkPage *page, const YkBoxes *boxes, GError **error) {
  if (boxes->len > YK_MAX_OWN_BOXES) {
    yk_refuse(error, _("A proof of your own holds %d boxes at most."), YK_MAX_OWN_BOXES);
    return NULL;
  }
  JsonNode *array = boxes->len ? yk_json_array() : NULL;
  for (guint i = 0; i < boxes->len; i++) {
    const YkBox *box = yk_boxes_at(boxes, i);
    g_autoptr(JsonNode) node = yk_json_object("cards", yk_json_cards(box->cards), "at_most",
                                              yk_json_int(box->at_most), NULL);
    yk_json_append(array, yk_json_with(node, "keys", box->keys ? yk_json_cards(box->keys) : NULL));
  }
  return yk_page_with_value(page, KEY, array, error);
}
