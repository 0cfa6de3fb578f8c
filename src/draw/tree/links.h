/* The lines between the nodes of a tree or a layered graph. Add them before the nodes. */
#pragma once

#include "draw/scene.h"
#include "draw/tree/tree-layout.h"

/* Where a placed node stands. */
YkRect yk_tree_node_box(const YkTreeLayout *tree, guint index);

/* For a layout worked out as if it ran to the right: swaps the axes if it runs down. */
static inline YkPoint yk_point_turned(YkPoint point, YkTreeDirection direction) {
  return direction == YK_TREE_DOWN ? (YkPoint){point.y, point.x} : point;
}

static inline YkRect yk_rect_turned(YkRect rect, YkTreeDirection direction) {
  return direction == YK_TREE_DOWN ? (YkRect){rect.y, rect.x, rect.height, rect.width} : rect;
}

/* The middle of the side where links leave a box, and of the side where they arrive. */
YkPoint yk_link_exit(YkRect box, YkTreeDirection direction);
YkPoint yk_link_entry(YkRect box, YkTreeDirection direction);

/* A smooth line that passes each point heading in `direction`. */
void yk_link_draw(YkScene *scene, const YkPoint *points, guint count, YkTreeDirection direction,
                  YkPen pen);

/* The link to a placed node from its parent; nothing for a root. Returns the middle of the link,
 * which is the place for a label. */
YkPoint yk_tree_link_draw(YkScene *scene, const YkTreeLayout *tree, guint index,
                          YkTreeDirection direction, YkPen pen);
