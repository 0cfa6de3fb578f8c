/* The board finder, for Build's panel. It puts each board that it finds on the page. */
#pragma once

#include "ui/view.h"

#define YK_TYPE_FINDER_VIEW (yk_finder_view_get_type())
G_DECLARE_FINAL_TYPE(YkFinderView, yk_finder_view, YK, FINDER_VIEW, YkView)
