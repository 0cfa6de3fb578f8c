#pragma once

#include <gtk/gtk.h>

void yk_help_show_about(GtkWindow *parent);
void yk_help_show_shortcuts(GtkWindow *parent);

/* Gives the window the shortcuts that the list shows. */
void yk_help_add_shortcuts(GtkWidget *window);
