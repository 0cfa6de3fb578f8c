#include "ui/widgets/readings.h"

#include "base/error.h"
#include "base/language.h"
#include "model/lesson-file.h"
#include "ui/notice.h"
#include "ui/state.h"
#include "ui/widget.h"

#include <adwaita.h>

#define LONGEST_LABEL 400

typedef struct {
  char *reading;
  YkReadingChosen chosen;
  gpointer data;
} Offer;

static void offer_free(gpointer offer, GClosure *closure) {
  g_free(((Offer *)offer)->reading);
  g_free(offer);
}

static void on_clicked(const Offer *offer) {
  offer->chosen(offer->data, offer->reading);
}

/* Commas, because in a Korean font 2 4 6 reads as 246. */
static GtkWidget *button_for(const char *reading) {
  g_autoptr(GString) text = g_string_new(reading);
  if (text->len > LONGEST_LABEL)
    g_string_insert(g_string_erase(text, LONGEST_LABEL / 2, (gssize)text->len - LONGEST_LABEL),
                    LONGEST_LABEL / 2, "…");
  g_string_replace(text, " ", ", ", 0);
  GtkWidget *button = gtk_button_new_with_label(text->str);
  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                          PANGO_ELLIPSIZE_MIDDLE);
  return button;
}

void yk_readings_offer(GtkBox *box, const GError *error, YkReadingChosen chosen, gpointer data) {
  yk_box_empty(box);
  char **readings = yk_error_readings(error);
  gtk_widget_set_visible(GTK_WIDGET(box), readings != NULL);
  for (; readings && *readings; readings++) {
    GtkWidget *button = button_for(*readings);
    const Offer offer = {g_strdup(*readings), chosen, data};
    g_signal_connect_data(button, "clicked", G_CALLBACK(on_clicked),
                          g_memdup2(&offer, sizeof offer), offer_free, G_CONNECT_SWAPPED);
    gtk_box_append(box, button);
  }
}

static void add_page(gpointer dialog, const char *reading) {
  g_autoptr(GError) error = NULL;
  g_autoptr(YkLesson) read =
      yk_lesson_from_board_text(reading, g_object_get_data(dialog, "path"), &error);
  g_autoptr(YkLesson) longer =
      read ? yk_lesson_with_page_after(yk_current_lesson(), yk_lesson_page(read, 0)) : NULL;
  if (!longer || !yk_workspace_edit(yk_workspace(), longer, FALSE, &error))
    yk_notice_failure(GTK_WIDGET(gtk_window_get_transient_for(dialog)), error->message);
  gtk_window_close(dialog);
}

static void enter(gpointer dialog, const char *reading) {
  g_autoptr(GtkEditable) entry = g_object_ref(g_object_get_data(dialog, "entry"));
  gtk_editable_set_text(entry, reading);
  gtk_window_close(dialog);
  if (gtk_widget_get_mapped(GTK_WIDGET(entry)))
    g_signal_emit_by_name(entry, "activate");
}

/* The dialog's successor needs libadwaita 1.5. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS
static GObject *ask(GtkWindow *window, const char *heading, const GError *error,
                    YkReadingChosen chosen) {
  GtkWidget *dialog = adw_message_dialog_new(window, heading, yk_error_question(error));
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  yk_readings_offer(GTK_BOX(box), error, chosen, dialog);
  adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), box);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("Cancel"));
  gtk_window_present(GTK_WINDOW(dialog));
  return G_OBJECT(dialog);
}
G_GNUC_END_IGNORE_DEPRECATIONS

void yk_readings_ask_for_file(GtkWindow *window, const char *path, const GError *error) {
  g_autofree char *name = g_filename_display_basename(path);
  g_object_set_data_full(ask(window, name, error, add_page), "path", g_strdup(path), g_free);
}

void yk_readings_ask_for_entry(GtkEntry *entry, const GError *error) {
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(entry)));
  g_object_set_data_full(ask(window, NULL, error, enter), "entry", g_object_ref(entry),
                         g_object_unref);
}
