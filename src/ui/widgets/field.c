#include "ui/widgets/field.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "ui/notice.h"
#include "ui/widgets/keypad.h"
#include "ui/widgets/readings.h"

struct _YkField {
  GtkEntry parent;
  gboolean edited;
  GtkWidget *keypad; /* made when it is first asked for */
};

G_DEFINE_FINAL_TYPE(YkField, yk_field, GTK_TYPE_ENTRY)

/* Ctrl+Z undoes typing only until it is entered; after that it belongs to the lesson's history. */
static gboolean step_history(GtkWidget *widget, GVariant *action, gpointer unused) {
  return !YK_FIELD(widget)->edited &&
         gtk_widget_activate_action(widget, g_variant_get_string(action, NULL), NULL);
}

static void add_history_key(YkField *field, const char *keys, const char *action) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(controller),
      gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(keys),
                                      gtk_callback_action_new(step_history, NULL, NULL), "s",
                                      action));
  gtk_widget_add_controller(GTK_WIDGET(field), controller);
}

static void enter(YkField *field) {
  g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(field)));
  field->edited = FALSE;
  g_signal_emit_by_name(field, "entered", text);
}

static void on_edit(YkField *field) {
  field->edited = TRUE;
  gtk_widget_remove_css_class(GTK_WIDGET(field), "error");
}

static void on_focus_gone(YkField *field) {
  if (field->edited && gtk_widget_get_mapped(GTK_WIDGET(field)))
    enter(field);
}

void yk_field_show(YkField *field, const char *text) {
  /* A replay or the computer's move changes the page while the teacher types. */
  if (field->edited && *text && g_strcmp0(text, g_object_get_data(G_OBJECT(field), "shown")) == 0)
    return;
  g_object_set_data_full(G_OBJECT(field), "shown", g_strdup(text), g_free);
  if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(field))))
    gtk_editable_set_text(GTK_EDITABLE(field), text);
  field->edited = FALSE;
  gtk_widget_remove_css_class(GTK_WIDGET(field), "error");
}

void yk_field_show_number(YkField *field, guint64 number) {
  g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, number);
  yk_field_show(field, text);
}

void yk_field_refuse(YkField *field, const GError *error) {
  gtk_widget_add_css_class(GTK_WIDGET(field), "error");
  /* Not on the way to something else, which a dialog would interrupt. */
  if (yk_error_readings(error) &&
      gtk_widget_get_state_flags(GTK_WIDGET(field)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    yk_readings_ask_for_entry(GTK_ENTRY(field), error);
  else
    yk_notice(GTK_WIDGET(field), error->message);
}

gboolean yk_field_read_number(YkField *field, guint64 least, guint64 most, guint64 *number) {
  g_autoptr(GError) error = NULL;
  if (yk_number_read(gtk_editable_get_text(GTK_EDITABLE(field)), least, most, number, &error))
    return TRUE;
  yk_field_refuse(field, error);
  return FALSE;
}

void yk_field_settle(GtkWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(window);
  if (!GTK_IS_TEXT(focus) && !GTK_IS_TEXT_VIEW(focus))
    return;
  /* An input method hands over the syllable that it holds when the focus leaves. */
  g_autoptr(GtkWidget) typing = g_object_ref(focus);
  gtk_window_set_focus(window, NULL);
  if (YK_IS_FIELD(gtk_widget_get_parent(typing)))
    on_focus_gone(YK_FIELD(gtk_widget_get_parent(typing)));
  if (gtk_widget_get_mapped(typing) && GTK_IS_TEXT(typing))
    gtk_text_grab_focus_without_selecting(GTK_TEXT(typing));
  else if (gtk_widget_get_mapped(typing))
    gtk_widget_grab_focus(typing);
}

static void on_window_pressed(GtkGestureClick *click, int presses, double x, double y) {
  GtkEventController *controller = GTK_EVENT_CONTROLLER(click);
  GtkWidget *window = gtk_event_controller_get_widget(controller);
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
  GtkWidget *target = gtk_widget_pick(window, x, y, GTK_PICK_DEFAULT);
  GdkSurface *surface = gdk_event_get_surface(gtk_event_controller_get_current_event(controller));
  if (focus && target && surface == gtk_native_get_surface(GTK_NATIVE(window)) &&
      !gtk_widget_is_ancestor(target, gtk_widget_get_parent(focus)) &&
      target != gtk_widget_get_parent(focus))
    yk_field_settle(GTK_WINDOW(window));
}

void yk_field_settle_on_clicks(GtkWindow *window) {
  GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  g_signal_connect(click, "pressed", G_CALLBACK(on_window_pressed), NULL);
  gtk_widget_add_controller(GTK_WIDGET(window), click);
}

static void open_keypad(YkField *field) {
  if (!field->keypad) {
    field->keypad = g_object_new(YK_TYPE_KEYPAD, NULL);
    gtk_widget_set_parent(field->keypad, GTK_WIDGET(field));
  }
  yk_keypad_open(YK_KEYPAD(field->keypad));
}

static void offer_keypad(GtkEntry *entry) {
  gtk_entry_set_icon_from_icon_name(entry, GTK_ENTRY_ICON_SECONDARY, "input-dialpad-symbolic");
  gtk_entry_set_icon_tooltip_text(entry, GTK_ENTRY_ICON_SECONDARY, _("Keypad"));
  /* GTK leaves the icon nameless for a screen reader. */
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(entry)); child;
       child = gtk_widget_get_next_sibling(child))
    if (GTK_IS_IMAGE(child))
      gtk_accessible_update_property(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                     _("Keypad"), -1);
}

/* By now a template has said what the field is for. */
static void root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(yk_field_parent_class)->root(widget);
  if (gtk_entry_get_input_purpose(GTK_ENTRY(widget)) != GTK_INPUT_PURPOSE_NAME)
    offer_keypad(GTK_ENTRY(widget));
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  GTK_WIDGET_CLASS(yk_field_parent_class)->size_allocate(widget, width, height, baseline);
  if (YK_FIELD(widget)->keypad)
    gtk_popover_present(GTK_POPOVER(YK_FIELD(widget)->keypad));
}

static void dispose(GObject *object) {
  g_clear_pointer(&YK_FIELD(object)->keypad, gtk_widget_unparent);
  G_OBJECT_CLASS(yk_field_parent_class)->dispose(object);
}

static void yk_field_class_init(YkFieldClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  GTK_WIDGET_CLASS(class)->root = root;
  GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
  g_signal_new("entered", YK_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void on_text_focus(YkField *field, gconstpointer detail, GtkWidget *text) {
  if (!gtk_widget_has_focus(text))
    on_focus_gone(field);
}

static void yk_field_init(YkField *field) {
  g_signal_connect(field, "icon-release", G_CALLBACK(open_keypad), NULL);
  add_history_key(field, "<Control>z", "win.undo");
  add_history_key(field, "<Control>y|<Control><Shift>z", "win.redo");
  g_signal_connect(field, "changed", G_CALLBACK(on_edit), NULL);
  g_signal_connect(field, "activate", G_CALLBACK(enter), NULL);
  /* An input method may hand over its last syllable just after the focus has left. */
  GtkEditable *text = gtk_editable_get_delegate(GTK_EDITABLE(field));
  g_signal_connect_swapped(text, "notify::has-focus", G_CALLBACK(on_text_focus), field);
  g_signal_connect_swapped(text, "preedit-changed", G_CALLBACK(on_text_focus), field);
}
