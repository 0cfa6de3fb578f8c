/* The one tidy tree layout. Pure geometry, in linear time and without recursion.
 *
 * Nodes of one depth share a level, children keep their order, a parent is centred on its first and
 * last child, and equal subtrees look alike. */
#pragma once

#include <glib.h>

#define YK_TREE_NO_PARENT G_MAXUINT

typedef struct {
  guint parent;
  guint depth;
  double width, height;
  double x, y; /* the centre, once placed */
} YkTreeNode;

/* A GArray of YkTreeNode. */
typedef GArray YkTreeLayout;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkTreeLayout, g_array_unref)

typedef enum {
  YK_TREE_DOWN,  /* the root at the top */
  YK_TREE_RIGHT, /* the root at the left */
} YkTreeDirection;

/* The least clear space between boxes, and where parents stand. */
typedef struct {
  double siblings; /* neighbours with one parent */
  double cousins;  /* other neighbours in a level */
  double levels;
  /* Parents stand level with their first child, so that a huge tree can be read from its corner. */
  gboolean flush;
} YkTreeGaps;

typedef struct {
  double width, height;
} YkTreeSize;

YkTreeLayout *yk_tree_layout_new(void);

/* Adds the next child of `parent`, and returns its index. Several nodes may have
 * YK_TREE_NO_PARENT; their trees stand side by side. */
guint yk_tree_layout_add(YkTreeLayout *tree, guint parent, double width, double height);

/* Sets each node's centre, so that the boxes fill the returned size from (0, 0). It may be called
 * again, to try the other direction. */
YkTreeSize yk_tree_layout_place(YkTreeLayout *tree, YkTreeDirection direction, YkTreeGaps gaps);

static inline const YkTreeNode *yk_tree_layout_node(const YkTreeLayout *tree, guint index) {
  return &g_array_index(tree, YkTreeNode, index);
}
