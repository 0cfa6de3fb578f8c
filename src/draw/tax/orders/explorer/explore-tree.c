#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/orders/explorer/explorer-private.h"
#include "draw/tax/orders/tree-scene.h"

/* A click opens the node, and what follows without a choice. */
static const YkTreeLimits one_click = {.nodes = 8, .tips = 3, .levels = 4};

/* The first click on a node chooses it; a click on the chosen node opens or closes it. */
static void activate(YkExplorer *explorer, guint index, const YkBudget *budget) {
  YkOrderTree *tree = explorer->tree;
  gboolean chosen = yk_order_tree_reach(tree, explorer->path) == index;
  gboolean was_open = yk_order_tree_node(tree, index)->open;
  if (!was_open)
    yk_order_tree_spread(tree, index, one_click, budget);
  else if (chosen)
    yk_order_tree_close(tree, index);
  yk_explorer_set_path(explorer, yk_order_tree_path(tree, index));
  if (was_open)
    return;
  while (yk_order_tree_node(tree, index)->open)
    index = yk_order_tree_node(tree, index)->first_child;
  explorer->beyond = index + 1;
}

/* A click on the start folds the tree back to how it first showed. */
static void start_afresh(YkExplorer *explorer) {
  g_clear_pointer(&explorer->tree, yk_order_tree_free);
  g_array_set_size(explorer->path, 0);
  explorer->redrawn = TRUE;
}

static void remark_on_limit(YkExplorer *explorer) {
  g_autofree char *limit = yk_number_text(YK_MAX_TREE_NODES);
  g_free(explorer->remark);
  explorer->remark =
      g_strdup_printf(_("The Tree is open as far as its limit of %s nodes allows."), limit);
}

static void open_all(YkExplorer *explorer, const YkBudget *budget) {
  YkOrderTree *tree = explorer->tree;
  guint index = yk_order_tree_reach(tree, explorer->path);
  yk_order_tree_close(tree, index);
  g_autoptr(GArray) shown = yk_order_tree_shown(tree);
  YkTreeLimits limits = YK_WHOLE_TREE;
  limits.nodes -= MIN(shown->len - 1, limits.nodes);
  explorer->redrawn = TRUE;
  if (!yk_order_tree_spread(tree, index, limits, budget) && !yk_budget_spent(budget))
    remark_on_limit(explorer);
}

static gboolean take(YkExplorer *explorer, const YkExplorerStep *step, const YkBudget *budget) {
  if (step->kind == YK_EXPLORER_OPEN)
    open_all(explorer, budget);
  else if (step->number == 1)
    start_afresh(explorer);
  else if (step->number <= explorer->tree->nodes->len)
    activate(explorer, (guint)step->number - 1, budget);
  return TRUE;
}

static gboolean draw(YkExplorer *explorer, YkPoint room, const YkBudget *budget) {
  if (!explorer->tree) {
    explorer->tree = yk_order_tree_new(explorer->solution);
    if (!yk_order_tree_spread(explorer->tree, 0, YK_SMALL_TREE, budget)) {
      yk_order_tree_close(explorer->tree, 0);
      yk_order_tree_spread(explorer->tree, 0, YK_READABLE_TREE, budget);
    }
  }
  guint chosen = yk_order_tree_reach(explorer->tree, explorer->path);
  if (yk_order_tree_node(explorer->tree, chosen)->depth < explorer->path->len)
    remark_on_limit(explorer);
  yk_order_tree_count(explorer->tree, explorer->orders, budget);
  explorer->item = chosen + 1;
  explorer->scene = yk_tree_scene_new(explorer->tree, chosen, room);
  return TRUE;
}

const YkPictureKind yk_tree_kind = {take, draw};
