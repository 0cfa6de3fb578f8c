/* Small things that any widget may need, and that GTK makes long. */
#pragma once

#include <gtk/gtk.h>

/* Whether `widget` or something in it has the keyboard. A widget's own record of its focus child
 * goes stale when it is hidden, so this asks the window. */
static inline gboolean yk_holds_focus(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

static inline void yk_set_css_class(gpointer widget, const char *name, gboolean on) {
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

/* What a screen reader calls it. */
static inline void yk_set_accessible_name(gpointer widget, const char *name) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* The same, and its tooltip too: for a button with only an icon. */
static inline void yk_set_button_name(gpointer button, const char *name) {
  yk_set_accessible_name(button, name);
  gtk_widget_set_tooltip_text(button, name);
}

static inline void yk_box_empty(GtkBox *box) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
    gtk_box_remove(box, child);
}
