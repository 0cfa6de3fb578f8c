#include "model/tax/solver/losses.h"

#define PROBE_STEPS 1000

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

/* A search through the exchanges. With the sides swapped, and the distances of the hub too, it runs
 * backwards. */
typedef struct {
  const YkMatroid *a, *b;
  const guint64 *free;
  const gint64 *from_hub, *to_hub;
  YkPaths *paths;
  guint goal;
  int steps;
} Probe;

static Probe probe_of(const YkLosses *losses, const YkBound *bound, YkPaths *paths) {
  return (Probe){&bound->side[0],  &bound->side[1], bound->free,
                 losses->from_hub, losses->to_hub,  paths};
}

static Probe reversed(const Probe *probe) {
  return (Probe){probe->b, probe->a, probe->free, probe->to_hub, probe->from_hub, probe->paths};
}

/* A chosen element passes its place in `a` on; any other takes a place in `b`. */
YK_INLINE void step_from(Probe *probe, guint u, void (*offer)(Probe *, guint, gint64)) {
  const YkMatroid *a = probe->a, *b = probe->b;
  if (yk_bits_has(a->basis, u)) {
    const gint64 base = probe->paths->distance[u] + a->weight[u];
    const guint64 *row = yk_matroid_row(a, a->slot_of[u]);
    YK_FOR_BITS (v, w, a->element_words, row[w] & probe->free[w])
      offer(probe, v, base - a->weight[v]);
  } else if (!yk_matroid_has_room(b, u)) {
    const gint64 base = probe->paths->distance[u] - b->weight[u];
    const guint64 *column = yk_matroid_column(b, u);
    YK_FOR_BITS (slot, w, b->slot_words, column[w] & b->movable[w])
      offer(probe, b->owner[slot], base + b->weight[b->owner[slot]]);
  }
}

static inline void offer_any(Probe *probe, guint v, gint64 distance) {
  yk_paths_offer(probe->paths, v, distance, 0);
}

static void measure_from_hub(Probe probe, gint64 gap, gint64 *distance) {
  const YkMatroid *a = probe.a;
  yk_paths_begin(probe.paths, gap + 1);
  YK_FOR_BITS (e, w, a->element_words, probe.free[w] & a->basis[w])
    offer_any(&probe, e, probe.b->weight[e]);
  YK_FOR_BITS (e, w, a->element_words, probe.free[w] & ~a->basis[w])
    if (yk_matroid_has_room(a, e))
      offer_any(&probe, e, -a->weight[e]);
  for (int u; (u = yk_paths_take(probe.paths)) >= 0;)
    step_from(&probe, (guint)u, offer_any);
  for (guint e = 0; e < a->elements; e++)
    distance[e] = MIN(probe.paths->distance[e], gap + 1);
}

void yk_losses_measure(YkLosses *losses, const YkBound *bound, YkPaths *paths, gint64 gap) {
  const Probe probe = probe_of(losses, bound, paths);
  measure_from_hub(probe, gap, losses->from_hub);
  measure_from_hub(reversed(&probe), gap, losses->to_hub);
}

/* By the triangle inequality, the distances of the hub bound all others from below. */
static inline gint64 least_distance(const Probe *probe, guint u, guint v) {
  const gint64 by_from = probe->from_hub[v] - probe->from_hub[u];
  const gint64 by_to = probe->to_hub[u] - probe->to_hub[v];
  return MAX(MAX(by_from, by_to), 0);
}

static inline gboolean is_dead_end(const Probe *probe, guint u) {
  const YkMatroid *a = probe->a;
  if (!yk_bits_has(a->basis, u))
    return yk_matroid_has_room(probe->b, u);
  return !yk_bits_meet(yk_matroid_row(a, a->slot_of[u]), probe->free, a->element_words);
}

static inline void offer_toward_goal(Probe *probe, guint v, gint64 distance) {
  probe->steps++;
  if (distance + least_distance(probe, v, probe->goal) >= probe->paths->limit)
    return;
  if (v == probe->goal)
    probe->paths->limit = distance;
  else
    yk_paths_offer(probe->paths, v, distance, 0);
}

/* Looks for a way that avoids the hub. */
static gint64 run_probe(Probe probe, guint start, guint goal, gint64 limit) {
  YkPaths *paths = probe.paths;
  probe.goal = goal;
  yk_paths_begin(paths, limit);
  yk_paths_push(paths, start, 0, 0);
  for (int u; (u = yk_paths_take(paths)) >= 0;) {
    if (probe.steps > PROBE_STEPS)
      return paths->distance[u];
    step_from(&probe, (guint)u, offer_toward_goal);
  }
  return paths->limit;
}

/* The shortest way of one step or more from `start` to `goal`, or `limit` if that is less. If that
 * takes long to find, a lower bound will do. */
static gint64 distance(const Probe *probe, guint start, guint goal, gint64 limit) {
  const Probe backwards = reversed(probe);
  limit = MIN(limit, probe->to_hub[start] + probe->from_hub[goal]);
  if (is_dead_end(probe, start) || is_dead_end(&backwards, goal) ||
      least_distance(probe, start, goal) >= limit)
    return limit;
  if (probe->from_hub[goal] >= probe->to_hub[start])
    return run_probe(backwards, goal, start, limit);
  return run_probe(*probe, start, goal, limit);
}

/* An item's two elements flip on a cycle each, or on one cycle that passes through both. */
gint64 yk_losses_prove(const YkLosses *losses, const YkBound *bound, YkPaths *paths, guint item,
                       gint64 gap) {
  const Probe probe = probe_of(losses, bound, paths);
  const guint e = item * bound->copies, other = e + 1;
  const gint64 first = distance(&probe, e, e, gap + 1);
  if (bound->copies == 1 || first > gap)
    return first;
  const gint64 apart = first + distance(&probe, other, other, gap + 1 - first);
  const gint64 least_back = least_distance(&probe, other, e);
  const gint64 there = distance(&probe, e, other, MAX(apart - least_back, 0));
  return there + least_back >= apart ? apart : there + distance(&probe, other, e, apart - there);
}
