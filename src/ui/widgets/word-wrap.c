#include "ui/widgets/word-wrap.h"

#include "draw/text.h"

#include <gtk/gtk.h>

static gboolean is_word_rule(PangoAttribute *attribute, gpointer unused) {
  return attribute->klass->type == PANGO_ATTR_ALLOW_BREAKS;
}

static void keep_words_whole(GtkLabel *label) {
  g_autoptr(PangoAttrList) attributes = pango_attr_list_copy(gtk_label_get_attributes(label));
  if (!attributes)
    attributes = pango_attr_list_new();
  pango_attr_list_unref(pango_attr_list_filter(attributes, is_word_rule, NULL));
  yk_text_keep_words_whole(attributes, gtk_label_get_text(label));
  gtk_label_set_attributes(label, attributes);
}

/* GtkLabel cannot be subclassed, so each is caught as it is realized. */
static gboolean on_realize(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                           gpointer unused) {
  GObject *widget = g_value_get_object(arguments);
  if (GTK_IS_LABEL(widget) && gtk_label_get_wrap(GTK_LABEL(widget))) {
    g_signal_handlers_disconnect_by_func(widget, keep_words_whole, NULL);
    g_signal_connect(widget, "notify::label", G_CALLBACK(keep_words_whole), NULL);
    keep_words_whole(GTK_LABEL(widget));
  }
  return TRUE;
}

void yk_word_wrap_install(void) {
  g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
  g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL,
                             NULL);
}
