/* The tree of optimal orders with equal positions merged. Two paths reach the same position when
 * they hold the same picks. Ref-counted and immutable. */
#pragma once

#include "model/tax/orders/orders.h"

#define YK_MAX_MAP_POSITIONS 2000

typedef struct {
  guint layer;             /* how many picks after the map's first position */
  guint first_step, steps; /* the steps from here are consecutive, by rising card */
  guint reached_by;        /* the last step of the lexicographically first path to here */
  guint64 score;
  gboolean last; /* the game is over; any other position with no steps is on the map's edge */
  mpz_t ways_in; /* from the map's first position */
  mpz_t ways_on; /* to the end of the game; 0 if unknown */
} YkMapPosition;

typedef struct {
  guint from, to;
  guint64 card;
} YkMapStep;

/* Positions and steps are in order of layer. */
typedef struct {
  YkCards *opening;  /* the picks that lead to position 0 */
  GArray *positions; /* of YkMapPosition */
  GArray *steps;     /* of YkMapStep */
  gboolean finished; /* every path runs to the end of the game */
} YkOrderMap;

typedef struct {
  guint positions, layers;
  guint steps_in_layer;
} YkMapLimits;

/* What can be read at a glance, what is still worth showing whole, and the most there is. */
#define YK_READABLE_MAP ((YkMapLimits){.positions = 120, .layers = 13, .steps_in_layer = 27})
#define YK_SMALL_MAP ((YkMapLimits){.positions = 250, .layers = 26, .steps_in_layer = 48})
#define YK_WHOLE_MAP ((YkMapLimits){YK_MAX_MAP_POSITIONS, G_MAXUINT, G_MAXUINT})

/* The optimal orders that begin with `opening`, for as many layers as stay within `limits`, and one
 * at least. `solution` is of a fresh board, and has its sets. `orders` may be NULL or not exact; it
 * is needed only for the counts of an unfinished map. */
YkOrderMap *yk_order_map_new(const YkSolution *solution, const YkOrders *orders,
                             const YkCards *opening, YkMapLimits limits, const YkBudget *budget);
YkOrderMap *yk_order_map_ref(const YkOrderMap *map);
void yk_order_map_unref(YkOrderMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOrderMap, yk_order_map_unref)

static inline const YkMapPosition *yk_order_map_position(const YkOrderMap *map, guint index) {
  return &g_array_index(map->positions, YkMapPosition, index);
}

static inline const YkMapStep *yk_order_map_step(const YkOrderMap *map, guint index) {
  return &g_array_index(map->steps, YkMapStep, index);
}

/* The position after `path`, or -1 if that is not on the map. */
int yk_order_map_find(const YkOrderMap *map, const YkCards *path);

/* A flag for each position: whether it shares a path with position `index`. The caller frees it. */
guint8 *yk_order_map_through(const YkOrderMap *map, guint index);

/* The lexicographically first path from the game's start to a position. The caller frees it. */
YkCards *yk_order_map_first_path(const YkOrderMap *map, guint index);

/* The same, but it follows `like` for as long as it can. */
YkCards *yk_order_map_path(const YkOrderMap *map, guint index, const YkCards *like);
