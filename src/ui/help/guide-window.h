/* The teacher's guide, from docs/guide, in a window of its own. */
#pragma once

#include <adwaita.h>

#define YK_TYPE_GUIDE_WINDOW (yk_guide_window_get_type())
G_DECLARE_FINAL_TYPE(YkGuideWindow, yk_guide_window, YK, GUIDE_WINDOW, AdwWindow)

/* Opens it on its contents in the program's language, or brings it forward. */
void yk_guide_window_show(GtkWindow *parent);
