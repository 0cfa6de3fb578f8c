/* The lesson's pages: add, duplicate, rename, reorder and remove. */
#pragma once

#include <gtk/gtk.h>

#define YK_TYPE_SIDEBAR (yk_sidebar_get_type())
G_DECLARE_FINAL_TYPE(YkSidebar, yk_sidebar, YK, SIDEBAR, GtkBox)

/* Signal: chosen (), when a page was clicked. */

void yk_sidebar_begin_renaming(YkSidebar *sidebar);
