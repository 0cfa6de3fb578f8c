#include "ui/shell/closing.h"

#include "base/language.h"
#include "ui/export.h"
#include "ui/state.h"

#include <adwaita.h>

static gboolean to_restart, closed;
static GtkWidget *question;

static void remember_size(GtkWindow *window) {
  int width = 0, height = 0;
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set_int(yk_settings(), "window-width", width);
  g_settings_set_int(yk_settings(), "window-height", height);
  g_settings_set_boolean(yk_settings(), "maximized", gtk_window_is_maximized(window));
}

static void close_now(GtkWindow *window) {
  closed = TRUE;
  remember_size(window);
  /* Not destroyed: an input method may still owe a field its answer to the keys that quit. */
  gtk_widget_set_visible(GTK_WIDGET(window), FALSE);
  g_application_quit(G_APPLICATION(gtk_window_get_application(window)));
}

static void on_answer(GtkWindow *window, const char *answer) {
  g_clear_weak_pointer(&question);
  if (g_str_equal(answer, "quit"))
    close_now(window);
  else if (g_str_equal(answer, "save"))
    gtk_widget_activate_action(GTK_WIDGET(window), "win.save-as", NULL);
}

/* The dialog's successor needs libadwaita 1.5. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS
static void ask(GtkWindow *window, const char *heading, const char *body, gboolean offers_saving) {
  g_set_weak_pointer(&question, adw_message_dialog_new(window, heading, body));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(question);
  adw_message_dialog_add_responses(dialog, "close", _("Cancel"), "quit", _("Close Anyway"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "quit", ADW_RESPONSE_DESTRUCTIVE);
  if (offers_saving) {
    adw_message_dialog_add_response(dialog, "save", _("Save As…"));
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
  }
  adw_message_dialog_set_default_response(dialog, offers_saving ? "save" : "close");
  g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_answer), window);
  gtk_window_present(GTK_WINDOW(dialog));
}
G_GNUC_END_IGNORE_DEPRECATIONS

static void close_or_ask(GtkWindow *window, gboolean restart) {
  g_autoptr(GtkWindow) held = g_object_ref(window);
  const gboolean kept = yk_workspace_flush(yk_workspace());
  if (question || closed) /* asked for again, perhaps during that wait */
    return;
  to_restart = restart;
  g_autofree char *failure = yk_workspace_take_save_failure(yk_workspace());
  if (!kept)
    ask(window, _("Closing now would lose your work"),
        _("It could not be kept for next time. Save it somewhere else first."), TRUE);
  else if (failure)
    ask(window, _("The lesson was not saved"), failure, TRUE);
  else if (yk_export_is_under_way())
    ask(window, _("A file is still being saved"), _("If you close now, it will not be written."),
        FALSE);
  else
    close_now(window);
}

void yk_close_window(GtkWindow *window) {
  close_or_ask(window, FALSE);
}

void yk_close_window_to_restart(GtkWindow *window) {
  close_or_ask(window, TRUE);
}

gboolean yk_closed_to_restart(void) {
  return closed && to_restart;
}
