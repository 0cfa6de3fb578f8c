#include "ui/widgets/tree-view.h"

typedef struct {
  YkCards *flipped;
  guint64 tree;
  guint revealed;
} YkTreeViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(YkTreeView, yk_tree_view, YK_TYPE_VIEW)

YkCards *yk_tree_view_flipped(gpointer view, guint64 tree) {
  YkTreeViewPrivate *self = yk_tree_view_get_instance_private(view);
  const guint revealed = yk_view_revealed(view);
  if (tree != self->tree || revealed != self->revealed)
    g_array_set_size(self->flipped, 0);
  *self = (YkTreeViewPrivate){self->flipped, tree, revealed};
  return self->flipped;
}

void yk_tree_view_flip(gpointer view, guint64 id) {
  YkTreeViewPrivate *self = yk_tree_view_get_instance_private(view);
  YkCanvas *canvas = yk_view_canvas(view);
  g_autoptr(YkScene) before = yk_scene_ref(yk_canvas_scene(canvas));
  yk_cards_toggle(self->flipped, id);
  /* A tree too large to be fitted opens under the pointer instead. */
  if (!yk_canvas_fits(canvas))
    yk_canvas_pin(canvas, id);
  yk_canvas_refresh(canvas, YK_REFRESH_STILL);
  const YkScene *after = yk_canvas_scene(canvas);
  for (guint i = 0; i < yk_scene_item_count(after); i++)
    if (!yk_scene_find(before, yk_scene_item(after, i)->id))
      yk_canvas_reveal(canvas, yk_scene_item(after, i)->id);
  yk_canvas_reveal(canvas, id);
}

static void finalize(GObject *object) {
  const YkTreeViewPrivate *self = yk_tree_view_get_instance_private(YK_TREE_VIEW(object));
  g_array_unref(self->flipped);
  G_OBJECT_CLASS(yk_tree_view_parent_class)->finalize(object);
}

static void yk_tree_view_class_init(YkTreeViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void yk_tree_view_init(YkTreeView *view) {
  YkTreeViewPrivate *self = yk_tree_view_get_instance_private(view);
  self->flipped = yk_cards_new();
}
