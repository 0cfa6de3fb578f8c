#include "ui/compat.h"

#include "base/language.h"
#include "ui/notice.h"

typedef struct {
  GtkWindow *window;
  YkFileChosen chosen;
  gpointer data;
} Choice;

static void conclude(Choice *choice, GFile *file) {
  g_autofree char *path = file ? g_file_get_path(file) : NULL;
  if (file && !path)
    yk_notice_failure(GTK_WIDGET(choice->window), _("Choose a file on this computer or a drive."));
  choice->chosen(choice->window, path, choice->data);
  g_object_unref(choice->window);
  g_free(choice);
}

#if GTK_CHECK_VERSION(4, 12, 0)

static void on_answer(GObject *source, GAsyncResult *result, gpointer choice) {
  GtkFileDialog *dialog = GTK_FILE_DIALOG(source);
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file = gtk_file_dialog_get_initial_name(dialog)
                              ? gtk_file_dialog_save_finish(dialog, result, &error)
                              : gtk_file_dialog_open_finish(dialog, result, &error);
  /* A portal's errors come in domains of their own. */
  if (error && (error->domain != GTK_DIALOG_ERROR || error->code == GTK_DIALOG_ERROR_FAILED))
    yk_notice_failure(GTK_WIDGET(((Choice *)choice)->window), error->message);
  conclude(choice, file);
}

static void ask(Choice *choice, const char *title, GFile *folder, const char *name) {
  g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
  gtk_file_dialog_set_title(dialog, title);
  gtk_file_dialog_set_initial_folder(dialog, folder);
  gtk_file_dialog_set_initial_name(dialog, name);
  if (name)
    gtk_file_dialog_save(dialog, choice->window, NULL, on_answer, choice);
  else
    gtk_file_dialog_open(dialog, choice->window, NULL, on_answer, choice);
}

void yk_load_css(GtkCssProvider *provider, const char *css) {
  gtk_css_provider_load_from_string(provider, css);
}

double yk_display_scale(GtkWidget *widget) {
  return gdk_surface_get_scale(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

#else

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void on_answer(GtkFileChooser *dialog, int response, Choice *choice) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(dialog) : NULL;
  conclude(choice, file);
  g_object_unref(dialog);
}

static void ask(Choice *choice, const char *title, GFile *folder, const char *name) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, choice->window, name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      name ? _("Save") : _("Open"), _("Cancel"));
  if (folder)
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
  if (name)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  g_signal_connect(dialog, "response", G_CALLBACK(on_answer), choice);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void yk_load_css(GtkCssProvider *provider, const char *css) {
  gtk_css_provider_load_from_data(provider, css, -1);
}

double yk_display_scale(GtkWidget *widget) {
  return gtk_widget_get_scale_factor(widget);
}

G_GNUC_END_IGNORE_DEPRECATIONS

#endif

void yk_choose_file(GtkWindow *window, const char *folder, const char *name, YkFileChosen chosen,
                    gpointer data) {
  g_autoptr(GFile) place = folder ? g_file_new_for_path(folder) : NULL;
  Choice choice = {g_object_ref(window), chosen, data};
  ask(g_memdup2(&choice, sizeof choice), name ? _("Save") : _("Open"), place, name);
}
