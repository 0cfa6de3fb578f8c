/* The optimal orders as a tree that opens branch by branch. It grows only where it is opened, so it
 * serves boards with any number of orders. */
#pragma once

#include "model/tax/orders/orders.h"

#define YK_MAX_TREE_NODES 10000

typedef struct {
  guint parent;
  guint first_child, children; /* the children are consecutive nodes, by rising card */
  guint depth;
  guint64 card;  /* 0 for the root, which is the start of the game */
  guint64 score; /* with this pick */
  YkCards *tax;
  mpz_t orders; /* how many pass through here; 0 while unknown */
  gboolean open;
  gboolean last; /* it ends an order */
} YkOrderNode;

/* Node 0 is the root. A node keeps its index for good, in copies too. */
typedef struct {
  YkSolution *solution;
  GArray *nodes; /* of YkOrderNode */
} YkOrderTree;

/* A closed root. `solution` is of a fresh board, and has its sets. */
YkOrderTree *yk_order_tree_new(const YkSolution *solution);
YkOrderTree *yk_order_tree_copy(const YkOrderTree *tree);
void yk_order_tree_free(YkOrderTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOrderTree, yk_order_tree_free)

/* Valid until the tree next opens. */
static inline const YkOrderNode *yk_order_tree_node(const YkOrderTree *tree, guint index) {
  return &g_array_index(tree->nodes, YkOrderNode, index);
}

/* Shows the children of a node. */
void yk_order_tree_open(YkOrderTree *tree, guint index);

/* Hides everything below a node. */
void yk_order_tree_close(YkOrderTree *tree, guint index);

typedef struct {
  guint nodes, tips, levels;
} YkTreeLimits;

/* What can be read at a glance, what is still worth showing whole, and the most there is. */
#define YK_READABLE_TREE ((YkTreeLimits){.nodes = 60, .tips = 9, .levels = 5})
#define YK_SMALL_TREE ((YkTreeLimits){.nodes = 150, .tips = 16, .levels = 11})
#define YK_WHOLE_TREE ((YkTreeLimits){YK_MAX_TREE_NODES, G_MAXUINT, G_MAXUINT})

/* Opens a node, and then whole levels below it for as long as that branch stays within `limits`.
 * Returns whether that shows every order through the node to its end. */
gboolean yk_order_tree_spread(YkOrderTree *tree, guint index, YkTreeLimits limits,
                              const YkBudget *budget);

/* Whether every order through a node is on show to its end. */
gboolean yk_order_tree_is_whole(const YkOrderTree *tree, guint index);

/* Opens the way along `path` for as long as that is optimal, and returns the node reached. It opens
 * no further once YK_MAX_TREE_NODES branch off the way. */
guint yk_order_tree_reach(YkOrderTree *tree, const YkCards *path);

/* Fills in the numbers of orders that are still unknown. `orders` may be NULL or not exact; it
 * is needed only for branches that are not open to all their ends. */
void yk_order_tree_count(YkOrderTree *tree, const YkOrders *orders, const YkBudget *budget);

/* The picks from the root to a node. The caller frees them. */
YkCards *yk_order_tree_path(const YkOrderTree *tree, guint index);

/* The indexes (guint) of the nodes on show, level by level. The caller frees them. */
GArray *yk_order_tree_shown(const YkOrderTree *tree);
