#include "ui/shell/application.h"

#include "base/language.h"
#include "config.h"
#include "ui/canvas/canvas.h"
#include "ui/notice.h"
#include "ui/shell/closing.h"
#include "ui/shell/files.h"
#include "ui/shell/language-choice.h"
#include "ui/shell/style.h"
#include "ui/shell/window.h"
#include "ui/state.h"
#include "ui/typing.h"
#include "ui/widgets/field.h"
#include "ui/widgets/job-bar.h"
#include "ui/widgets/word-wrap.h"

#include <glib-unix.h>
#include <signal.h>
#include <stdio.h>

static GtkWindow *the_window(GApplication *application) {
  for (GList *each = gtk_application_get_windows(GTK_APPLICATION(application)); each;
       each = each->next)
    if (YK_IS_WINDOW(each->data))
      return each->data;
  GtkWindow *window = g_object_new(YK_TYPE_WINDOW, "application", application, NULL);
  yk_typing_attach(window);
  return window;
}

static void on_activate(GApplication *application) {
  gtk_window_present(the_window(application));
}

static void on_open(GApplication *application, GFile **files, int count, const char *hint) {
  on_activate(application);
  for (int i = 0; i < count; i++)
    yk_files_open(GTK_WIDGET(the_window(application)), files[i]);
}

static void choose_language(GSimpleAction *action, GVariant *code, gpointer application) {
  GtkWindow *window = the_window(application);
  g_autoptr(GError) error = NULL;
  if (!yk_language_choose(g_variant_get_string(code, NULL), &error)) {
    yk_notice_failure(GTK_WIDGET(window), error->message);
    return;
  }
  g_simple_action_set_state(action, code);
  yk_close_window_to_restart(window);
}

/* Logging out ends programs with a signal. */
static gboolean on_terminate(gpointer application) {
  g_application_quit(application);
  return G_SOURCE_CONTINUE;
}

static void on_startup(GApplication *application) {
  const GType shared_widgets[] = {YK_TYPE_CANVAS, YK_TYPE_FIELD, YK_TYPE_JOB_BAR};
  for (gsize i = 0; i < G_N_ELEMENTS(shared_widgets); i++)
    g_type_ensure(shared_widgets[i]);
  gtk_window_set_default_icon_name(YK_APP_ID);
  yk_word_wrap_install();
  yk_style_load();

  const char *choice = yk_language_choice();
  g_autoptr(GSimpleAction) language = g_simple_action_new_stateful(
      "language", G_VARIANT_TYPE_STRING, g_variant_new_string(choice ? choice : ""));
  g_signal_connect(language, "change-state", G_CALLBACK(choose_language), application);
  g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(language));
  g_unix_signal_add(SIGTERM, on_terminate, application);
  g_unix_signal_add(SIGINT, on_terminate, application);
  g_unix_signal_add(SIGHUP, on_terminate, application);
}

static void on_shutdown(GApplication *application) {
  yk_workspace_flush(yk_workspace());
  g_settings_sync();
}

static int on_options(GApplication *application, GVariantDict *options) {
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  puts("yaksu " YK_VERSION);
  return 0;
}

int yk_application_run(int argc, char **argv, gboolean *restart) {
  g_set_application_name(_("Yaksu"));
  g_autoptr(AdwApplication) application =
      adw_application_new(YK_APP_ID, G_APPLICATION_HANDLES_OPEN);
  g_application_add_main_option(G_APPLICATION(application), "version", 0, 0, G_OPTION_ARG_NONE,
                                _("Print the version"), NULL);
  g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE…]"));
  g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
  g_signal_connect_after(application, "startup", G_CALLBACK(on_startup), NULL);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
  g_signal_connect(application, "shutdown", G_CALLBACK(on_shutdown), NULL);
  int status = g_application_run(G_APPLICATION(application), argc, argv);
  *restart = yk_closed_to_restart();
  return status;
}
