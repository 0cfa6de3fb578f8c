/* The window: a header bar, the sidebar of pages, and the stack of the current page's views. It
 * knows no activity but through the tables. */
#pragma once

#include <adwaita.h>

#define YK_TYPE_WINDOW (yk_window_get_type())
G_DECLARE_FINAL_TYPE(YkWindow, yk_window, YK, WINDOW, AdwApplicationWindow)
