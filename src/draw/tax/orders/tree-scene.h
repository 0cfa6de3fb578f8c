/* The Tree: every optimal order as a path from left to right. */
#pragma once

#include "draw/scene.h"
#include "model/tax/pictures/order-tree.h"

/* The path to node `chosen` is lit. Only `levels` picks of each order are drawn, in their places in
 * the whole, and nothing can be clicked unless that leaves nothing out. A node's item has its index
 * + 1 as id. `room` is the size that the picture will be fitted to. */
YkScene *yk_tree_scene_new(const YkOrderTree *tree, guint chosen, guint levels, YkPoint room);
