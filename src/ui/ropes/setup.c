#include "model/ropes/puzzle.h"
#include "ui/ropes/views.h"
#include "ui/widgets/field.h"

struct _YkRopesSetup {
  YkView parent;
  YkField *ropes, *target;
};

G_DEFINE_FINAL_TYPE(YkRopesSetup, yk_ropes_setup, YK_TYPE_VIEW)

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkRopesSetup *self = YK_ROPES_SETUP(view);
  yk_field_show(self->ropes, yk_json_read_string(yk_page_setup(page), "ropes", NULL));
  yk_field_show(self->target, yk_json_read_string(yk_page_setup(page), "target", NULL));
}

static void on_entered(YkRopesSetup *self, const char *text, YkField *field) {
  g_autoptr(GError) error = NULL;
  YkPage *page = field == self->ropes ? yk_ropes_with_ropes(yk_view_page(self), text, &error)
                                      : yk_ropes_with_target(yk_view_page(self), text, &error);
  yk_view_commit_typed(self, field, page, &error);
}

static void yk_ropes_setup_class_init(YkRopesSetupClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/ropes/setup.ui");
  gtk_widget_class_bind_template_child(widget_class, YkRopesSetup, ropes);
  gtk_widget_class_bind_template_child(widget_class, YkRopesSetup, target);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
}

static void yk_ropes_setup_init(YkRopesSetup *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
