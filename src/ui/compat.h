/* All that differs between the versions of GTK that Yaksu builds with. */
#pragma once

#include <gtk/gtk.h>

/* Is called once, with NULL if nothing was chosen. */
typedef void (*YkFileChosen)(GtkWindow *window, const char *path, gpointer data);

/* Asks for a file to save as `name`, or to open if that is NULL. `folder` may be NULL. */
void yk_choose_file(GtkWindow *window, const char *folder, const char *name, YkFileChosen chosen,
                    gpointer data);

/* The screen's pixels to one of the widget's: 1.25 at 125%. */
double yk_display_scale(GtkWidget *widget);

void yk_load_css(GtkCssProvider *provider, const char *css);
