/* The Tree: every optimal order as a path from left to right. */
#pragma once

#include "draw/scene.h"
#include "model/tax/pictures/order-tree.h"

/* How much can be read at a glance, how much is still worth showing whole, and the most there is.
 */
#define YK_READABLE_TREE ((YkTreeLimits){.nodes = 80, .tips = 11, .levels = 5})
#define YK_SMALL_TREE ((YkTreeLimits){.nodes = 150, .tips = 16, .levels = 11})
#define YK_WHOLE_TREE ((YkTreeLimits){YK_MAX_TREE_NODES, G_MAXUINT, G_MAXUINT})

/* The path to node `chosen` is lit. A node's item has its index + 1 as id. `room` is the size that
 * the picture will be fitted to. */
YkScene *yk_tree_scene_new(const YkOrderTree *tree, guint chosen, YkPoint room);
