#include "model/tax/pictures/order-tree.h"

static YkOrderNode *node_at(const YkOrderTree *tree, guint index) {
  return &g_array_index(tree->nodes, YkOrderNode, index);
}

static void clear_node(gpointer data) {
  YkOrderNode *node = data;
  g_array_unref(node->tax);
  mpz_clear(node->orders);
}

static YkOrderTree *tree_without_nodes(const YkSolution *solution) {
  YkOrderTree *tree = g_new(YkOrderTree, 1);
  tree->solution = yk_solution_ref(solution);
  tree->nodes = g_array_new(FALSE, FALSE, sizeof(YkOrderNode));
  g_array_set_clear_func(tree->nodes, clear_node);
  return tree;
}

static void add_node(YkOrderTree *tree, YkOrderNode node) {
  node.last = node.score == yk_solution_best(tree->solution);
  mpz_init(node.orders);
  g_array_append_val(tree->nodes, node);
}

YkOrderTree *yk_order_tree_new(const YkSolution *solution) {
  YkOrderTree *tree = tree_without_nodes(solution);
  add_node(tree, (YkOrderNode){.tax = yk_cards_new()});
  return tree;
}

YkOrderTree *yk_order_tree_copy(const YkOrderTree *tree) {
  YkOrderTree *copy = tree_without_nodes(tree->solution);
  g_array_append_vals(copy->nodes, tree->nodes->data, tree->nodes->len);
  for (guint i = 0; i < tree->nodes->len; i++) {
    g_array_ref(node_at(copy, i)->tax);
    mpz_init_set(node_at(copy, i)->orders, node_at(tree, i)->orders);
  }
  return copy;
}

void yk_order_tree_free(YkOrderTree *tree) {
  yk_solution_unref(tree->solution);
  g_array_unref(tree->nodes);
  g_free(tree);
}

YkCards *yk_order_tree_path(const YkOrderTree *tree, guint index) {
  YkCards *path = g_array_set_size(yk_cards_new(), node_at(tree, index)->depth);
  for (; index != 0; index = node_at(tree, index)->parent)
    g_array_index(path, guint64, node_at(tree, index)->depth - 1) = node_at(tree, index)->card;
  return path;
}

/* Makes the children of a node, unless it has them already. */
static void grow(YkOrderTree *tree, guint index) {
  const YkOrderNode parent = *node_at(tree, index);
  if (parent.last || parent.children > 0)
    return;
  g_autoptr(YkCards) path = yk_order_tree_path(tree, index);
  g_autoptr(YkCards) picks = yk_solution_next_picks(tree->solution, path);
  g_autoptr(YkPosition) position =
      yk_position_new_after(yk_solution_position(tree->solution)->board, path, NULL);
  node_at(tree, index)->first_child = tree->nodes->len;
  node_at(tree, index)->children = picks->len;
  for (guint i = 0; i < picks->len; i++) {
    guint64 card = yk_cards_at(picks, i);
    add_node(tree, (YkOrderNode){.parent = index,
                                 .depth = parent.depth + 1,
                                 .card = card,
                                 .score = parent.score + card,
                                 .tax = yk_position_tax(position, card)});
  }
}

void yk_order_tree_open(YkOrderTree *tree, guint index) {
  grow(tree, index);
  node_at(tree, index)->open = !node_at(tree, index)->last;
}

static void append_children(GArray *list, const YkOrderNode *node) {
  for (guint child = node->first_child; child < node->first_child + node->children; child++)
    g_array_append_val(list, child);
}

static GArray *shown_from(const YkOrderTree *tree, guint index) {
  GArray *shown = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(shown, index);
  for (guint i = 0; i < shown->len; i++) {
    const YkOrderNode *node = node_at(tree, g_array_index(shown, guint, i));
    if (node->open)
      append_children(shown, node);
  }
  return shown;
}

GArray *yk_order_tree_shown(const YkOrderTree *tree) {
  return shown_from(tree, 0);
}

void yk_order_tree_close(YkOrderTree *tree, guint index) {
  g_autoptr(GArray) below = shown_from(tree, index);
  for (guint i = 0; i < below->len; i++)
    node_at(tree, g_array_index(below, guint, i))->open = FALSE;
}

gboolean yk_order_tree_is_whole(const YkOrderTree *tree, guint index) {
  g_autoptr(GArray) below = shown_from(tree, index);
  for (guint i = 0; i < below->len; i++) {
    const YkOrderNode *node = node_at(tree, g_array_index(below, guint, i));
    if (!node->open && !node->last)
      return FALSE;
  }
  return TRUE;
}

