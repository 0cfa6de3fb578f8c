#include "model/tax/pictures/browser/private.h"

static const YkPictureKind *const kinds[] = {
    [YK_PICTURE_TREE] = &yk_tree_kind,
    [YK_PICTURE_MAP] = &yk_map_kind,
    [YK_PICTURE_BEFORE] = &yk_before_kind,
    [YK_PICTURE_LIST] = &yk_list_kind,
};

YkBrowseRequest *yk_browse_request_new(YkOrderPicture picture, YkBrowseRequestKind kind,
                                       guint64 number) {
  YkBrowseRequest *request = g_new(YkBrowseRequest, 1);
  *request = (YkBrowseRequest){.kind = kind, .number = number, .picture = picture};
  mpz_init(request->rank);
  return request;
}

void yk_browse_request_free(YkBrowseRequest *request) {
  g_clear_pointer(&request->cards, g_array_unref);
  g_clear_pointer(&request->orders, yk_orders_unref);
  mpz_clear(request->rank);
  g_free(request);
}

static void clear_browser(gpointer data) {
  YkOrderBrowser *browser = data;
  yk_solution_unref(browser->solution);
  g_array_unref(browser->path);
  g_free(browser->remark);
  g_clear_pointer(&browser->orders, yk_orders_unref);
  g_clear_pointer(&browser->game, g_array_unref);
  g_clear_pointer(&browser->tree, yk_order_tree_free);
  g_clear_pointer(&browser->map, yk_order_map_unref);
  g_clear_pointer(&browser->before, yk_before_unref);
  g_clear_pointer(&browser->list, yk_order_list_unref);
}

YkOrderBrowser *yk_order_browser_ref(const YkOrderBrowser *browser) {
  return g_atomic_rc_box_acquire((YkOrderBrowser *)browser);
}

void yk_order_browser_unref(YkOrderBrowser *browser) {
  g_atomic_rc_box_release_full(browser, clear_browser);
}

gboolean yk_order_browser_set_path(YkOrderBrowser *browser, YkCards *path) {
  if (!path)
    return FALSE;
  g_array_unref(browser->path);
  browser->path = path;
  return TRUE;
}

static gboolean follow(YkOrderBrowser *browser, const YkBudget *budget) {
  return kinds[browser->picture]->follow(browser, budget);
}

YkOrderBrowser *yk_order_browser_new(const YkSolution *solution, guint page_size,
                                     const YkBudget *budget) {
  g_autoptr(YkOrderBrowser) browser = g_atomic_rc_box_new0(YkOrderBrowser);
  browser->solution = yk_solution_ref(solution);
  browser->path = yk_cards_new();
  browser->page_size = page_size;
  browser->redrawn = TRUE;
  return follow(browser, budget) ? g_steal_pointer(&browser) : NULL;
}

static YkOrderBrowser *successor(const YkOrderBrowser *last) {
  YkOrderBrowser *browser = g_atomic_rc_box_new0(YkOrderBrowser);
  *browser = (YkOrderBrowser){
      .solution = yk_solution_ref(last->solution),
      .orders = last->orders ? yk_orders_ref(last->orders) : NULL,
      .picture = last->picture,
      .set = last->set,
      .page_size = last->page_size,
      .path = yk_cards_copy(last->path),
      .tree = last->tree ? yk_order_tree_copy(last->tree) : NULL,
      .map = last->map ? yk_order_map_ref(last->map) : NULL,
      .before = last->before ? yk_before_ref(last->before) : NULL,
      .list = last->list ? yk_order_list_ref(last->list) : NULL,
  };
  return browser;
}

/* Before shows the set itself. The other pictures show it by lighting one of its orders. */
static gboolean choose_set(YkOrderBrowser *browser, guint64 set, const YkBudget *budget) {
  g_clear_pointer(&browser->before, yk_before_unref);
  browser->before = yk_before_new(browser->solution, set, budget);
  if (!browser->before)
    return FALSE;
  browser->set = set;
  browser->redrawn = TRUE;
  g_array_set_size(browser->path, 0);
  if (browser->picture != YK_PICTURE_BEFORE)
    yk_order_browser_set_path(browser, yk_before_complete(browser->before, browser->path));
  return TRUE;
}

static gboolean finish(YkOrderBrowser *browser, const YkBudget *budget) {
  if (browser->picture == YK_PICTURE_BEFORE)
    browser->game = yk_before_complete(browser->before, browser->path);
  else
    browser->game = yk_first_order_after(browser->solution, browser->path, budget);
  return browser->game != NULL;
}

static gboolean take(YkOrderBrowser *browser, const YkBrowseRequest *request,
                     const YkBudget *budget) {
  switch (request->kind) {
  case YK_BROWSE_SHOW:
    return TRUE;
  case YK_BROWSE_CLEAR:
    g_array_set_size(browser->path, 0);
    browser->redrawn = browser->picture != YK_PICTURE_TREE;
    return TRUE;
  case YK_BROWSE_SET:
    return choose_set(browser, request->number, budget);
  case YK_BROWSE_COUNTED:
    g_clear_pointer(&browser->orders, yk_orders_unref);
    browser->orders = yk_orders_ref(request->orders);
    return TRUE;
  case YK_BROWSE_FINISH:
    return finish(browser, budget);
  default:
    return kinds[browser->picture]->take(browser, request, budget);
  }
}

YkOrderBrowser *yk_order_browser_after(const YkOrderBrowser *browser,
                                       const YkBrowseRequest *request, const YkBudget *budget) {
  g_autoptr(YkOrderBrowser) next = successor(browser);
  if (next->picture != request->picture) {
    next->picture = request->picture;
    next->redrawn = TRUE;
    if (!follow(next, budget))
      return NULL;
  }
  return take(next, request, budget) && follow(next, budget) ? g_steal_pointer(&next) : NULL;
}

gboolean yk_order_browser_can_open(const YkOrderBrowser *browser) {
  if (browser->picture == YK_PICTURE_TREE)
    return !yk_order_tree_is_whole(browser->tree, (guint)browser->item - 1);
  return browser->picture == YK_PICTURE_MAP && browser->item > 1 && !browser->map->finished;
}
