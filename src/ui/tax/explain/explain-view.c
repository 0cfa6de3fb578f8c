#include "ui/tax/explain/explain-view.h"

#include "ui/tax/explain/slides.h"

struct _YkExplainView {
  YkView parent;
  GtkStack *slides;
};

G_DEFINE_FINAL_TYPE(YkExplainView, yk_explain_view, YK_TYPE_VIEW)

/* A clicker goes through each section's own steps, and then on to the next section. */
static gboolean step(YkView *view, int direction) {
  GtkStack *slides = YK_EXPLAIN_VIEW(view)->slides;
  GtkWidget *slide = gtk_stack_get_visible_child(slides);
  if (YK_VIEW_GET_CLASS(slide)->step(YK_VIEW(slide), direction))
    return TRUE;
  slide = direction > 0 ? gtk_widget_get_next_sibling(slide) : gtk_widget_get_prev_sibling(slide);
  if (slide)
    gtk_stack_set_visible_child(slides, slide);
  return slide != NULL;
}

static void receive(YkView *view, const char *section) {
  gtk_stack_set_visible_child_name(YK_EXPLAIN_VIEW(view)->slides, section);
}

static void yk_explain_view_class_init(YkExplainViewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->step = step;
  YK_VIEW_CLASS(class)->receive = receive;
  g_type_ensure(yk_table_slide_get_type());
  g_type_ensure(yk_why_slide_get_type());
  g_type_ensure(yk_strategy_slide_get_type());
  g_type_ensure(yk_rules_slide_get_type());
  g_type_ensure(yk_review_slide_get_type());
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/explain/explain-view.ui");
  gtk_widget_class_bind_template_child(widget, YkExplainView, slides);
}

static void yk_explain_view_init(YkExplainView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
