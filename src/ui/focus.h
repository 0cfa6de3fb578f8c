#pragma once

#include <gtk/gtk.h>

/* Whether `widget` or something in it has the keyboard. A widget's own record of its focus child
 * goes stale when it is hidden, so this asks the window. */
static inline gboolean yk_holds_focus(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}
