/* Worked out as if the map ran to the right, and turned at the end if it runs down. */
#include "draw/tax/orders/map-layout.h"

#include "draw/tree/layer-layout.h"
#include "draw/tree/links.h"

#define CELL_HEIGHT 17
#define GAP 5
#define LEAST_STRIDE_GAP 40
#define MOST_STRIDE_GAP 90

/* The measures of a map that runs one way. */
typedef struct {
  YkTreeDirection direction;
  YkPoint cell, end, room;
  double stride; /* from one layer to the next */
  double scale;
} Plan;

static double width_for(guint64 number) {
  double width = 11;
  for (; number > 0; number /= 10)
    width += YK_MAP_FONT_SIZE * 0.6;
  return MAX(width, 30);
}

static YkPoint size_of(const YkMapPosition *position, const Plan *plan) {
  if (position->last)
    return plan->end;
  return (YkPoint){plan->cell.x, plan->cell.y * MAX(position->steps, 1)};
}

static double widest_layer(const YkOrderMap *map, const Plan *plan) {
  double widest = 0, breadth = 0;
  for (guint i = 0; i < map->positions->len; i++) {
    const YkMapPosition *position = yk_order_map_position(map, i);
    if (i == 0 || position->layer != yk_order_map_position(map, i - 1)->layer)
      breadth = -GAP;
    breadth += GAP + size_of(position, plan).y;
    widest = MAX(widest, breadth);
  }
  return widest;
}

static Plan plan_for(const YkOrderMap *map, YkTreeDirection direction, YkPoint room) {
  guint64 largest = 0;
  for (guint i = 0; i < map->steps->len; i++)
    largest = MAX(largest, yk_order_map_step(map, i)->card);
  const YkMapPosition *final = yk_order_map_position(map, map->positions->len - 1);
  Plan plan = {direction, yk_point_turned((YkPoint){width_for(largest), CELL_HEIGHT}, direction),
               yk_point_turned((YkPoint){width_for(final->score) + 8, 28}, direction),
               yk_point_turned(room, direction)};
  double thickness = MAX(plan.cell.x, plan.end.x), gaps = MAX(final->layer, 1);
  double least = MAX(plan.cell.x + LEAST_STRIDE_GAP, thickness + GAP);
  plan.scale =
      MIN(plan.room.y / widest_layer(map, &plan), plan.room.x / (gaps * least + thickness));
  plan.scale = MIN(plan.scale, YK_MAP_LARGEST_ZOOM);
  plan.stride =
      CLAMP((plan.room.x / plan.scale - thickness) / gaps, least, thickness + MOST_STRIDE_GAP);
  return plan;
}

static void place_positions(const YkOrderMap *map, const Plan *plan, YkRect *boxes) {
  g_autoptr(YkLayerLayout) layers = yk_layer_layout_new();
  for (guint i = 0; i < map->positions->len; i++) {
    const YkMapPosition *position = yk_order_map_position(map, i);
    yk_layer_layout_add(layers, position->layer, size_of(position, plan).y);
  }
  for (guint i = 0; i < map->steps->len; i++)
    yk_layer_layout_link(layers, yk_order_map_step(map, i)->from, yk_order_map_step(map, i)->to);
  yk_layer_layout_untangle(layers);
  /* Where there is room to spare, the boxes stand further apart. */
  double breadth = widest_layer(map, plan);
  double spread = CLAMP(plan->room.y / plan->scale / breadth, 1, 1.6);
  yk_layer_layout_place(layers, GAP, breadth);
  for (guint i = 0; i < map->positions->len; i++) {
    const YkMapPosition *position = yk_order_map_position(map, i);
    YkPoint size = size_of(position, plan);
    boxes[i] = (YkRect){position->layer * plan->stride,
                        yk_layer_layout_at(layers, i) * spread - size.y / 2, size.x, size.y};
  }
}

/* The cards of a box are in the order of the positions that they lead to, so their lines part. */
static void place_cells(const YkOrderMap *map, guint index, const Plan *plan, YkMapLayout *layout) {
  const YkMapPosition *position = yk_order_map_position(map, index);
  YkRect box = layout->positions[index];
  guint end = position->first_step + position->steps;
  for (guint step = position->first_step; step < end; step++) {
    guint above = 0;
    for (guint other = position->first_step; other < end; other++)
      above += layout->positions[yk_order_map_step(map, other)->to].y <
               layout->positions[yk_order_map_step(map, step)->to].y;
    YkRect cell = {box.x, box.y + above * plan->cell.y, box.width, plan->cell.y};
    layout->cells[step] = yk_rect_turned(cell, plan->direction);
  }
}

YkMapLayout yk_map_layout(const YkOrderMap *map, YkPoint room) {
  Plan right = plan_for(map, YK_TREE_RIGHT, room), down = plan_for(map, YK_TREE_DOWN, room);
  const Plan *plan = down.scale > right.scale * 1.15 ? &down : &right;
  YkMapLayout layout = {plan->direction, g_new(YkRect, map->positions->len),
                        g_new(YkRect, map->steps->len)};
  place_positions(map, plan, layout.positions);
  for (guint i = 0; i < map->positions->len; i++)
    place_cells(map, i, plan, &layout);
  for (guint i = 0; i < map->positions->len; i++)
    layout.positions[i] = yk_rect_turned(layout.positions[i], plan->direction);
  return layout;
}

void yk_map_layout_clear(YkMapLayout *layout) {
  g_free(layout->positions);
  g_free(layout->cells);
}
