#include "ui/widgets/keypad.h"

struct _YkKeypad {
  GtkPopover parent;
  GtkLabel *display;
  GtkGrid *digits;
  GtkBox *signs;
  gboolean untouched; /* as on a calculator, a first digit replaces what was there */
};

G_DEFINE_FINAL_TYPE(YkKeypad, yk_keypad, GTK_TYPE_POPOVER)

static GtkEntry *entry_of(YkKeypad *keypad) {
  return GTK_ENTRY(gtk_widget_get_parent(GTK_WIDGET(keypad)));
}

static void show_typed(YkKeypad *keypad, const char *text) {
  gtk_label_set_text(keypad->display, text);
  keypad->untouched = FALSE;
}

static void on_key(YkKeypad *keypad, GtkButton *button) {
  const char *key = gtk_button_get_label(button);
  const gboolean replacing = keypad->untouched && g_ascii_isdigit(*key);
  /* With no space after it, a comma could mark thousands. */
  g_autofree char *text = g_strconcat(replacing ? "" : gtk_label_get_text(keypad->display), key,
                                      *key == ',' ? " " : "", NULL);
  show_typed(keypad, text);
}

static void on_erase(YkKeypad *keypad) {
  g_autofree char *text = g_strchomp(g_strdup(gtk_label_get_text(keypad->display)));
  if (*text)
    *g_utf8_prev_char(text + strlen(text)) = '\0';
  show_typed(keypad, text);
}

static void on_done(YkKeypad *keypad) {
  g_autoptr(GtkEntry) entry = g_object_ref(entry_of(keypad));
  gtk_popover_popdown(GTK_POPOVER(keypad));
  gtk_editable_set_text(GTK_EDITABLE(entry), gtk_label_get_text(keypad->display));
  g_signal_emit_by_name(entry, "activate");
}

/* GTK would leave a popover around the entry deaf to clicks outside it, with no way to close it. */
static void closed(GtkPopover *keypad) {
  GtkWidget *outer =
      gtk_widget_get_ancestor(GTK_WIDGET(entry_of(YK_KEYPAD(keypad))), GTK_TYPE_POPOVER);
  if (outer)
    gtk_popover_popdown(GTK_POPOVER(outer));
}

void yk_keypad_open(YkKeypad *keypad) {
  GtkEntry *entry = entry_of(keypad);
  gtk_label_set_text(keypad->display, gtk_editable_get_text(GTK_EDITABLE(entry)));
  keypad->untouched = TRUE;
  gtk_widget_set_visible(GTK_WIDGET(keypad->signs),
                         gtk_entry_get_input_purpose(entry) != GTK_INPUT_PURPOSE_DIGITS);
  gtk_popover_popup(GTK_POPOVER(keypad));
}

static GtkWidget *key_new(YkKeypad *keypad, gunichar character) {
  char label[8] = "";
  g_unichar_to_utf8(character, label);
  GtkWidget *key = gtk_button_new_with_label(label);
  g_signal_connect_swapped(key, "clicked", G_CALLBACK(on_key), keypad);
  return key;
}

static void yk_keypad_class_init(YkKeypadClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  GTK_POPOVER_CLASS(class)->closed = closed;
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/widgets/keypad.ui");
  gtk_widget_class_bind_template_child(widget, YkKeypad, display);
  gtk_widget_class_bind_template_child(widget, YkKeypad, digits);
  gtk_widget_class_bind_template_child(widget, YkKeypad, signs);
  gtk_widget_class_bind_template_callback(widget, on_erase);
  gtk_widget_class_bind_template_callback(widget, on_done);
}

static void yk_keypad_init(YkKeypad *keypad) {
  gtk_widget_init_template(GTK_WIDGET(keypad));
  for (int i = 0; i < 9; i++)
    gtk_grid_attach(keypad->digits, key_new(keypad, (char)('1' + i)), i % 3, i / 3, 1, 1);
  gtk_grid_attach(keypad->digits, key_new(keypad, '0'), 1, 3, 1, 1);
  for (const char *sign = ",-./^×"; *sign; sign = g_utf8_next_char(sign))
    gtk_box_append(keypad->signs, key_new(keypad, g_utf8_get_char(sign)));
}
