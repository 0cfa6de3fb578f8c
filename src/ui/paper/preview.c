#include "ui/paper/preview.h"

#include "base/language.h"
#include "ui/canvas/tools.h"
#include "ui/export.h"
#include "ui/paper/print.h"
#include "ui/widgets/job-bar.h"

#include <math.h>

struct _YkPreview {
  GtkBox parent;
  YkCanvas *canvas;
  GtkBox *bar;
  YkJobBar *job_bar;
  GtkLabel *position, *failure;
  YkJob *job;
  YkDocument *document; /* while the job is busy, the one before, which is only to look at */
  guint page;
  void (*waiting)(YkPreview *preview); /* asked for before the document was ready */
};

typedef struct {
  YkDocumentFunc make;
  gpointer input;
  GDestroyNotify free_input;
} Request;

G_DEFINE_FINAL_TYPE(YkPreview, yk_preview, GTK_TYPE_BOX)

static YkScene *compose(gpointer data, YkRect room) {
  YkPreview *preview = data;
  if (!preview->document)
    return NULL;
  const YkScene *page = yk_document_page(preview->document, preview->page);
  YkRect paper = yk_scene_bounds(page);
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = g_strdup(yk_document_title(preview->document));
  yk_scene_info(scene)->paper = TRUE;
  yk_scene_box(scene, paper, 0, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 2});
  yk_scene_place(scene, paper, 1, page);
  return scene;
}

static void show(YkPreview *preview) {
  GtkWidget *widget = GTK_WIDGET(preview);
  guint count = preview->document ? yk_document_page_count(preview->document) : 0;
  preview->page = MIN(preview->page, MAX(count, 1) - 1);
  g_autofree char *position = g_strdup_printf("%u / %u", preview->page + 1, count);
  gtk_label_set_text(preview->position, count ? position : "");
  gtk_widget_action_set_enabled(widget, "preview.back", preview->page > 0);
  gtk_widget_action_set_enabled(widget, "preview.on", preview->page + 1 < count);
  gboolean failed = gtk_widget_get_visible(GTK_WIDGET(preview->failure));
  gtk_widget_action_set_enabled(widget, "preview.print", !failed);
  gtk_widget_action_set_enabled(widget, "preview.save", !failed);
  yk_canvas_refresh(preview->canvas, YK_REFRESH_STILL);
}

static gpointer make_document(gconstpointer input, const YkBudget *budget, GError **error) {
  const Request *request = input;
  return request->make(request->input, budget, error);
}

static void request_free(gpointer data) {
  Request *request = data;
  request->free_input(request->input);
  g_free(request);
}

static void receive(gpointer owner, gpointer document, const GError *error) {
  YkPreview *preview = owner;
  void (*waiting)(YkPreview *) = g_steal_pointer(&preview->waiting);
  if (document && preview->document &&
      !g_str_equal(yk_document_title(document), yk_document_title(preview->document)))
    preview->page = 0;
  yk_job_discard(preview->document, (GDestroyNotify)yk_document_unref);
  preview->document = document;
  gtk_label_set_text(preview->failure, error ? error->message : "");
  gtk_widget_set_visible(GTK_WIDGET(preview->failure), !document);
  show(preview);
  if (document && waiting && gtk_widget_get_mapped(GTK_WIDGET(preview)))
    waiting(preview);
}

void yk_preview_make(YkPreview *preview, YkDocumentFunc make, gpointer input,
                     GDestroyNotify free_input) {
  static const YkJobKind making = {make_document, receive, request_free,
                                   (GDestroyNotify)yk_document_unref};
  preview->waiting = NULL;
  yk_job_start(preview->job, &making,
               g_memdup2(&(Request){make, input, free_input}, sizeof(Request)), INFINITY);
}

static gpointer make_pdf(gconstpointer document, const YkBudget *budget, GError **error) {
  return yk_document_pdf(document, budget, error);
}

static void save(YkPreview *preview) {
  yk_export_file(GTK_WIDGET(preview), yk_document_title(preview->document), "pdf", make_pdf,
                 yk_document_ref(preview->document), (GDestroyNotify)yk_document_unref);
}

static void print(YkPreview *preview) {
  yk_print_document(GTK_WIDGET(preview), preview->document, preview->page);
}

/* What was typed last belongs on the paper, which may still be being made again. */
static void on_output(GtkWidget *widget, const char *action, GVariant *parameter) {
  YkPreview *preview = YK_PREVIEW(widget);
  void (*output)(YkPreview *) = g_str_equal(action, "preview.save") ? save : print;
  if (yk_job_is_busy(preview->job))
    preview->waiting = output;
  else if (preview->document)
    output(preview);
}

static void on_turn(GtkWidget *widget, const char *action, GVariant *parameter) {
  YK_PREVIEW(widget)->page += g_str_equal(action, "preview.on") ? 1 : -1;
  show(YK_PREVIEW(widget));
}

static void dispose(GObject *object) {
  YkPreview *preview = YK_PREVIEW(object);
  g_clear_object(&preview->job);
  g_clear_pointer(&preview->document, yk_document_unref);
  G_OBJECT_CLASS(yk_preview_parent_class)->dispose(object);
}

static void yk_preview_class_init(YkPreviewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/paper/preview.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPreview, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkPreview, bar);
  gtk_widget_class_bind_template_child(widget_class, YkPreview, job_bar);
  gtk_widget_class_bind_template_child(widget_class, YkPreview, position);
  gtk_widget_class_bind_template_child(widget_class, YkPreview, failure);
  gtk_widget_class_install_action(widget_class, "preview.back", NULL, on_turn);
  gtk_widget_class_install_action(widget_class, "preview.on", NULL, on_turn);
  gtk_widget_class_install_action(widget_class, "preview.print", NULL, on_output);
  gtk_widget_class_install_action(widget_class, "preview.save", NULL, on_output);
}

static void yk_preview_init(YkPreview *preview) {
  preview->job = yk_job_new(preview);
  gtk_widget_init_template(GTK_WIDGET(preview));
  yk_canvas_set_composer(preview->canvas, compose, preview);
  yk_canvas_add_tools(preview->canvas, preview->bar);
  yk_job_bar_watch(preview->job_bar, preview->job, _("Making the sheets"));
  show(preview);
}
