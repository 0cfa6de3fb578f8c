#include "ui/widgets/word-wrap.h"

#include "draw/text.h"

#include <gtk/gtk.h>

/* In characters. A longer run was typed without spaces, and must not widen its widget. */
#define LONGEST_WORD 12
/* … and this one may not even be of letters between which a line can break. */
#define LONG_RUN "\\S{20}"

static gboolean is_word_rule(PangoAttribute *attribute, gpointer unused) {
  return attribute->klass->type == PANGO_ATTR_ALLOW_BREAKS;
}

static void keep_words_whole(GtkLabel *label) {
  g_autoptr(PangoAttrList) attributes = pango_attr_list_copy(gtk_label_get_attributes(label));
  if (!attributes)
    attributes = pango_attr_list_new();
  pango_attr_list_unref(pango_attr_list_filter(attributes, is_word_rule, NULL));
  /* Never both: Pango 1.50 aborts on forbidden breaks in a narrow layout that may break anywhere.
   */
  const gboolean anywhere = g_regex_match_simple(LONG_RUN, gtk_label_get_text(label), 0, 0);
  if (!anywhere)
    yk_text_keep_words_whole(attributes, gtk_label_get_text(label), LONGEST_WORD);
  gtk_label_set_wrap_mode(label, anywhere ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
  gtk_label_set_attributes(label, attributes);
}

static void tag_words(gpointer data) {
  g_autoptr(GtkTextBuffer) buffer = data;
  GtkTextTag *whole = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "whole");
  GtkTextIter start, end;
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_remove_tag(buffer, whole, &start, &end);
  g_autofree char *text = gtk_text_iter_get_slice(&start, &end);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  yk_text_keep_words_whole(attributes, text, LONGEST_WORD);
  GSList *words = pango_attr_list_get_attributes(attributes);
  for (const GSList *each = words; each; each = each->next) {
    const PangoAttribute *word = each->data;
    gtk_text_iter_set_offset(&start, (int)g_utf8_strlen(text, word->start_index));
    gtk_text_iter_set_offset(&end, (int)g_utf8_strlen(text, word->end_index));
    gtk_text_buffer_apply_tag(buffer, whole, &start, &end);
  }
  g_slist_free_full(words, (GDestroyNotify)pango_attribute_destroy);
}

/* Not at once: a new text view first lays its text out with no width, which many tags make slow. */
static void tag_soon(GtkTextBuffer *buffer) {
  g_idle_add_once(tag_words, g_object_ref(buffer));
}

void yk_word_wrap_buffer(GtkTextBuffer *buffer) {
  /* The scale changes nothing, but tells GTK that the tag moves text. */
  gtk_text_buffer_create_tag(buffer, "whole", "allow-breaks", FALSE, "scale", 1.0, NULL);
  g_signal_connect(buffer, "changed", G_CALLBACK(tag_soon), NULL);
}

static GtkSizeRequestMode request_mode(GtkWidget *bin) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_label(GtkWidget *bin, GtkOrientation orientation, int for_size, int *least,
                          int *natural, int *least_baseline, int *natural_baseline) {
  gtk_widget_measure(gtk_widget_get_first_child(bin), orientation,
                     orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, least, natural, NULL,
                     NULL);
}

static void place_label(GtkWidget *bin, int width, int height, int baseline) {
  gtk_widget_allocate(gtk_widget_get_first_child(bin), width, height, -1, NULL);
}

void yk_word_wrap_to_spare_width(GtkLabel *label) {
  gtk_widget_set_layout_manager(gtk_widget_get_parent(GTK_WIDGET(label)),
                                gtk_custom_layout_new(request_mode, measure_label, place_label));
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
