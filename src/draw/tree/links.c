#include "draw/tree/links.h"

YkRect yk_tree_node_box(const YkTreeLayout *tree, guint index) {
  const YkTreeNode *node = yk_tree_layout_node(tree, index);
  return yk_rect_around((YkPoint){node->x, node->y}, node->width, node->height);
}

YkPoint yk_link_exit(YkRect box, YkTreeDirection direction) {
  YkPoint centre = yk_rect_centre(box);
  return direction == YK_TREE_DOWN ? (YkPoint){centre.x, box.y + box.height}
                                   : (YkPoint){box.x + box.width, centre.y};
}

YkPoint yk_link_entry(YkRect box, YkTreeDirection direction) {
  YkPoint centre = yk_rect_centre(box);
  return direction == YK_TREE_DOWN ? (YkPoint){centre.x, box.y} : (YkPoint){box.x, centre.y};
}

static YkPoint midway(YkPoint a, YkPoint b) {
  return (YkPoint){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

void yk_link_draw(YkScene *scene, const YkPoint *points, guint count, YkTreeDirection direction,
                  YkPen pen) {
  g_autofree YkPoint *curve = g_new(YkPoint, (gsize)3 * count);
  gboolean down = direction == YK_TREE_DOWN;
  guint used = 0;
  curve[used++] = points[0];
  for (guint i = 1; i < count; i++) {
    YkPoint from = points[i - 1], to = points[i], middle = midway(from, to);
    curve[used++] = down ? (YkPoint){from.x, middle.y} : (YkPoint){middle.x, from.y};
    curve[used++] = down ? (YkPoint){to.x, middle.y} : (YkPoint){middle.x, to.y};
    curve[used++] = to;
  }
  yk_scene_curve(scene, curve, used, pen);
}

YkPoint yk_tree_link_draw(YkScene *scene, const YkTreeLayout *tree, guint index,
                          YkTreeDirection direction, YkPen pen) {
  guint parent = yk_tree_layout_node(tree, index)->parent;
  YkPoint end = yk_link_entry(yk_tree_node_box(tree, index), direction);
  if (parent == YK_TREE_NO_PARENT)
    return end;
  YkPoint start = yk_link_exit(yk_tree_node_box(tree, parent), direction);
  yk_link_draw(scene, (YkPoint[]){start, end}, 2, direction, pen);
  return midway(start, end);
}
