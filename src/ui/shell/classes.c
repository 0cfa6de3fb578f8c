#include "ui/shell/classes.h"

#include "base/language.h"
#include "ui/notice.h"
#include "ui/state.h"
#include "ui/typing.h"
#include "ui/widget.h"
#include "ui/widgets/field.h"

#include <adwaita.h>

typedef struct Classes Classes;

/* Rows are made with the dialog and then only refilled, so an edit never destroys the one in use.
 */
typedef struct {
  Classes *classes;
  guint index;
  GtkWidget *box, *empty, *remove;
  GtkCheckButton *choice;
  YkField *name;
} Row;

struct Classes {
  GtkWindow *window, *dialog;
  GtkButton *badge;
  GtkWidget *next, *full, *undo;
  Row rows[YK_MAX_CLASSES];
  gboolean showing;
};

/* Takes `lesson`. */
static gboolean edit(Classes *classes, YkLesson *lesson) {
  return yk_edit_lesson(classes->window, lesson, FALSE);
}

static void next_class(GSimpleAction *action, GVariant *parameter, gpointer data) {
  Classes *classes = data;
  g_autofree char *message = g_strdup_printf(
      _("Ready for the next class. The results of “%s” are kept under Classes."),
      yk_lesson_class_name(yk_current_lesson(), yk_lesson_current_class(yk_current_lesson())));
  if (edit(classes, yk_lesson_for_next_class(yk_current_lesson())))
    yk_notice(GTK_WIDGET(classes->window), message);
}

static void on_next(Classes *classes) {
  if (edit(classes, yk_lesson_for_next_class(yk_current_lesson())))
    gtk_widget_grab_focus(
        GTK_WIDGET(classes->rows[yk_lesson_current_class(yk_current_lesson())].name));
}

static void on_chosen(Row *row) {
  if (!row->classes->showing && gtk_check_button_get_active(row->choice))
    edit(row->classes, yk_lesson_for_class(yk_current_lesson(), row->index));
}

static void show_classes(Classes *classes);

static void on_named(Row *row, const char *name) {
  g_autofree char *clean = yk_clean_name(name);
  if (row->index < yk_lesson_class_count(yk_current_lesson()) && *clean &&
      !g_str_equal(clean, yk_lesson_class_name(yk_current_lesson(), row->index)))
    edit(row->classes, yk_lesson_with_class_renamed(yk_current_lesson(), row->index, name));
  else
    show_classes(row->classes);
}

static void on_remove(Row *row) {
  if (!edit(row->classes, yk_lesson_without_class(yk_current_lesson(), row->index)))
    return;
  gtk_widget_set_visible(row->classes->undo, TRUE);
  gtk_widget_grab_focus(row->classes->undo);
}

static void on_undo(Classes *classes) {
  yk_workspace_step(yk_workspace(), -1);
  gtk_widget_grab_focus(
      GTK_WIDGET(classes->rows[yk_lesson_current_class(yk_current_lesson())].choice));
}

/* Takes `name`. */
static void set_name(gpointer widget, char *name) {
  yk_set_button_name(widget, name);
  g_free(name);
}

static void show_row(const Row *row, const YkLesson *lesson) {
  const gboolean exists = row->index < yk_lesson_class_count(lesson);
  gtk_widget_set_visible(row->box, exists);
  if (!exists)
    return;
  const char *name = yk_lesson_class_name(lesson, row->index);
  const gboolean has_results = yk_lesson_class_has_results(lesson, row->index);
  yk_field_show(row->name, name);
  gtk_check_button_set_active(row->choice, row->index == yk_lesson_current_class(lesson));
  gtk_widget_set_child_visible(row->empty, !has_results);
  gtk_widget_set_sensitive(row->remove, has_results || yk_lesson_class_count(lesson) > 1);
  set_name(row->choice, g_strdup_printf(_("Open the class “%s”"), name));
  set_name(row->remove, g_strdup_printf(_("Delete the class “%s”"), name));
}

