/* A view of a tree whose reveals open it level by level, and whose branches a click opens or
 * closes. A subclass's template gives its canvas the handler yk_tree_view_flip. */
#pragma once

#include "model/folds.h"
#include "ui/view.h"

#define YK_TYPE_TREE_VIEW (yk_tree_view_get_type())
G_DECLARE_DERIVABLE_TYPE(YkTreeView, yk_tree_view, YK, TREE_VIEW, YkView)

struct _YkTreeViewClass {
  YkViewClass parent_class;
};

/* The ids of the branches that clicks have flipped, for a YkFolds. They are forgotten when more or
 * less is revealed, or when `tree`, which is any number that tells trees apart, changes. */
YkCards *yk_tree_view_flipped(gpointer view, guint64 tree);

void yk_tree_view_flip(gpointer view, guint64 id);
