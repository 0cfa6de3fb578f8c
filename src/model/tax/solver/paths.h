/* The bookkeeping of Dijkstra's algorithm, for many short runs over the same elements. It also
 * watches the budget, since every long stage of the search passes through it. For one thread. */
#pragma once

#include "base/budget.h"

#define YK_FAR (G_MAXINT64 / 4)

typedef struct {
  gint64 distance;
  guint element;
} YkPathEnd;

typedef struct {
  gint64 *distance; /* YK_FAR for an element that has not been reached */
  guint16 *from;    /* whatever the caller noted about the best way to each element */
  guint16 *reached;
  guint reached_count;
  gint64 limit; /* only paths shorter than this are followed; the caller may lower it */

  YkPathEnd *heap;
  guint heap_size, heap_room;
  guint16 *ties; /* elements just as near as the last one taken, which need no heap */
  guint tie_count;
  gint64 nearest;

  const YkBudget *budget;
  guint steps;
  gboolean stopped; /* the budget is spent, so runs end early and their results mean nothing */
} YkPaths;

/* Borrows `budget`. */
YkPaths *yk_paths_new(guint elements, const YkBudget *budget);
void yk_paths_free(YkPaths *paths);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkPaths, yk_paths_free)

/* Forgets the run before. */
void yk_paths_begin(YkPaths *paths, gint64 limit);

void yk_paths_push(YkPaths *paths, guint element, gint64 distance, guint from);

static inline void yk_paths_offer(YkPaths *paths, guint element, gint64 distance, guint from) {
  if (distance < MIN(paths->limit, paths->distance[element]))
    yk_paths_push(paths, element, distance, from);
}

/* The nearest element not yet taken, or -1 if there is none within the limit. */
int yk_paths_take(YkPaths *paths);
