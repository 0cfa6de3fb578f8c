#include "draw/tree/layer-graph.h"

#include <math.h>

#define ROUNDS 40

static void free_stop(gpointer data) {
  YkStop *stop = data;
  g_ptr_array_unref(stop->linked[YK_SIDE_EARLIER]);
  g_ptr_array_unref(stop->linked[YK_SIDE_LATER]);
  g_ptr_array_unref(stop->passes);
  g_free(stop);
}

YkLayerLayout *yk_layer_layout_new(void) {
  YkLayerLayout *layout = g_new0(YkLayerLayout, 1);
  layout->stops = g_ptr_array_new_with_free_func(free_stop);
  layout->layers = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  return layout;
}

void yk_layer_layout_free(YkLayerLayout *layout) {
  g_ptr_array_unref(layout->layers);
  g_ptr_array_unref(layout->stops);
  g_free(layout);
}

guint yk_layer_layout_add(YkLayerLayout *layout, guint layer, double breadth) {
  while (layout->layers->len <= layer)
    g_ptr_array_add(layout->layers, g_ptr_array_new());
  GPtrArray *stops = layout->layers->pdata[layer];
  YkStop *stop = g_new(YkStop, 1);
  *stop = (YkStop){.layer = layer,
                   .rank = stops->len,
                   .breadth = breadth,
                   .linked = {g_ptr_array_new(), g_ptr_array_new()},
                   .passes = g_ptr_array_new()};
  g_ptr_array_add(stops, stop);
  g_ptr_array_add(layout->stops, stop);
  return layout->stops->len - 1;
}

static void link_stops(YkStop *earlier, YkStop *later) {
  g_ptr_array_add(earlier->linked[YK_SIDE_LATER], later);
  g_ptr_array_add(later->linked[YK_SIDE_EARLIER], earlier);
}

/* Where the links from `node` are, `distance` layers on. */
static YkStop *pass_at(YkStop *node, guint distance) {
  return distance == 0 ? node : yk_stop_at(node->passes, distance - 1);
}

void yk_layer_layout_link(YkLayerLayout *layout, guint from, guint to) {
  YkStop *source = yk_stop_at(layout->stops, from), *target = yk_stop_at(layout->stops, to);
  g_assert(source->layer < target->layer);
  guint skipped = target->layer - source->layer - 1;
  for (guint made = source->passes->len; made < skipped; made++) {
    guint pass = yk_layer_layout_add(layout, source->layer + made + 1, 0);
    g_ptr_array_add(source->passes, yk_stop_at(layout->stops, pass));
    link_stops(pass_at(source, made), pass_at(source, made + 1));
  }
  link_stops(pass_at(source, skipped), target);
}

static double spacing(const YkStop *a, const YkStop *b, double gap) {
  return (a->breadth + b->breadth) / 2 + gap;
}

/* Packs a layer from 0, and returns its breadth. */
static double pack(const GPtrArray *layer, double gap) {
  double end = 0;
  for (guint i = 0; i < layer->len; i++) {
    YkStop *stop = yk_stop_at(layer, i), *before = i > 0 ? yk_stop_at(layer, i - 1) : NULL;
    stop->at = before ? before->at + spacing(before, stop, gap) : stop->breadth / 2;
    end = stop->at + stop->breadth / 2;
  }
  return end;
}

/* Neighbours that have been pushed together, and move as one. */
typedef struct {
  double weight, moment; /* their wanted shift from the packed layer is moment / weight */
  guint count;
} Block;

/* A link pulls the harder the straighter it is, once `slack` is small, so links snap straight. */
static Block pull_on(const YkStop *stop, double packed, double slack) {
  Block block = {.weight = 1e-6, .moment = 1e-6 * (stop->at - packed), .count = 1};
  for (int side = YK_SIDE_EARLIER; side <= YK_SIDE_LATER; side++)
    for (guint i = 0; i < stop->linked[side]->len; i++) {
      const YkStop *other = yk_stop_at(stop->linked[side], i);
      double weight =
          (stop->breadth + other->breadth > 0 ? 1 : 4) / (fabs(other->at - stop->at) + slack);
      block.weight += weight;
      block.moment += weight * (other->at - packed);
    }
  return block;
}

