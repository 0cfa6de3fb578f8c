/* The diagram or the cases, under the question. A click in the diagram moves a card on to the next
 * region, or sets a condition. */
#include "draw/probability/scenes.h"
#include "ui/probability/views.h"

struct _YkDiagramView {
  YkView parent;
};

G_DEFINE_FINAL_TYPE(YkDiagramView, yk_diagram_view, YK_TYPE_VIEW)

/* From left to right through the diagram: neither, only A, both, only B, and neither again. */
static YkPage *with_card_moved_on(const YkPage *page, guint64 card, GError **error) {
  YkRegion region = yk_experiment_region(yk_probability(page)->experiment, card);
  guint side = region == YK_REGION_ONLY_A || region == YK_REGION_ONLY_B;
  return yk_probability_with_card_flipped(page, side, card, error);
}

static void on_item(YkDiagramView *view, guint64 id) {
  const YkPage *page = yk_view_page(view);
  const YkProbability *state = yk_probability(page);
  guint64 value = YK_PROBABILITY_ID_VALUE(id);
  g_autoptr(GError) error = NULL;
  if (YK_PROBABILITY_ID_KIND(id) == YK_PROBABILITY_CARD) {
    yk_view_commit(view, with_card_moved_on(page, value, &error), &error);
    return;
  }
  YkEvent given = value == state->given ? YK_EVENT_ALL : (YkEvent)value;
  /* Given B, the natural question is the probability of A, and the other way round. */
  YkEvent other = given == YK_EVENT_A || given == YK_EVENT_NOT_A ? YK_EVENT_B : YK_EVENT_A;
  YkEvent ask = given == YK_EVENT_ALL ? state->ask : other;
  yk_view_commit(view, yk_probability_with_question(page, ask, given, &error), &error);
}

static void yk_diagram_view_class_init(YkDiagramViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(yk_question_bar_get_type());
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/probability/diagram-view.ui");
  gtk_widget_class_bind_template_callback(widget_class, on_item);
}

static void yk_diagram_view_init(YkDiagramView *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
}
