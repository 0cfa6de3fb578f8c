#include "ui/shell/page-row.h"

#include "base/language.h"
#include "draw/activity-art.h"
#include "draw/paint.h"
#include "ui/theme.h"
#include "ui/widget.h"

struct _YkPageRow {
  GtkListBoxRow parent;
  GtkLabel *number, *title;
  GtkDrawingArea *thumbnail;
  YkPage *page;
};

G_DEFINE_FINAL_TYPE(YkPageRow, yk_page_row, GTK_TYPE_LIST_BOX_ROW)

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                           gpointer data) {
  const YkPage *page = YK_PAGE_ROW(data)->page;
  g_autoptr(YkScene) picture = yk_activity_art(yk_page_activity(page))->thumbnail(page);
  g_autoptr(YkScene) scene = yk_scene_new();
  yk_scene_place(scene, yk_rect_inset((YkRect){0, 0, width, height}, 4), 1.5, picture);
  yk_paint(cr, scene, yk_current_theme());
}

void yk_page_row_show(YkPageRow *row, const YkPage *page) {
  if (row->page == page)
    return;
  if (!row->page || yk_page_setup(row->page) != yk_page_setup(page))
    gtk_widget_queue_draw(GTK_WIDGET(row->thumbnail));
  g_clear_pointer(&row->page, yk_page_unref);
  row->page = yk_page_ref(page);
  int place = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) + 1;
  g_autofree char *number = g_strdup_printf("%d", place);
  g_autofree char *spoken = g_strdup_printf(_("Page %d: %s"), place, yk_page_title(page));
  gtk_label_set_text(row->number, number);
  gtk_label_set_text(row->title, yk_page_title(page));
  yk_set_accessible_name(row, spoken);
}

static GdkContentProvider *on_drag_prepare(YkPageRow *row, double x, double y,
                                           GtkDragSource *source) {
  g_autoptr(GdkPaintable) look = gtk_widget_paintable_new(GTK_WIDGET(row));
  gtk_drag_source_set_icon(source, look, (int)x, (int)y);
  return gdk_content_provider_new_typed(G_TYPE_UINT,
                                        (guint)gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)));
}

static gboolean on_drop(YkPageRow *row, const GValue *index) {
  g_signal_emit_by_name(row, "dragged", g_value_get_uint(index));
  return TRUE;
}

/* The list is one stop for Tab, which would otherwise turn every page on its way. */
static gboolean focus(GtkWidget *row, GtkDirectionType direction) {
  gboolean tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
  return (!tab || gtk_list_box_row_is_selected(GTK_LIST_BOX_ROW(row))) &&
         GTK_WIDGET_CLASS(yk_page_row_parent_class)->focus(row, direction);
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_PAGE_ROW(object)->page, yk_page_unref);
  G_OBJECT_CLASS(yk_page_row_parent_class)->finalize(object);
}

static void yk_page_row_class_init(YkPageRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget_class->focus = focus;
  g_signal_new("dragged", YK_TYPE_PAGE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/shell/page-row.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPageRow, number);
  gtk_widget_class_bind_template_child(widget_class, YkPageRow, title);
  gtk_widget_class_bind_template_child(widget_class, YkPageRow, thumbnail);
}

static void yk_page_row_init(YkPageRow *row) {
  gtk_widget_init_template(GTK_WIDGET(row));
  gtk_drawing_area_set_draw_func(row->thumbnail, draw_thumbnail, row, NULL);
  yk_redraw_with_theme(GTK_WIDGET(row->thumbnail));

  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE);
  gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
  g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag_prepare), row);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), row);
  gtk_widget_add_controller(GTK_WIDGET(row), GTK_EVENT_CONTROLLER(source));
  gtk_widget_add_controller(GTK_WIDGET(row), GTK_EVENT_CONTROLLER(target));
}