/* Appends the children of branch[from…] to `branch`. FALSE if they pass a limit. `ends` counts the
 * orders that have ended so far, which are tips too. */
static gboolean add_level(YkOrderTree *tree, GArray *branch, guint from, guint *ends,
                          YkTreeLimits limits, const YkBudget *budget) {
  guint end = branch->len;
  for (guint i = from; i < end; i++) {
    guint index = g_array_index(branch, guint, i);
    grow(tree, index);
    append_children(branch, node_at(tree, index));
    *ends += node_at(tree, index)->last ? 1 : 0;
    if (branch->len > limits.nodes || branch->len - end + *ends > limits.tips ||
        yk_budget_spent(budget))
      return FALSE;
  }
  return TRUE;
}

static gboolean all_last(const YkOrderTree *tree, const GArray *branch, guint from) {
  for (guint i = from; i < branch->len; i++)
    if (!node_at(tree, g_array_index(branch, guint, i))->last)
      return FALSE;
  return TRUE;
}

gboolean yk_order_tree_spread(YkOrderTree *tree, guint index, YkTreeLimits limits,
                              const YkBudget *budget) {
  g_autoptr(GArray) branch = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(branch, index);
  yk_order_tree_open(tree, index);
  for (guint level = 0, from = 0, ends = 0; !all_last(tree, branch, from); level++) {
    guint end = branch->len;
    if (level == limits.levels || !add_level(tree, branch, from, &ends, limits, budget))
      return FALSE;
    for (; from < end; from++)
      yk_order_tree_open(tree, g_array_index(branch, guint, from));
  }
  return TRUE;
}

/* 0 if there is none. */
static guint child_with(YkOrderTree *tree, guint index, guint64 card) {
  grow(tree, index);
  const YkOrderNode *node = node_at(tree, index);
  for (guint child = node->first_child; child < node->first_child + node->children; child++)
    if (node_at(tree, child)->card == card)
      return child;
  return 0;
}

guint yk_order_tree_reach(YkOrderTree *tree, const YkCards *path) {
  guint index = 0, beside = 0;
  for (guint i = 0; i < path->len && (beside < YK_MAX_TREE_NODES || node_at(tree, index)->open);
       i++) {
    guint child = child_with(tree, index, yk_cards_at(path, i));
    if (child == 0)
      break;
    yk_order_tree_open(tree, index);
    beside += node_at(tree, index)->children;
    index = child;
  }
  return index;
}

/* The parent and the siblings before are counted, so the last child needs only a subtraction. */
static void count_node(YkOrderTree *tree, guint index, const YkOrders *orders) {
  YkOrderNode *node = node_at(tree, index);
  const YkOrderNode *parent = node_at(tree, node->parent);
  if (index > 0 && index + 1 == parent->first_child + parent->children) {
    mpz_set(node->orders, parent->orders);
    for (guint sibling = parent->first_child; sibling < index; sibling++)
      mpz_sub(node->orders, node->orders, node_at(tree, sibling)->orders);
  } else {
    g_autoptr(YkCards) path = yk_order_tree_path(tree, index);
    yk_orders_through(orders, path, node->orders);
  }
}

/* A branch that is open to all its ends counts itself. */
static void count_open_branches(YkOrderTree *tree, const GArray *shown) {
  for (guint i = shown->len; i-- > 0;) {
    YkOrderNode *node = node_at(tree, g_array_index(shown, guint, i));
    if (node->last)
      mpz_set_ui(node->orders, 1);
    if (!node->open || mpz_sgn(node->orders) != 0)
      continue;
    for (guint child = node->first_child; child < node->first_child + node->children; child++) {
      mpz_add(node->orders, node->orders, node_at(tree, child)->orders);
      if (mpz_sgn(node_at(tree, child)->orders) == 0) {
        mpz_set_ui(node->orders, 0);
        break;
      }
    }
  }
}

void yk_order_tree_count(YkOrderTree *tree, const YkOrders *orders, const YkBudget *budget) {
  g_autoptr(GArray) shown = yk_order_tree_shown(tree);
  count_open_branches(tree, shown);
  if (!orders || !yk_orders_is_exact(orders))
    return;
  for (guint i = 0; i < shown->len; i++) {
    guint index = g_array_index(shown, guint, i);
    if (mpz_sgn(node_at(tree, index)->orders) != 0)
      continue;
    if (yk_budget_spent(budget))
      return;
    count_node(tree, index, orders);
  }
}
