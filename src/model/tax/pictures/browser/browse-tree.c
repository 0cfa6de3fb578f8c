#include "base/language.h"
#include "base/text/number-text.h"
#include "model/tax/pictures/browser/private.h"

/* A click opens the node, and what follows without a choice. */
static const YkTreeLimits one_click = {.nodes = 8, .tips = 3, .levels = 4};

/* The first click on a node chooses it; a click on the chosen node opens or closes it. */
static void activate(YkOrderBrowser *browser, guint index, const YkBudget *budget) {
  YkOrderTree *tree = browser->tree;
  gboolean chosen = yk_order_tree_reach(tree, browser->path) == index;
  gboolean was_open = yk_order_tree_node(tree, index)->open;
  if (!was_open)
    yk_order_tree_spread(tree, index, one_click, budget);
  else if (chosen)
    yk_order_tree_close(tree, index);
  yk_order_browser_set_path(browser, yk_order_tree_path(tree, index));
  if (was_open)
    return;
  while (yk_order_tree_node(tree, index)->open)
    index = yk_order_tree_node(tree, index)->first_child;
  browser->beyond = index + 1;
}

/* A click on the start folds the tree back to how it first showed. */
static void start_afresh(YkOrderBrowser *browser) {
  g_clear_pointer(&browser->tree, yk_order_tree_free);
  g_array_set_size(browser->path, 0);
  browser->redrawn = TRUE;
}

static void remark_on_limit(YkOrderBrowser *browser) {
  g_autofree char *limit = yk_number_text(YK_MAX_TREE_NODES);
  g_free(browser->remark);
  browser->remark =
      g_strdup_printf(_("The Tree is open as far as its limit of %s nodes allows."), limit);
}

static void open_all(YkOrderBrowser *browser, const YkBudget *budget) {
  YkOrderTree *tree = browser->tree;
  guint index = yk_order_tree_reach(tree, browser->path);
  yk_order_tree_close(tree, index);
  g_autoptr(GArray) shown = yk_order_tree_shown(tree);
  YkTreeLimits limits = YK_WHOLE_TREE;
  limits.nodes -= MIN(shown->len - 1, limits.nodes);
  browser->redrawn = TRUE;
  if (!yk_order_tree_spread(tree, index, limits, budget) && !yk_budget_spent(budget))
    remark_on_limit(browser);
}

static gboolean take(YkOrderBrowser *browser, const YkBrowseRequest *request,
                     const YkBudget *budget) {
  if (request->kind == YK_BROWSE_OPEN)
    open_all(browser, budget);
  else if (request->number == 1)
    start_afresh(browser);
  else if (request->number <= browser->tree->nodes->len)
    activate(browser, (guint)request->number - 1, budget);
  return TRUE;
}

static gboolean follow(YkOrderBrowser *browser, const YkBudget *budget) {
  if (!browser->tree) {
    browser->tree = yk_order_tree_new(browser->solution);
    if (!yk_order_tree_spread(browser->tree, 0, YK_SMALL_TREE, budget)) {
      yk_order_tree_close(browser->tree, 0);
      yk_order_tree_spread(browser->tree, 0, YK_READABLE_TREE, budget);
    }
  }
  guint chosen = yk_order_tree_reach(browser->tree, browser->path);
  if (yk_order_tree_node(browser->tree, chosen)->depth < browser->path->len)
    remark_on_limit(browser);
  yk_order_tree_count(browser->tree, browser->orders, budget);
  browser->item = chosen + 1;
  return TRUE;
}

const YkPictureKind yk_tree_kind = {take, follow};
