/* A piece is worked out as if it ran to the right, and turned at the end if it runs down. */
#include "draw/tax/orders/before-layout.h"

#include "draw/card.h"
#include "draw/tax/orders/before-groups.h"
#include "draw/tree/layer-layout.h"
#include "draw/tree/links.h"

#include <math.h>

#define GAP 9
#define PIECE_GAP 30
#define TRAY_PADDING 4
#define ARROW_STUB 7

typedef struct {
  const GPtrArray *groups;
  YkTreeDirection direction;
  YkPoint *cards; /* the size of each group's cards, turned */
  YkLayerLayout *layers;
  double *starts, *ends; /* of each layer */
  YkPoint size, corner;  /* in the picture, so not turned */
} Piece;

/* How many cards deep a tray is, along the arrows. */
static double tray_depth(const YkPickGroup *group, YkPoint card) {
  gboolean alone = group->earlier->len + group->later->len == 0;
  double depth = sqrt(group->picks->len * card.y / card.x * (alone ? 2 : 0.5));
  return CLAMP(round(depth), 1, group->picks->len);
}

static YkPoint group_size(const Piece *piece, const YkPickGroup *group) {
  YkPoint card = piece->cards[group->place];
  if (group->picks->len == 1)
    return card;
  double depth = tray_depth(group, card), across = ceil(group->picks->len / depth);
  return (YkPoint){depth * (card.x + TRAY_PADDING) + TRAY_PADDING,
                   across * (card.y + TRAY_PADDING) + TRAY_PADDING};
}

static void link_layers(Piece *piece) {
  for (guint i = 0; i < piece->groups->len; i++) {
    const YkPickGroup *group = piece->groups->pdata[i];
    for (guint k = 0; k < group->later->len; k++)
      yk_layer_layout_link(piece->layers, i, ((YkPickGroup *)group->later->pdata[k])->place);
  }
  yk_layer_layout_untangle(piece->layers);
}

/* Layers stand further apart where arrows have far to go along them. Returns the piece's length. */
static double space_layers(Piece *piece, guint count) {
  g_autofree double *swing = g_new0(double, count);
  for (guint i = 0; i < piece->groups->len; i++) {
    const YkPickGroup *group = piece->groups->pdata[i];
    piece->ends[group->layer] = MAX(piece->ends[group->layer], group_size(piece, group).x);
    for (guint k = 0; k < group->later->len; k++) {
      const YkPickGroup *later = group->later->pdata[k];
      double last = yk_layer_layout_passing(piece->layers, i, later->layer - 1);
      swing[later->layer] =
          fmax(swing[later->layer], fabs(yk_layer_layout_at(piece->layers, later->place) - last));
    }
  }
  for (guint layer = 1; layer < count; layer++) {
    piece->starts[layer] = piece->ends[layer - 1] + MIN(26 + swing[layer] * 0.2, 90);
    piece->ends[layer] += piece->starts[layer];
  }
  return piece->ends[count - 1];
}

static Piece measure_piece(const YkBefore *before, const GPtrArray *groups,
                           YkTreeDirection direction) {
  Piece piece = {groups,
                 direction,
                 g_new0(YkPoint, groups->len),
                 yk_layer_layout_new(),
                 g_new0(double, groups->len),
                 g_new0(double, groups->len)};
  guint layers = 0;
  for (guint i = 0; i < groups->len; i++) {
    const YkPickGroup *group = groups->pdata[i];
    guint64 largest =
        yk_cards_at(before->picks, g_array_index(group->picks, guint, group->picks->len - 1));
    YkPoint card = {yk_large_card_width(largest, YK_BEFORE_CARD_HEIGHT), YK_BEFORE_CARD_HEIGHT};
    piece.cards[i] = yk_point_turned(card, direction);
    yk_layer_layout_add(piece.layers, group->layer, group_size(&piece, group).y);
    layers = MAX(layers, group->layer + 1);
  }
  link_layers(&piece);
  if (before->choices->len > 0 && direction == YK_TREE_RIGHT)
    yk_layer_layout_keep_aside(piece.layers);
  double breadth = yk_layer_layout_place(piece.layers, GAP, 8 * YK_BEFORE_CARD_HEIGHT);
  piece.size = yk_point_turned((YkPoint){space_layers(&piece, layers), breadth}, direction);
  return piece;
}

static void clear_piece(gpointer data) {
  Piece *piece = data;
  yk_layer_layout_free(piece->layers);
  g_free(piece->cards);
  g_free(piece->starts);
  g_free(piece->ends);
}

/* In rows, to make a whole of about the shape of `room`. Returns its bounds. */
static YkRect pack_pieces(GArray *pieces, YkPoint room) {
  double area = 0, width = 0;
  for (guint i = 0; i < pieces->len; i++) {
    YkPoint size = g_array_index(pieces, Piece, i).size;
    area += (size.x + PIECE_GAP) * (size.y + PIECE_GAP);
    width = MAX(width, size.x);
  }
  width = MAX(width, 1.15 * sqrt(area * room.x / room.y));
  YkRect bounds = {0};
  YkPoint at = {0};
  for (guint i = 0; i < pieces->len; i++) {
    Piece *piece = &g_array_index(pieces, Piece, i);
    if (at.x + piece->size.x > width)
      at = (YkPoint){0, bounds.height + PIECE_GAP};
    piece->corner = at;
    bounds = yk_rect_union(bounds, (YkRect){at.x, at.y, piece->size.x, piece->size.y});
    at.x += piece->size.x + PIECE_GAP;
  }
  return bounds;
}

