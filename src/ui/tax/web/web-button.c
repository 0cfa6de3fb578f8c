#include "ui/tax/web/web-button.h"

#include "figure/tax/web/web-page.h"
#include "model/tax/sheets/lesson-boards.h"
#include "ui/export.h"
#include "ui/state.h"

struct _YkWebButton {
  GtkBox parent;
  GtkPopover *popover;
  GtkCheckButton *tells_best, *whole;
};

G_DEFINE_FINAL_TYPE(YkWebButton, yk_web_button, GTK_TYPE_BOX)

static gpointer make(gconstpointer request, const YkBudget *budget, GError **error) {
  return yk_web_page_new(request, budget, error);
}

/* Its page is borrowed from its lesson. */
static void request_free(gpointer data) {
  YkWebRequest *request = data;
  yk_lesson_unref((YkLesson *)request->lesson);
  g_free((char *)request->title);
  g_free(request);
}

static void on_show(YkWebButton *self) {
  const gboolean several = yk_lesson_pages_with_boards(yk_current_lesson()) > 1;
  gtk_widget_set_visible(GTK_WIDGET(self->whole), several);
}

static void on_save(YkWebButton *self) {
  const YkLesson *lesson = yk_current_lesson();
  const YkPage *page = yk_lesson_current_page(lesson);
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  const gboolean whole =
      gtk_widget_get_visible(GTK_WIDGET(self->whole)) && gtk_check_button_get_active(self->whole);
  const char *title = *plan->title ? plan->title
                      : whole      ? yk_lesson_title(lesson)
                                   : yk_page_title(page);
  const YkWebRequest request = {whole ? NULL : page, yk_lesson_ref(lesson), g_strdup(title),
                                plan->factors, gtk_check_button_get_active(self->tells_best)};
  gtk_popover_popdown(self->popover);
  yk_export_file(GTK_WIDGET(self), title, "html", make, g_memdup2(&request, sizeof request),
                 request_free);
}

static void yk_web_button_class_init(YkWebButtonClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/web/web-button.ui");
  gtk_widget_class_bind_template_child(widget_class, YkWebButton, popover);
  gtk_widget_class_bind_template_child(widget_class, YkWebButton, tells_best);
  gtk_widget_class_bind_template_child(widget_class, YkWebButton, whole);
  gtk_widget_class_bind_template_callback(widget_class, on_show);
  gtk_widget_class_bind_template_callback(widget_class, on_save);
}

static void yk_web_button_init(YkWebButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
