/* What each picture does with a request. They change the browser that the request is making, and
 * return FALSE if the budget ends first. */
#pragma once

#include "model/tax/pictures/browser/browser.h"

typedef struct {
  /* Any request that the browser itself does not take. The picture has been opened before. */
  gboolean (*take)(YkOrderBrowser *browser, const YkBrowseRequest *request, const YkBudget *budget);
  /* Opens the picture if need be, and brings it to the path. */
  gboolean (*follow)(YkOrderBrowser *browser, const YkBudget *budget);
} YkPictureKind;

extern const YkPictureKind yk_tree_kind, yk_map_kind, yk_before_kind, yk_list_kind;

/* Takes `path`. Returns FALSE, and changes nothing, if it is NULL. */
gboolean yk_order_browser_set_path(YkOrderBrowser *browser, YkCards *path);