/* Moves a layer as near to its links as its order allows, by pooling adjacent violators. */
static void settle(const GPtrArray *layer, double gap, double breadth, double slack) {
  g_autofree Block *blocks = g_new(Block, layer->len);
  guint count = 0;
  double packed = 0;
  for (guint i = 0; i < layer->len; i++) {
    const YkStop *stop = yk_stop_at(layer, i);
    packed += i > 0 ? spacing(yk_stop_at(layer, i - 1), stop, gap) : stop->breadth / 2;
    Block block = pull_on(stop, packed, slack);
    while (count > 0 &&
           blocks[count - 1].moment / blocks[count - 1].weight > block.moment / block.weight) {
      const Block *last = &blocks[--count];
      block = (Block){block.weight + last->weight, block.moment + last->moment,
                      block.count + last->count};
    }
    blocks[count++] = block;
  }
  double spare = breadth - pack(layer, gap);
  for (guint b = 0, i = 0; b < count; b++)
    for (guint k = 0; k < blocks[b].count; k++)
      yk_stop_at(layer, i++)->at += CLAMP(blocks[b].moment / blocks[b].weight, 0, spare);
}

/* Moves everything to start at 0, and returns the breadth. */
static double trim(YkLayerLayout *layout) {
  double low = INFINITY, high = -INFINITY;
  for (guint i = 0; i < layout->stops->len; i++) {
    const YkStop *stop = yk_stop_at(layout->stops, i);
    low = MIN(low, stop->at - stop->breadth / 2);
    high = MAX(high, stop->at + stop->breadth / 2);
  }
  for (guint i = 0; i < layout->stops->len; i++)
    yk_stop_at(layout->stops, i)->at -= low;
  return MAX(high - low, 0);
}

/* Takes out the slight bends that settling leaves. */
static void straighten(const GPtrArray *layer, double gap, double breadth) {
  for (guint i = 0; i < layer->len; i++) {
    YkStop *stop = yk_stop_at(layer, i);
    const YkStop *before = i > 0 ? yk_stop_at(layer, i - 1) : NULL;
    const YkStop *after = i + 1 < layer->len ? yk_stop_at(layer, i + 1) : NULL;
    double low = before ? before->at + spacing(before, stop, gap) : stop->breadth / 2;
    double high = after ? after->at - spacing(stop, after, gap) : breadth - stop->breadth / 2;
    for (guint k = 0; k < stop->linked[YK_SIDE_EARLIER]->len; k++) {
      double at = yk_stop_at(stop->linked[YK_SIDE_EARLIER], k)->at;
      if (fabs(at - stop->at) < 2 * gap && low <= at && at <= high)
        stop->at = at;
    }
  }
}

void yk_layer_layout_keep_aside(YkLayerLayout *layout) {
  layout->aside = TRUE;
}

/* How far each layer may reach. The caller frees them. */
static double *reaches_of(const YkLayerLayout *layout, double gap, double room) {
  const GPtrArray *layers = layout->layers;
  double *reaches = g_new(double, layers->len), breadth = room, narrow = 0;
  for (guint i = 0; i < layers->len; i++) {
    reaches[i] = pack(layers->pdata[i], gap);
    breadth = MAX(breadth, reaches[i]);
  }
  guint aside = 0;
  for (; layout->aside && aside < layers->len && reaches[aside] < breadth / 3; aside++)
    narrow = MAX(narrow, reaches[aside]);
  for (guint i = 0; i < layers->len; i++)
    reaches[i] = i < aside ? narrow : breadth;
  return reaches;
}

double yk_layer_layout_place(YkLayerLayout *layout, double gap, double room) {
  const GPtrArray *layers = layout->layers;
  g_autofree double *reaches = reaches_of(layout, gap, room);
  for (guint i = 0; i < layers->len; i++) {
    const GPtrArray *layer = layers->pdata[i];
    double spare = reaches[i] - pack(layer, gap);
    for (guint k = 0; k < layer->len; k++)
      yk_stop_at(layer, k)->at += spare / 2;
  }
  for (guint round = 0; round < ROUNDS; round++) {
    double slack = gap * (60 * pow(0.8, round) + 0.1);
    for (guint i = 0; i < layers->len; i++) {
      guint layer = round % 2 ? layers->len - 1 - i : i;
      settle(layers->pdata[layer], gap, reaches[layer], slack);
    }
  }
  for (guint i = 0; i < layers->len; i++)
    straighten(layers->pdata[i], gap, reaches[i]);
  return trim(layout);
}

double yk_layer_layout_at(const YkLayerLayout *layout, guint node) {
  return yk_stop_at(layout->stops, node)->at;
}

double yk_layer_layout_passing(const YkLayerLayout *layout, guint from, guint layer) {
  YkStop *source = yk_stop_at(layout->stops, from);
  return pass_at(source, layer - source->layer)->at;
}
