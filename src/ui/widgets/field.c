#include "ui/widgets/field.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/typed-text.h"
#include "ui/notice.h"
#include "ui/typing.h"
#include "ui/widget.h"
#include "ui/widgets/keypad.h"
#include "ui/widgets/readings.h"

struct _YkField {
  GtkEntry parent;
  YkTyping *typing;
  GtkWidget *keypad; /* made when it is first asked for */
};

G_DEFINE_FINAL_TYPE(YkField, yk_field, GTK_TYPE_ENTRY)

/* Ctrl+Z undoes typing only until it is entered; after that it belongs to the lesson's history. */
static gboolean step_history(GtkWidget *widget, GVariant *action, gpointer unused) {
  return !yk_typing_is_under_way(YK_FIELD(widget)->typing) &&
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

static void on_entered(gpointer field, const char *text) {
  g_signal_emit_by_name(field, "entered", text);
}

static void on_activate(YkField *field) {
  yk_typing_finish(field->typing);
}

static void clear_refusal(YkField *field) {
  gtk_widget_remove_css_class(GTK_WIDGET(field), "error");
}

void yk_field_show(YkField *field, const char *text) {
  if (yk_typing_show(field->typing, text))
    clear_refusal(field);
}

void yk_field_show_number(YkField *field, guint64 number) {
  g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, number);
  yk_field_show(field, text);
}

const char *yk_field_text(YkField *field) {
  return gtk_editable_get_text(GTK_EDITABLE(field));
}

gboolean yk_field_is_blank(YkField *field) {
  g_autofree char *typed = yk_text_fold(yk_field_text(field));
  return !*typed;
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
  if (yk_number_read(yk_field_text(field), least, most, number, &error))
    return TRUE;
  yk_field_refuse(field, error);
  return FALSE;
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
      yk_set_accessible_name(child, _("Keypad"));
}

/* By now a template has said what the field is for. */
static void root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(yk_field_parent_class)->root(widget);
  if (gtk_entry_get_input_purpose(GTK_ENTRY(widget)) != GTK_INPUT_PURPOSE_NAME)
    offer_keypad(GTK_ENTRY(widget));
  else
    yk_typing_take_words(YK_FIELD(widget)->typing);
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

static void yk_field_init(YkField *field) {
  g_signal_connect(field, "icon-release", G_CALLBACK(open_keypad), NULL);
  add_history_key(field, "<Control>z", "win.undo");
  add_history_key(field, "<Control>y|<Control><Shift>z", "win.redo");
  GtkEditable *text = gtk_editable_get_delegate(GTK_EDITABLE(field));
  field->typing = yk_typing_new(GTK_WIDGET(text), on_entered, field);
  g_signal_connect(field, "changed", G_CALLBACK(clear_refusal), NULL);
  g_signal_connect(field, "activate", G_CALLBACK(on_activate), NULL);
}
