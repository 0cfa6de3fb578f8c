#include "model/tax/solver/losses.h"

YkLosses *yk_losses_new(guint elements) {
  YkLosses *losses = g_new(YkLosses, 1);
  *losses = (YkLosses){g_new0(gint64, elements), g_new0(gint64, elements)};
  return losses;
}

void yk_losses_free(YkLosses *losses) {
  g_free(losses->from_hub);
  g_free(losses->to_hub);
  g_free(losses);
}

/* A chosen element passes its place in `a` on; any other takes a place in `b`. Swapping the sides
 * reverses every step. */
static void measure_from_hub(const YkBound *bound, const YkMatroid *a, const YkMatroid *b,
                             YkPaths *paths, gint64 gap, gint64 *distance) {
  yk_paths_begin(paths, gap + 1);
  YK_FOR_BITS (e, w, a->element_words, bound->free[w] & a->basis[w])
    yk_paths_offer(paths, e, b->weight[e], 0);
  YK_FOR_BITS (e, w, a->element_words, bound->free[w] & ~a->basis[w])
    if (yk_matroid_has_room(a, e))
      yk_paths_offer(paths, e, -a->weight[e], 0);
  for (int taken; (taken = yk_paths_take(paths)) >= 0;) {
    const guint u = (guint)taken;
    if (yk_bits_has(a->basis, u)) {
      const gint64 base = paths->distance[u] + a->weight[u];
      const guint64 *row = yk_matroid_row(a, a->slot_of[u]);
      YK_FOR_BITS (v, w, a->element_words, row[w] & bound->free[w])
        yk_paths_offer(paths, v, base - a->weight[v], 0);
    } else if (!yk_matroid_has_room(b, u)) {
      const gint64 base = paths->distance[u] - b->weight[u];
      const guint64 *column = yk_matroid_column(b, u);
      YK_FOR_BITS (slot, w, b->slot_words, column[w] & b->held[w])
        yk_paths_offer(paths, b->owner[slot], base + b->weight[b->owner[slot]], 0);
    }
  }
  for (guint e = 0; e < a->elements; e++)
    distance[e] = MIN(paths->distance[e], gap + 1);
}

void yk_losses_measure(YkLosses *losses, const YkBound *bound, YkPaths *paths, gint64 gap) {
  measure_from_hub(bound, &bound->side[0], &bound->side[1], paths, gap, losses->from_hub);
  measure_from_hub(bound, &bound->side[1], &bound->side[0], paths, gap, losses->to_hub);
}

/* The search for a cycle through `home` that avoids the hub. */
typedef struct {
  const YkLosses *losses;
  YkPaths *paths;
  guint home;
} Probe;

/* By the triangle inequality, the distances of the hub bound the way home from below. */
static inline void probe_offer(const Probe *probe, guint v, gint64 distance) {
  const gint64 *from = probe->losses->from_hub, *to = probe->losses->to_hub;
  const gint64 ahead = MAX(from[probe->home] - from[v], to[v] - to[probe->home]);
  if (distance + MAX(ahead, 0) >= probe->paths->limit)
    return;
  if (v == probe->home)
    probe->paths->limit = distance;
  else
    yk_paths_offer(probe->paths, v, distance, 0);
}

static gint64 shortest_cycle(const YkLosses *losses, const YkBound *bound, YkPaths *paths,
                             guint home, gint64 gap) {
  const YkMatroid *a = &bound->side[0], *b = &bound->side[1];
  const Probe probe = {losses, paths, home};
  yk_paths_begin(paths, MIN(gap + 1, losses->from_hub[home] + losses->to_hub[home]));
  yk_paths_push(paths, home, 0, 0);
  for (int taken; (taken = yk_paths_take(paths)) >= 0;) {
    const guint u = (guint)taken;
    if (yk_bits_has(a->basis, u)) {
      const gint64 base = paths->distance[u] + a->weight[u];
      const guint64 *row = yk_matroid_row(a, a->slot_of[u]);
      YK_FOR_BITS (v, w, a->element_words, row[w] & bound->free[w])
        probe_offer(&probe, v, base - a->weight[v]);
    } else if (!yk_matroid_has_room(b, u)) {
      const gint64 base = paths->distance[u] - b->weight[u];
      const guint64 *column = yk_matroid_column(b, u);
      YK_FOR_BITS (slot, w, b->slot_words, column[w] & b->held[w])
        probe_offer(&probe, b->owner[slot], base + b->weight[b->owner[slot]]);
    }
  }
  return paths->limit;
}

gint64 yk_losses_prove(const YkLosses *losses, const YkBound *bound, YkPaths *paths, guint item,
                       gint64 gap) {
  gint64 loss = 0;
  for (guint e = item * bound->copies; e < (item + 1) * bound->copies && loss <= gap; e++) {
    const gint64 cycle = shortest_cycle(losses, bound, paths, e, gap);
    loss = MAX(loss, cycle);
  }
  return loss;
}
