/* The window's keys, and the dialog that lists them. */
#pragma once

#include <gtk/gtk.h>

void yk_shortcuts_attach(GtkWidget *window);
void yk_shortcuts_show(GtkWindow *parent);
