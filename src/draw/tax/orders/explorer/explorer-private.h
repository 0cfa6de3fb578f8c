/* What each picture does with a step. They change the explorer that the step is making, and return
 * FALSE if the budget ends first. */
#pragma once

#include "draw/tax/orders/explorer/explorer.h"

/* A laptop's window, less its bars. One shape for all windows keeps a picture still on resizing. */
#define YK_EXPLORER_ASPECT 2.1

typedef struct {
  /* Any step that the explorer itself does not take. The picture has been drawn before. */
  gboolean (*take)(YkExplorer *explorer, const YkExplorerStep *step, const YkBudget *budget);
  /* Brings the picture to the path, and makes the scene. */
  gboolean (*draw)(YkExplorer *explorer, YkPoint room, const YkBudget *budget);
} YkPictureKind;

extern const YkPictureKind yk_tree_kind, yk_map_kind, yk_before_kind, yk_list_kind;

/* Takes `path`. Returns FALSE, and changes nothing, if it is NULL. */
gboolean yk_explorer_set_path(YkExplorer *explorer, YkCards *path);
