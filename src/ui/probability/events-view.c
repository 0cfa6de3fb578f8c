/* Sets up the experiment: its cards and two events, or three probabilities. */
#include "base/language.h"
#include "draw/probability/scenes.h"
#include "model/probability/presets.h"
#include "ui/probability/views.h"
#include "ui/widgets/field.h"

struct _YkEventsView {
  YkView parent;
  GtkToggleButton *from_cards, *from_numbers;
  GtkWidget *outcomes_row, *editors, *numbers;
  YkField *outcomes, *p_a, *p_b, *p_both;
  GtkLabel *impossible, *advice;
  GtkMenuButton *presets;
};

G_DEFINE_FINAL_TYPE(YkEventsView, yk_events_view, YK_TYPE_VIEW)

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  if (gtk_widget_get_visible(GTK_WIDGET(YK_EVENTS_VIEW(view)->impossible)))
    return NULL;
  return yk_view_figure(view)->scene(state, room);
}

static void use_preset(GtkWidget *view, const char *action, GVariant *preset) {
  yk_view_commit(view, yk_probability_with_preset(yk_view_page(view), g_variant_get_uint32(preset)),
                 NULL);
}

/* Stays on screen, in place of the diagram: one number at a time may pass through such triples. */
static void show_impossible(YkEventsView *view, const GError *error) {
  gtk_label_set_text(view->impossible, error ? error->message : "");
  gtk_widget_set_visible(GTK_WIDGET(view->impossible), error != NULL);
}

static void on_source_clicked(YkEventsView *view, GtkToggleButton *button) {
  g_autoptr(GError) error = NULL;
  gboolean cards = button == view->from_cards;
  if (!yk_view_commit(view, yk_probability_from_cards(yk_view_page(view), cards, &error), &error))
    gtk_toggle_button_set_active(cards ? view->from_numbers : view->from_cards, TRUE);
}

static void on_outcomes_entered(YkEventsView *view, const char *text) {
  if (!yk_probability(yk_view_page(view))->experiment->outcomes)
    return;
  g_autoptr(GError) error = NULL;
  YkPage *page = yk_probability_with_outcomes(yk_view_page(view), text, &error);
  yk_view_commit_typed(view, view->outcomes, page, &error);
}

static void on_number_entered(YkEventsView *view) {
  if (yk_probability(yk_view_page(view))->experiment->outcomes)
    return;
  g_autoptr(GError) error = NULL;
  YkPage *page =
      yk_probability_with_numbers(yk_view_page(view), yk_field_text(view->p_a),
                                  yk_field_text(view->p_b), yk_field_text(view->p_both), &error);
  show_impossible(view, error);
  yk_view_commit(view, page, NULL);
  yk_canvas_refresh(yk_view_canvas(view), YK_REFRESH_FIT);
}

static void on_card(YkEventsView *view, guint64 id) {
  guint side = YK_PROBABILITY_ID_KIND(id) == YK_PROBABILITY_IN_B;
  g_autoptr(GError) error = NULL;
  YkPage *page = yk_probability_with_card_flipped(yk_view_page(view), side,
                                                  YK_PROBABILITY_ID_VALUE(id), &error);
  YkCanvas *canvas = yk_view_canvas(view);
  if (page && yk_scene_info(yk_canvas_scene(canvas))->scrolls)
    yk_canvas_pin(canvas, id);
  yk_view_commit(view, page, &error);
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkEventsView *view = YK_EVENTS_VIEW(base);
  gboolean cards = yk_probability(page)->experiment->outcomes != NULL;
  gtk_toggle_button_set_active(cards ? view->from_cards : view->from_numbers, TRUE);
  gtk_widget_set_visible(view->outcomes_row, cards);
  gtk_widget_set_visible(view->editors, cards);
  gtk_widget_set_visible(view->numbers, !cards);
  yk_field_show(view->outcomes, yk_probability_text(page, "outcomes"));
  yk_field_show(view->p_a, yk_probability_text(page, "p_a"));
  yk_field_show(view->p_b, yk_probability_text(page, "p_b"));
  yk_field_show(view->p_both, yk_probability_text(page, "p_both"));
  show_impossible(view, NULL);
  gtk_label_set_text(view->advice,
                     cards ? _("Click a card to put it in or take it out, or choose a rule.")
                           : _("Type each probability like 3/4, 0.75 or 75%."));
}

static void yk_events_view_class_init(YkEventsViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  gtk_widget_class_install_action(widget_class, "events.preset", "u", use_preset);
  g_type_ensure(yk_event_editor_get_type());
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/probability/events-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, from_cards);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, from_numbers);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, outcomes_row);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, editors);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, numbers);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, outcomes);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, p_a);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, p_b);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, p_both);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, impossible);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, advice);
  gtk_widget_class_bind_template_child(widget_class, YkEventsView, presets);
  gtk_widget_class_bind_template_callback(widget_class, on_source_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_outcomes_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_number_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_card);
}

static void yk_events_view_init(YkEventsView *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
  g_autoptr(GMenu) menu = g_menu_new();
  for (YkPreset preset = 0; preset < YK_PRESETS; preset++) {
    g_autofree char *action = g_strdup_printf("events.preset(uint32 %u)", preset);
    g_menu_append(menu, yk_preset_title(preset), action);
  }
  gtk_menu_button_set_menu_model(view->presets, G_MENU_MODEL(menu));
}
