#include "draw/tax/orders/map-layout.h"

#include "draw/card.h"
#include "draw/tax/orders/caption.h"
#include "draw/tree/layer-layout.h"

#define PITCH (YK_PICK_HEIGHT + YK_MAP_PADDING)
#define LEAST_STRIDE_GAP 36
#define MOST_STRIDE_GAP 110
#define END_ROOM 80 /* for the total */
#define MOST_SPREAD 1.7

static double card_width(const YkOrderMap *map) {
  guint64 largest = 0;
  for (guint i = 0; i < map->steps->len; i++)
    largest = MAX(largest, yk_order_map_step(map, i)->card);
  return yk_large_card_width(largest, YK_PICK_HEIGHT);
}

/* The boxes have their heights. */
static void place_positions(const YkOrderMap *map, double gap, YkPoint room, YkRect *boxes) {
  const guint count = map->positions->len, last = yk_order_map_position(map, count - 1)->layer;
  g_autoptr(YkLayerLayout) layers = yk_layer_layout_new();
  for (guint i = 0; i < count; i++)
    yk_layer_layout_add(layers, yk_order_map_position(map, i)->layer, boxes[i].height);
  for (guint i = 0; i < map->steps->len; i++)
    yk_layer_layout_link(layers, yk_order_map_step(map, i)->from, yk_order_map_step(map, i)->to);
  yk_layer_layout_untangle(layers);
  const double breadth = yk_layer_layout_place(layers, gap, 0);
  const double width = card_width(map) + 2 * YK_MAP_PADDING;
  const double length = room.x * MAX(1, breadth / room.y) - width - END_ROOM;
  const double stride =
      width + CLAMP(length / MAX(last, 1) - width, LEAST_STRIDE_GAP, MOST_STRIDE_GAP);
  const double spread = CLAMP(0.9 * room.y / breadth, 1, MOST_SPREAD);
  for (guint i = 0; i < count; i++)
    boxes[i] = yk_rect_around((YkPoint){yk_order_map_position(map, i)->layer * stride,
                                        yk_layer_layout_at(layers, i) * spread},
                              width, boxes[i].height);
}

/* How many steps lead to the same position from higher up, so that their lines need not cross. */
static guint steps_above(const YkOrderMap *map, guint index, const YkRect *boxes) {
  const YkMapStep *step = yk_order_map_step(map, index);
  guint above = 0;
  for (guint i = 0; i < map->steps->len; i++) {
    const YkMapStep *other = yk_order_map_step(map, i);
    above += other->to == step->to && boxes[other->from].y < boxes[step->from].y;
  }
  return above;
}

YkMapLayout yk_map_layout(const YkOrderMap *map, gboolean stacked, YkPoint room) {
  YkMapLayout layout = {g_new0(YkRect, map->positions->len), g_new(YkRect, map->steps->len)};
  for (guint i = 0; stacked && i < map->steps->len; i++)
    layout.positions[yk_order_map_step(map, i)->to].height += PITCH;
  for (guint i = 0; i < map->positions->len; i++)
    layout.positions[i].height = MAX(layout.positions[i].height, PITCH) + YK_MAP_PADDING;
  place_positions(map, stacked ? 10 : 1, room, layout.positions);
  for (guint i = 0; i < map->steps->len; i++) {
    YkRect card = yk_rect_inset(layout.positions[yk_order_map_step(map, i)->to], YK_MAP_PADDING);
    card.y += stacked ? steps_above(map, i, layout.positions) * PITCH : 0;
    card.height = YK_PICK_HEIGHT;
    layout.cards[i] = card;
  }
  return layout;
}

void yk_map_layout_clear(YkMapLayout *layout) {
  g_free(layout->positions);
  g_free(layout->cards);
}
