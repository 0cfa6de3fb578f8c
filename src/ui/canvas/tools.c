#include "ui/canvas/tools.h"

#include "base/language.h"
#include "ui/canvas/picture-menu.h"
#include "ui/widget.h"

#define ZOOM_STEP 1.4

static void zoom_out(YkCanvas *canvas) {
  yk_canvas_zoom_by(canvas, 1 / ZOOM_STEP);
}

static void zoom_in(YkCanvas *canvas) {
  yk_canvas_zoom_by(canvas, ZOOM_STEP);
}

static void add_button(GtkWidget *box, const char *icon, const char *name,
                       void (*act)(YkCanvas *canvas), YkCanvas *canvas) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);
  yk_set_button_name(button, name);
  g_signal_connect_object(button, "clicked", G_CALLBACK(act), canvas, G_CONNECT_SWAPPED);
  gtk_box_append(GTK_BOX(box), button);
}

/* They keep their room, so that their coming moves neither the picture nor other buttons. */
static void on_settled(YkCanvas *canvas, GtkWidget *zooms) {
  gtk_widget_set_child_visible(zooms, !yk_canvas_fits(canvas));
  gtk_widget_queue_allocate(gtk_widget_get_parent(zooms));
}

void yk_canvas_add_tools(YkCanvas *canvas, GtkBox *bar) {
  GtkWidget *zooms = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
  add_button(zooms, "zoom-out-symbolic", _("Zoom out"), zoom_out, canvas);
  add_button(zooms, "zoom-fit-best-symbolic", _("Fit the picture"), yk_canvas_fit, canvas);
  add_button(zooms, "zoom-in-symbolic", _("Zoom in"), zoom_in, canvas);
  GtkWidget *gap = gtk_widget_get_first_child(GTK_WIDGET(bar));
  while (!gtk_widget_get_hexpand(gap))
    gap = gtk_widget_get_next_sibling(gap);
  gtk_box_insert_child_after(bar, zooms, gap);
  gtk_widget_set_child_visible(zooms, FALSE);
  g_signal_connect_object(canvas, "settled", G_CALLBACK(on_settled), zooms, 0);
  gtk_box_append(bar, yk_picture_menu_new(canvas));
}