static YkRect in_picture(const Piece *piece, YkRect box) {
  box = yk_rect_turned(box, piece->direction);
  return (YkRect){box.x + piece->corner.x, box.y + piece->corner.y, box.width, box.height};
}

static YkRect group_box(const Piece *piece, const YkPickGroup *group) {
  YkPoint size = group_size(piece, group);
  return (YkRect){piece->starts[group->layer],
                  yk_layer_layout_at(piece->layers, group->place) - size.y / 2, size.x, size.y};
}

static void place_group(YkBeforeLayout *layout, const Piece *piece, const YkPickGroup *group) {
  YkRect box = in_picture(piece, group_box(piece, group));
  YkPoint card = yk_point_turned(piece->cards[group->place], piece->direction);
  double padding = group->picks->len > 1 ? TRAY_PADDING : 0;
  if (padding > 0)
    g_array_append_val(layout->trays, box);
  guint columns = (guint)round((box.width - padding) / (card.x + padding));
  for (guint i = 0; i < group->picks->len; i++) {
    guint pick = g_array_index(group->picks, guint, i), row = i / columns;
    layout->groups[pick] = yk_pick_group_first(group);
    layout->cards[pick] = (YkRect){box.x + padding + i % columns * (card.x + padding),
                                   box.y + padding + row * (card.y + padding), card.x, card.y};
  }
}

static void add_point(GArray *points, const Piece *piece, double x, double y) {
  YkRect spot = in_picture(piece, (YkRect){x, y, 0, 0});
  YkPoint point = {spot.x, spot.y};
  g_array_append_val(points, point);
}

/* An arrow runs straight through every layer, so it bends only in the clear between them. */
static void route_arrow(YkBeforeLayout *layout, const Piece *piece, const YkPickGroup *from,
                        const YkPickGroup *to) {
  YkRoute route = {{yk_pick_group_first(from), yk_pick_group_first(to)},
                   g_array_new(FALSE, FALSE, sizeof(YkPoint))};
  for (guint layer = from->layer; layer < to->layer; layer++) {
    double at = yk_layer_layout_passing(piece->layers, from->place, layer);
    double skipped = layer == from->layer ? group_size(piece, from).x : 0;
    add_point(route.points, piece, piece->starts[layer] + skipped, at);
    add_point(route.points, piece, piece->ends[layer], at);
  }
  double at = yk_layer_layout_at(piece->layers, to->place);
  add_point(route.points, piece, piece->starts[to->layer] - 2 - ARROW_STUB, at);
  add_point(route.points, piece, piece->starts[to->layer] - 1, at);
  g_array_append_val(layout->routes, route);
}

static void place_piece(YkBeforeLayout *layout, const Piece *piece) {
  for (guint i = 0; i < piece->groups->len; i++) {
    const YkPickGroup *group = piece->groups->pdata[i];
    place_group(layout, piece, group);
    for (guint k = 0; k < group->later->len; k++)
      route_arrow(layout, piece, group, group->later->pdata[k]);
  }
}

static void clear_route(gpointer route) {
  g_array_unref(((YkRoute *)route)->points);
}

YkBeforeLayout *yk_before_layout_new(const YkBefore *before, YkTreeDirection direction,
                                     YkPoint room) {
  g_autoptr(GPtrArray) grouped = yk_before_pieces(before);
  g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
  g_array_set_clear_func(pieces, clear_piece);
  for (guint i = 0; i < grouped->len; i++) {
    Piece piece = measure_piece(before, grouped->pdata[i], direction);
    g_array_append_val(pieces, piece);
  }
  YkBeforeLayout *layout = g_new(YkBeforeLayout, 1);
  *layout = (YkBeforeLayout){.direction = direction,
                             .cards = g_new(YkRect, before->picks->len),
                             .groups = g_new(guint, before->picks->len),
                             .trays = g_array_new(FALSE, FALSE, sizeof(YkRect)),
                             .routes = g_array_new(FALSE, FALSE, sizeof(YkRoute)),
                             .bounds = pack_pieces(pieces, room)};
  g_array_set_clear_func(layout->routes, clear_route);
  for (guint i = 0; i < pieces->len; i++)
    place_piece(layout, &g_array_index(pieces, Piece, i));
  return layout;
}

void yk_before_layout_free(YkBeforeLayout *layout) {
  g_free(layout->cards);
  g_free(layout->groups);
  g_array_unref(layout->trays);
  g_array_unref(layout->routes);
  g_free(layout);
}

static double lower(double floor, YkRect box, double right) {
  return box.x <= right ? MAX(floor, box.y + box.height) : floor;
}

double yk_before_layout_floor(const YkBeforeLayout *layout, guint picks, double right) {
  double floor = -INFINITY;
  for (guint pick = 0; pick < picks; pick++)
    floor = lower(floor, layout->cards[pick], right);
  for (guint i = 0; i < layout->trays->len; i++)
    floor = lower(floor, g_array_index(layout->trays, YkRect, i), right);
  for (guint i = 0; i < layout->routes->len; i++) {
    const GArray *points = g_array_index(layout->routes, YkRoute, i).points;
    for (guint k = 1; k < points->len; k++) {
      YkPoint a = g_array_index(points, YkPoint, k - 1), b = g_array_index(points, YkPoint, k);
      floor = lower(floor, yk_rect_union((YkRect){a.x, a.y}, (YkRect){b.x, b.y}), right);
    }
  }
  return floor;
}
