#include "ui/export.h"

#include "base/file.h"
#include "base/job.h"
#include "base/language.h"
#include "ui/compat.h"
#include "ui/folders.h"
#include "ui/notice.h"

#define LONGEST_SUGGESTION 60 /* characters, which stay within 255 bytes */

typedef struct {
  YkMakeFunc make;
  gpointer input;
  GDestroyNotify free_input;
  char *path;
} Export;

static guint under_way;

gboolean yk_export_is_under_way(void) {
  return under_way > 0;
}

char *yk_suggest_file_name(const char *title, const char *ending) {
  g_autofree char *stem =
      g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_SUGGESTION));
  g_strstrip(g_strdelimit(stem, "/\\:*?\"<>|\n", ' '));
  const char *visible = stem + strspn(stem, ".");
  return g_strconcat(*visible ? visible : "yaksu", ".", ending, NULL);
}

static void export_free(gpointer data) {
  Export *export = data;
  export->free_input(export->input);
  g_free(export->path);
  g_free(export);
}

static gpointer make_and_write(gconstpointer input, const YkBudget *budget, GError **error) {
  const Export *export = input;
  g_autoptr(GBytes) bytes = export->make(export->input, budget, error);
  if (!bytes || !yk_file_write(export->path, bytes, error))
    return NULL;
  return g_filename_display_basename(export->path);
}

static void report(gpointer window, gpointer result, const GError *error) {
  under_way--;
  g_autofree char *name = result;
  g_autofree char *message = name ? g_strdup_printf(_("Saved “%s”."), name) : NULL;
  if (message)
    yk_notice(window, message);
  else if (error)
    yk_notice_failure(window, error->message);
}

static void on_chosen(GtkWindow *window, const char *path, gpointer data) {
  static const YkJobKind exporting = {make_and_write, report, export_free, g_free};
  Export *export = data;
  if (!path) {
    export_free(export);
    return;
  }
  export->path = g_strdup(path);
  yk_folder_remember_export(path);
  /* A job of its own, which lives until it is done: neither another export nor turning the page
   * may cancel it. */
  under_way++;
  g_autoptr(YkJob) job = yk_job_new(window);
  yk_job_start(job, &exporting, export, 600);
}

void yk_export_file(GtkWidget *widget, const char *title, const char *ending, YkMakeFunc make,
                    gpointer input, GDestroyNotify free_input) {
  g_autofree char *name = yk_suggest_file_name(title ? title : "", ending);
  Export export = {make, input, free_input};
  g_autofree char *folder = yk_folder_for_exports();
  yk_choose_file(GTK_WINDOW(gtk_widget_get_root(widget)), folder, name, on_chosen,
                 g_memdup2(&export, sizeof export));
}
