#include "model/tax/solver/paths.h"

#define STEPS_BETWEEN_CLOCKS 128

YkPaths *yk_paths_new(guint elements, const YkBudget *budget) {
  YkPaths *paths = g_new(YkPaths, 1);
  *paths = (YkPaths){
      .distance = g_new(gint64, elements),
      .from = g_new(guint16, elements),
      .reached = g_new(guint16, elements + 1),
      .heap = g_new(YkPathEnd, elements + 2),
      .heap_room = elements + 2,
      .ties = g_new(guint16, elements),
      .budget = budget,
  };
  for (guint e = 0; e < elements; e++)
    paths->distance[e] = YK_FAR;
  return paths;
}

void yk_paths_free(YkPaths *paths) {
  g_free(paths->distance);
  g_free(paths->from);
  g_free(paths->reached);
  g_free(paths->heap);
  g_free(paths->ties);
  g_free(paths);
}

void yk_paths_begin(YkPaths *paths, gint64 limit) {
  for (guint i = 0; i < paths->reached_count; i++)
    paths->distance[paths->reached[i]] = YK_FAR;
  paths->reached_count = paths->heap_size = paths->tie_count = 0;
  paths->nearest = 0;
  paths->limit = limit;
}

static inline void rise(YkPathEnd *heap, guint place, YkPathEnd end) {
  for (; place > 1 && heap[place / 2].distance > end.distance; place /= 2)
    heap[place] = heap[place / 2];
  heap[place] = end;
}

void yk_paths_push(YkPaths *paths, guint element, gint64 distance, guint from) {
  paths->reached[paths->reached_count] = (guint16)element;
  paths->reached_count += paths->distance[element] == YK_FAR;
  paths->distance[element] = distance;
  paths->from[element] = (guint16)from;
  if (distance == paths->nearest) {
    paths->ties[paths->tie_count++] = (guint16)element;
    return;
  }
  if (++paths->heap_size == paths->heap_room) {
    paths->heap_room *= 2;
    paths->heap = g_renew(YkPathEnd, paths->heap, paths->heap_room);
  }
  rise(paths->heap, paths->heap_size, (YkPathEnd){distance, element});
}

/* Sinks the hole to a leaf, which takes no unpredictable branch, and then fills it. */
static YkPathEnd pop(YkPaths *paths) {
  YkPathEnd *heap = paths->heap;
  const YkPathEnd top = heap[1];
  const guint last = paths->heap_size--;
  guint place = 1;
  for (guint child = 2; child < last; place = child, child *= 2) {
    child += heap[child + 1].distance < heap[child].distance;
    heap[place] = heap[child];
  }
  rise(heap, place, heap[last]);
  return top;
}

int yk_paths_take(YkPaths *paths) {
  if (++paths->steps % STEPS_BETWEEN_CLOCKS == 0 && yk_budget_spent(paths->budget))
    paths->stopped = TRUE;
  if (paths->stopped || paths->nearest >= paths->limit)
    return -1;
  if (paths->tie_count > 0)
    return paths->ties[--paths->tie_count];
  while (paths->heap_size > 0 && paths->heap[1].distance < paths->limit) {
    const YkPathEnd end = pop(paths);
    if (end.distance == paths->distance[end.element]) {
      paths->nearest = end.distance;
      return (int)end.element;
    }
  }
  return -1;
}
