#include "ui/paper/print.h"

#include "base/language.h"
#include "ui/export.h"
#include "ui/notice.h"

#include <cairo-pdf.h>

/* The printer chosen last, for as long as the program runs. */
static GtkPrintSettings *last_settings;

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int index,
                      gpointer document) {
  yk_document_paint(document, (guint)index, gtk_print_context_get_cairo_context(context),
                    gtk_print_context_get_width(context), gtk_print_context_get_height(context));
}

/* GTK's own preview needs a PDF viewer. Ours is already behind the dialog, so this returns to it.
 */
static gboolean skip_preview(GtkPrintOperation *operation, GtkPrintOperationPreview *preview,
                             GtkPrintContext *context) {
  cairo_surface_t *nowhere = cairo_pdf_surface_create_for_stream(NULL, NULL, 1, 1);
  cairo_t *cr = cairo_create(nowhere);
  gtk_print_context_set_cairo_context(context, cr, 72, 72);
  cairo_destroy(cr);
  cairo_surface_destroy(nowhere);
  g_signal_connect(preview, "ready", G_CALLBACK(gtk_print_operation_preview_end_preview), NULL);
  return TRUE;
}

/* Not asynchronously: GTK then never tells of a print portal that is missing or refuses. */
static void run(gpointer data) {
  g_autoptr(GtkPrintOperation) operation = data;
  GtkWindow *window = g_object_get_data(data, "window");
  g_autoptr(GError) error = NULL;
  if (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error) ==
      GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object(&last_settings, gtk_print_operation_get_print_settings(operation));
  if (!error)
    return;
  g_dbus_error_strip_remote_error(error);
  g_autofree char *message =
      g_strdup_printf(_("Could not print. Save as PDF instead. (%s)"), error->message);
  yk_notice_failure(GTK_WIDGET(window), message);
}

static void set_paper(GtkPrintOperation *operation, const YkDocument *document) {
  gboolean letter = yk_document_paper(document) == YK_PAPER_LETTER;
  GtkPaperSize *size = gtk_paper_size_new(letter ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  gtk_page_setup_set_paper_size(setup, size);
  gtk_print_operation_set_default_page_setup(operation, setup);

  /* Only the printer carries over: thirty copies of a worksheet must not become thirty keys. */
  g_autoptr(GtkPrintSettings) settings = gtk_print_settings_new();
  if (last_settings)
    gtk_print_settings_set_printer(settings, gtk_print_settings_get_printer(last_settings));
  gtk_print_settings_set_paper_size(settings, size);
  g_autofree char *name = yk_suggest_file_name(yk_document_title(document), "");
  name[strlen(name) - 1] = '\0'; /* GTK adds the dot and the ending */
  gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_operation_set_print_settings(operation, settings);
  gtk_paper_size_free(size);
}

void yk_print_document(GtkWidget *widget, const YkDocument *document, guint page) {
  GtkPrintOperation *operation = gtk_print_operation_new();
  g_object_set(operation, "job-name", yk_document_title(document), "n-pages",
               (int)yk_document_page_count(document), "current-page", (int)page, "unit",
               GTK_UNIT_POINTS, "use-full-page", TRUE, "show-progress", TRUE, NULL);
  set_paper(operation, document);
  YkDocument *held = yk_document_ref(document);
  g_object_set_data_full(G_OBJECT(operation), "document", held, (GDestroyNotify)yk_document_unref);
  g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), held);
  g_signal_connect(operation, "preview", G_CALLBACK(skip_preview), NULL);
  g_object_set_data_full(G_OBJECT(operation), "window", g_object_ref(gtk_widget_get_root(widget)),
                         g_object_unref);
  /* The dialog has a main loop of its own, which must not run inside the caller. */
  g_idle_add_once(run, operation);
}
