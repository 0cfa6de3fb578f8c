/* The menu of ready lessons, and its action "win.ready". */
#pragma once

#include <gtk/gtk.h>

void yk_ready_menu_attach(GtkApplicationWindow *window, GMenu *menu);
