#include "ui/shell/sidebar.h"

#include "base/language.h"
#include "ui/shell/page-row.h"
#include "ui/state.h"
#include "ui/widgets/field.h"

struct _YkSidebar {
  GtkBox parent;
  GtkListBox *list;
  GtkScrolledWindow *scroller;
  GMenu *activities;
  YkField *name;
  guint named; /* the serial of the page whose name the field holds */
};

G_DEFINE_FINAL_TYPE(YkSidebar, yk_sidebar, GTK_TYPE_BOX)

static void add_page(GtkWidget *sidebar, const char *action, GVariant *id) {
  g_autoptr(YkPage) page = yk_page_new_default(yk_activity_find(g_variant_get_string(id, NULL)));
  yk_edit_lesson(sidebar, yk_lesson_with_page_after(yk_current_lesson(), page), FALSE);
}

static void duplicate_page(GtkWidget *sidebar, const char *action, GVariant *parameter) {
  g_autoptr(YkPage) page = yk_page_duplicate(yk_current_page());
  yk_edit_lesson(sidebar, yk_lesson_with_page_after(yk_current_lesson(), page), FALSE);
}

static void remove_page(GtkWidget *sidebar, const char *action, GVariant *parameter) {
  yk_edit_lesson(sidebar, yk_lesson_without_page(yk_current_lesson()), FALSE);
}

static void move_page(GtkWidget *sidebar, const char *action, GVariant *parameter) {
  guint from = yk_lesson_current(yk_current_lesson());
  guint to = g_str_equal(action, "page.up") ? from - 1 : from + 1;
  yk_edit_lesson(sidebar, yk_lesson_with_page_moved(yk_current_lesson(), to), FALSE);
}

static void on_dragged(YkSidebar *sidebar, guint from, GtkListBoxRow *onto) {
  guint to = (guint)gtk_list_box_row_get_index(onto);
  if (from == to)
    return;
  yk_workspace_turn_to(yk_workspace(), from);
  yk_edit_lesson(sidebar, yk_lesson_with_page_moved(yk_current_lesson(), to), FALSE);
}

static void on_name_entered(YkSidebar *sidebar, const char *name) {
  if (sidebar->named != yk_page_serial(yk_current_page()) ||
      g_str_equal(name, yk_page_title(yk_current_page())))
    return;
  g_autoptr(YkPage) page = yk_page_renamed(yk_current_page(), name);
  yk_edit_lesson(sidebar, yk_lesson_with_page(yk_current_lesson(), page), FALSE);
}

static void on_row_selected(YkSidebar *sidebar, GtkListBoxRow *row) {
  if (!row || (guint)gtk_list_box_row_get_index(row) == yk_lesson_current(yk_current_lesson()))
    return;
  guint index = (guint)gtk_list_box_row_get_index(row);
  yk_workspace_turn_to(yk_workspace(), index);
}

static void on_row_activated(YkSidebar *sidebar) {
  g_signal_emit_by_name(sidebar, "chosen");
}

static gboolean scroll_to_current(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  YkSidebar *sidebar = YK_SIDEBAR(widget);
  GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(sidebar->list));
  graphene_rect_t box;
  if (!row || !gtk_widget_get_mapped(row))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height(row) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds(row, GTK_WIDGET(sidebar->list), &box))
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(sidebar->scroller), box.origin.y,
                              box.origin.y + box.size.height + 12);
  return G_SOURCE_REMOVE;
}

static void show_rows(YkSidebar *sidebar, const YkLesson *lesson) {
  g_signal_handlers_block_by_func(sidebar->list, on_row_selected, sidebar);
  for (guint i = 0; i < yk_lesson_size(lesson); i++) {
    if (!gtk_list_box_get_row_at_index(sidebar->list, (int)i)) {
      GtkWidget *row = g_object_new(YK_TYPE_PAGE_ROW, NULL);
      g_signal_connect_swapped(row, "dragged", G_CALLBACK(on_dragged), sidebar);
      gtk_list_box_append(sidebar->list, row);
    }
    yk_page_row_show(YK_PAGE_ROW(gtk_list_box_get_row_at_index(sidebar->list, (int)i)),
                     yk_lesson_page(lesson, i));
  }
  const int size = (int)yk_lesson_size(lesson);
  for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(sidebar->list, size));)
    gtk_list_box_remove(sidebar->list, GTK_WIDGET(spare));
  gtk_list_box_select_row(
      sidebar->list, gtk_list_box_get_row_at_index(sidebar->list, (int)yk_lesson_current(lesson)));
  g_signal_handlers_unblock_by_func(sidebar->list, on_row_selected, sidebar);
  gtk_widget_add_tick_callback(GTK_WIDGET(sidebar), scroll_to_current, NULL, NULL);
}

static void show_lesson(YkSidebar *sidebar) {
  GtkWidget *widget = GTK_WIDGET(sidebar);
  const YkLesson *lesson = yk_current_lesson();
  const guint size = yk_lesson_size(lesson), current = yk_lesson_current(lesson);
  gtk_widget_action_set_enabled(widget, "page.remove", size > 1);
  gtk_widget_action_set_enabled(widget, "page.up", current > 0);
  gtk_widget_action_set_enabled(widget, "page.down", current + 1 < size);
  sidebar->named = yk_page_serial(yk_current_page());
  yk_field_show(sidebar->name, yk_page_title(yk_current_page()));
  if (gtk_widget_get_mapped(widget))
    show_rows(sidebar, lesson);
}

void yk_sidebar_begin_renaming(YkSidebar *sidebar) {
  gtk_widget_grab_focus(GTK_WIDGET(sidebar->name));
}

static void yk_sidebar_class_init(YkSidebarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_signal_new("chosen", YK_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/shell/sidebar.ui");
  gtk_widget_class_bind_template_child(widget_class, YkSidebar, list);
  gtk_widget_class_bind_template_child(widget_class, YkSidebar, scroller);
  gtk_widget_class_bind_template_child(widget_class, YkSidebar, activities);
  gtk_widget_class_bind_template_child(widget_class, YkSidebar, name);
  gtk_widget_class_bind_template_callback(widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_install_action(widget_class, "page.add", "s", add_page);
  gtk_widget_class_install_action(widget_class, "page.duplicate", NULL, duplicate_page);
  gtk_widget_class_install_action(widget_class, "page.remove", NULL, remove_page);
  gtk_widget_class_install_action(widget_class, "page.up", NULL, move_page);
  gtk_widget_class_install_action(widget_class, "page.down", NULL, move_page);
}

static void yk_sidebar_init(YkSidebar *sidebar) {
  gtk_widget_init_template(GTK_WIDGET(sidebar));
  gtk_entry_set_max_length(GTK_ENTRY(sidebar->name), YK_MAX_NAME);
  for (const YkActivity *const *activity = yk_activities(); *activity; activity++) {
    g_autofree char *action = g_strconcat("page.add::", (*activity)->id, NULL);
    g_menu_append(sidebar->activities, _((*activity)->title), action);
  }
  g_signal_connect(sidebar, "map", G_CALLBACK(show_lesson), NULL);
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(show_lesson), sidebar,
                          G_CONNECT_SWAPPED);
}
