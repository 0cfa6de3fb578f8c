#include "model/tax/pictures/browser/private.h"

/* A map that starts at the end of the game would show nothing. */
#define PICKS_SHOWN_OF_A_WHOLE_ORDER 4

/* To the end of the game if that is not too large, or else as far as can be read at a glance. */
static void open_from(YkOrderBrowser *browser, const YkCards *opening, const YkBudget *budget) {
  YkOrderMap *map = yk_order_map_new(browser->solution, NULL, opening, YK_SMALL_MAP, budget);
  if (!map->finished) {
    yk_order_map_unref(map);
    map = yk_order_map_new(browser->solution, browser->orders, opening, YK_READABLE_MAP, budget);
  }
  g_clear_pointer(&browser->map, yk_order_map_unref);
  browser->map = map;
}

static gboolean take(YkOrderBrowser *browser, const YkBrowseRequest *request,
                     const YkBudget *budget) {
  gboolean reopen = request->kind == YK_BROWSE_OPEN;
  if (!reopen && request->number <= browser->map->positions->len) {
    guint index = (guint)request->number - 1;
    const YkMapPosition *position = yk_order_map_position(browser->map, index);
    yk_order_browser_set_path(browser, yk_order_map_path(browser->map, index, browser->path));
    reopen = position->steps == 0 && !position->last;
  }
  if (reopen)
    open_from(browser, browser->path, budget);
  browser->redrawn = reopen;
  return TRUE;
}

/* The map from the start if the path is on that, or else one from the path on. */
static void find_path(YkOrderBrowser *browser, const YkBudget *budget) {
  g_autoptr(YkCards) opening = yk_cards_new();
  open_from(browser, opening, budget);
  browser->redrawn = TRUE;
  if (yk_order_map_find(browser->map, browser->path) >= 0)
    return;
  guint length = browser->path->len;
  if (yk_cards_sum(browser->path) == yk_solution_best(browser->solution))
    length -= MIN(length, PICKS_SHOWN_OF_A_WHOLE_ORDER);
  open_from(browser, g_array_append_vals(opening, browser->path->data, length), budget);
}

static gboolean follow(YkOrderBrowser *browser, const YkBudget *budget) {
  if (!browser->map || yk_order_map_find(browser->map, browser->path) < 0)
    find_path(browser, budget);
  else if (browser->orders && mpz_sgn(yk_order_map_position(browser->map, 0)->ways_on) == 0)
    open_from(browser, browser->map->opening, budget);
  browser->item = (guint)(yk_order_map_find(browser->map, browser->path) + 1);
  return TRUE;
}

const YkPictureKind yk_map_kind = {take, follow};
