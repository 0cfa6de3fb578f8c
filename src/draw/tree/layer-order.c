/* Sugiyama's sweeps: sort each layer by the mean rank of its links, then swap neighbours while that
 * helps. Small graphs get several tries from shuffled starts. */
#include "draw/tree/layer-graph.h"

#define SWEEPS 6
#define MOST_TRIES 40
#define STOPS_IN_ALL_TRIES 6000

static void renumber(const GPtrArray *layer) {
  for (guint i = 0; i < layer->len; i++)
    yk_stop_at(layer, i)->rank = i;
}

static int compare_places(gconstpointer a, gconstpointer b) {
  double first = (*(YkStop *const *)a)->at, second = (*(YkStop *const *)b)->at;
  return (first > second) - (first < second);
}

static void sort_by_place(GPtrArray *layer) {
  g_ptr_array_sort(layer, compare_places);
  renumber(layer);
}

/* A stop with no link on that side stays beside the stop before it. */
static void sort_by_links(GPtrArray *layer, int side) {
  double mean = -1;
  for (guint i = 0; i < layer->len; i++) {
    YkStop *stop = yk_stop_at(layer, i);
    const GPtrArray *linked = stop->linked[side];
    if (linked->len > 0)
      mean = 0;
    for (guint k = 0; k < linked->len; k++)
      mean += (double)yk_stop_at(linked, k)->rank / linked->len;
    stop->at = mean;
  }
  sort_by_place(layer);
}

/* How many crossings go when two neighbours change places. */
static gint64 gain_of_swap(const YkStop *first, const YkStop *second) {
  gint64 gain = 0;
  for (int side = YK_SIDE_EARLIER; side <= YK_SIDE_LATER; side++)
    for (guint i = 0; i < first->linked[side]->len; i++)
      for (guint k = 0; k < second->linked[side]->len; k++) {
        guint a = yk_stop_at(first->linked[side], i)->rank;
        guint b = yk_stop_at(second->linked[side], k)->rank;
        gain += (a > b) - (a < b);
      }
  return gain;
}

static void swap_neighbours(GPtrArray *layer) {
  for (guint i = 1; i < layer->len; i++)
    for (guint k = i; k > 0 && gain_of_swap(layer->pdata[k - 1], layer->pdata[k]) > 0; k--) {
      gpointer stop = layer->pdata[k];
      layer->pdata[k] = layer->pdata[k - 1];
      layer->pdata[k - 1] = stop;
    }
  renumber(layer);
}

/* A Fenwick tree counts, for each link, the earlier links that end further along. */
static guint64 crossings_after(const GPtrArray *layer, guint next_size) {
  g_autofree guint *ended = g_new0(guint, next_size + 1);
  guint64 crossings = 0;
  for (guint i = 0; i < layer->len; i++) {
    const GPtrArray *linked = yk_stop_at(layer, i)->linked[YK_SIDE_LATER];
    for (guint k = 0; k < linked->len; k++)
      for (guint at = next_size - yk_stop_at(linked, k)->rank - 1; at > 0; at &= at - 1)
        crossings += ended[at];
    for (guint k = 0; k < linked->len; k++)
      for (guint at = next_size - yk_stop_at(linked, k)->rank; at <= next_size; at += at & -at)
        ended[at]++;
  }
  return crossings;
}

static guint64 count_crossings(const GPtrArray *layers) {
  guint64 crossings = 0;
  for (guint i = 1; i < layers->len; i++)
    crossings += crossings_after(layers->pdata[i - 1], ((GPtrArray *)layers->pdata[i])->len);
  return crossings;
}

static void sweep(const GPtrArray *layers, int side) {
  for (guint i = 1; i < layers->len; i++)
    sort_by_links(layers->pdata[side == YK_SIDE_EARLIER ? i : layers->len - 1 - i], side);
  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < layers->len; i++)
      swap_neighbours(layers->pdata[i]);
}

/* With no `ranks`, shuffles. */
static void reorder(YkLayerLayout *layout, const guint *ranks, GRand *random) {
  for (guint i = 0; i < layout->stops->len; i++)
    yk_stop_at(layout->stops, i)->at = ranks ? ranks[i] : g_rand_double(random);
  for (guint i = 0; i < layout->layers->len; i++)
    sort_by_place(layout->layers->pdata[i]);
}

static void note_ranks(const YkLayerLayout *layout, guint *ranks) {
  for (guint i = 0; i < layout->stops->len; i++)
    ranks[i] = yk_stop_at(layout->stops, i)->rank;
}

guint64 yk_layer_layout_untangle(YkLayerLayout *layout) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree guint *best = g_new(guint, layout->stops->len + 1);
  note_ranks(layout, best);
  guint64 fewest = count_crossings(layout->layers);
  guint tries = CLAMP(STOPS_IN_ALL_TRIES / (layout->stops->len + 1), 1, MOST_TRIES);
  for (guint round = 0; round < tries * SWEEPS && fewest > 0; round++) {
    if (round > 0 && round % SWEEPS == 0)
      reorder(layout, NULL, random);
    sweep(layout->layers, (round + round / SWEEPS) % 2 ? YK_SIDE_LATER : YK_SIDE_EARLIER);
    guint64 crossings = count_crossings(layout->layers);
    if (crossings < fewest) {
      fewest = crossings;
      note_ranks(layout, best);
    }
  }
  reorder(layout, best, NULL);
  return fewest;
}