static void show_classes(Classes *classes) {
  const YkLesson *lesson = yk_current_lesson();
  const guint count = yk_lesson_class_count(lesson);
  gtk_widget_set_visible(GTK_WIDGET(classes->badge), count > 1);
  gtk_label_set_text(GTK_LABEL(gtk_button_get_child(classes->badge)),
                     yk_lesson_class_name(lesson, yk_lesson_current_class(lesson)));
  if (!classes->dialog || !gtk_widget_get_visible(GTK_WIDGET(classes->dialog)))
    return;
  classes->showing = TRUE;
  for (guint i = 0; i < YK_MAX_CLASSES; i++)
    show_row(&classes->rows[i], lesson);
  classes->showing = FALSE;
  gtk_widget_set_sensitive(classes->next, count < YK_MAX_CLASSES);
  gtk_widget_set_visible(classes->full, count == YK_MAX_CLASSES);
  gtk_widget_set_visible(classes->undo, FALSE);
}

static void scroll_to_current(gpointer data) {
  g_autoptr(GtkAdjustment) scroll = data;
  const double row = gtk_adjustment_get_upper(scroll) / yk_lesson_class_count(yk_current_lesson());
  const double top = row * yk_lesson_current_class(yk_current_lesson());
  gtk_adjustment_clamp_page(scroll, top, top + row);
}

/* Not during the layout that tells of a new row, which has placed the list already. */
static void on_list_resized(GtkAdjustment *scroll) {
  g_idle_add_once(scroll_to_current, g_object_ref(scroll));
}

static gpointer part(GtkBuilder *builder, const char *id) {
  return gtk_builder_get_object(builder, id);
}

static void make_row(Classes *classes, guint index, GtkBox *list) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/yaksu/shell/class-row.ui");
  Row *row = &classes->rows[index];
  *row = (Row){classes,
               index,
               part(builder, "box"),
               part(builder, "empty"),
               part(builder, "remove"),
               part(builder, "choice"),
               part(builder, "name")};
  g_autofree char *label = g_strdup_printf(_("Name of class %u"), index + 1);
  yk_set_accessible_name(row->name, label);
  gtk_entry_set_max_length(GTK_ENTRY(row->name), YK_MAX_NAME);
  gtk_check_button_set_group(row->choice, index > 0 ? classes->rows[0].choice : NULL);
  g_signal_connect_swapped(row->choice, "toggled", G_CALLBACK(on_chosen), row);
  g_signal_connect_swapped(row->name, "entered", G_CALLBACK(on_named), row);
  g_signal_connect_swapped(row->remove, "clicked", G_CALLBACK(on_remove), row);
  gtk_box_append(list, row->box);
}

static void make_dialog(Classes *classes) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/yaksu/shell/classes.ui");
  classes->dialog = part(builder, "dialog");
  classes->next = part(builder, "next");
  classes->full = part(builder, "full");
  classes->undo = part(builder, "undo");
  for (guint i = 0; i < YK_MAX_CLASSES; i++)
    make_row(classes, i, part(builder, "list"));
  g_signal_connect_swapped(classes->next, "clicked", G_CALLBACK(on_next), classes);
  g_signal_connect_swapped(classes->undo, "clicked", G_CALLBACK(on_undo), classes);
  g_signal_connect_swapped(classes->dialog, "show", G_CALLBACK(show_classes), classes);
  g_signal_connect(gtk_scrolled_window_get_vadjustment(part(builder, "scroller")), "changed",
                   G_CALLBACK(on_list_resized), NULL);
  gtk_window_set_transient_for(classes->dialog, classes->window);
  yk_typing_attach(classes->dialog);
}

static void open_dialog(GSimpleAction *action, GVariant *parameter, gpointer data) {
  Classes *classes = data;
  if (!classes->dialog)
    make_dialog(classes);
  gtk_window_present(classes->dialog);
  gtk_widget_grab_focus(
      GTK_WIDGET(classes->rows[yk_lesson_current_class(yk_current_lesson())].choice));
}

static void classes_free(gpointer classes) {
  g_signal_handlers_disconnect_by_data(yk_workspace(), classes);
  g_free(classes);
}

void yk_classes_attach(GtkApplicationWindow *window, GtkButton *badge) {
  static const GActionEntry actions[] = {{"next-class", next_class}, {"classes", open_dialog}};
  Classes *classes = g_new0(Classes, 1);
  classes->window = GTK_WINDOW(window);
  classes->badge = badge;
  g_object_set_data_full(G_OBJECT(window), "classes", classes, classes_free);
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), classes);
  g_signal_connect_swapped(yk_workspace(), "changed", G_CALLBACK(show_classes), classes);
  show_classes(classes);
}
