#include "draw/tax/orders/explorer/explorer-private.h"
#include "draw/tax/orders/map-scene.h"

/* A map that starts at the end of the game would show nothing. */
#define PICKS_SHOWN_OF_A_WHOLE_ORDER 4

/* To the end of the game if that is not too large, or else as far as can be read at a glance. */
static void open_from(YkExplorer *explorer, const YkCards *opening, const YkBudget *budget) {
  YkOrderMap *map = yk_order_map_new(explorer->solution, NULL, opening, YK_SMALL_MAP, budget);
  if (!map->finished) {
    yk_order_map_unref(map);
    map = yk_order_map_new(explorer->solution, explorer->orders, opening, YK_READABLE_MAP, budget);
  }
  g_clear_pointer(&explorer->map, yk_order_map_unref);
  explorer->map = map;
}

static gboolean take(YkExplorer *explorer, const YkExplorerStep *step, const YkBudget *budget) {
  gboolean reopen = step->kind == YK_EXPLORER_OPEN;
  if (!reopen && step->number <= explorer->map->positions->len) {
    guint index = (guint)step->number - 1;
    const YkMapPosition *position = yk_order_map_position(explorer->map, index);
    yk_explorer_set_path(explorer, yk_order_map_path(explorer->map, index, explorer->path));
    reopen = position->steps == 0 && !position->last;
  }
  if (reopen)
    open_from(explorer, explorer->path, budget);
  explorer->redrawn = reopen;
  return TRUE;
}

/* The map from the start if the path is on that, or else one from the path on. */
static void find_path(YkExplorer *explorer, const YkBudget *budget) {
  g_autoptr(YkCards) opening = yk_cards_new();
  open_from(explorer, opening, budget);
  explorer->redrawn = TRUE;
  if (yk_order_map_find(explorer->map, explorer->path) >= 0)
    return;
  guint length = explorer->path->len;
  if (yk_cards_sum(explorer->path) == yk_solution_best(explorer->solution))
    length -= MIN(length, PICKS_SHOWN_OF_A_WHOLE_ORDER);
  open_from(explorer, g_array_append_vals(opening, explorer->path->data, length), budget);
}

static gboolean draw(YkExplorer *explorer, YkPoint room, const YkBudget *budget) {
  if (!explorer->map || yk_order_map_find(explorer->map, explorer->path) < 0)
    find_path(explorer, budget);
  else if (explorer->orders && mpz_sgn(yk_order_map_position(explorer->map, 0)->ways_on) == 0)
    open_from(explorer, explorer->map->opening, budget);
  explorer->item = (guint)(yk_order_map_find(explorer->map, explorer->path) + 1);
  explorer->scene = yk_map_scene_new(explorer->map, explorer->solution, explorer->path, room);
  return TRUE;
}

const YkPictureKind yk_map_kind = {take, draw};
