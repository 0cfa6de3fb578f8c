#include "figure/tax/proof/figures.h"
#include "model/tax/game.h"
#include "model/tax/proof/argument/argument.h"
#include "ui/tax/play-view.h"
#include "ui/tax/proof/views.h"

struct _YkWhyView {
  YkView parent;
  GtkToggleButton *formulas, *whole;
  GtkWidget *replay, *boxes;
};

G_DEFINE_FINAL_TYPE(YkWhyView, yk_why_view, YK_TYPE_VIEW)

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkWhyView *self = YK_WHY_VIEW(view);
  const gboolean argues =
      yk_view_figure(view) == &yk_why_figure && yk_argument_fits(yk_tax_board(page));
  g_autoptr(YkChains) chains =
      argues ? yk_chains_find(yk_board_cards(yk_tax_board(page)), NULL) : NULL;
  const YkProofStory *story = argues ? NULL : yk_view_result(view, &yk_proof_task, NULL, NULL);
  const gboolean at_end =
      yk_view_revealed(view) > 0 && yk_view_revealed(view) == yk_view_reveal_count(view);
  gtk_widget_set_visible(GTK_WIDGET(self->formulas), chains != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->whole), story && yk_proof_story_is_long(story));
  gtk_toggle_button_set_active(self->whole, yk_tells_whole_proof(page));
  gtk_widget_set_visible(self->replay, at_end && story);
  gtk_widget_set_visible(self->boxes, at_end && argues);
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  if (yk_view_figure(view) != &yk_why_figure)
    return yk_view_figure(view)->scene(state, room);
  return yk_why_scene(state, gtk_toggle_button_get_active(YK_WHY_VIEW(view)->formulas), room);
}

static void on_whole(YkWhyView *self) {
  const gboolean whole = gtk_toggle_button_get_active(self->whole);
  if (whole != yk_tells_whole_proof(yk_view_page(self)))
    yk_view_commit(self, yk_with_whole_proof(yk_view_page(self), whole), NULL);
}

static void on_replay(YkWhyView *self) {
  const YkProofStory *story = yk_view_result(self, &yk_proof_task, NULL, NULL);
  yk_play_replay(self, yk_solution_order(story->solution));
}

static void on_boxes(YkWhyView *self) {
  yk_view_show_other(self, yk_boxes_figure.id, NULL);
}

static void yk_why_view_class_init(YkWhyViewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/proof/why-view.ui");
  gtk_widget_class_bind_template_child(widget, YkWhyView, formulas);
  gtk_widget_class_bind_template_child(widget, YkWhyView, whole);
  gtk_widget_class_bind_template_child(widget, YkWhyView, replay);
  gtk_widget_class_bind_template_child(widget, YkWhyView, boxes);
  gtk_widget_class_bind_template_callback(widget, on_whole);
  gtk_widget_class_bind_template_callback(widget, on_replay);
  gtk_widget_class_bind_template_callback(widget, on_boxes);
  gtk_widget_class_bind_template_callback(widget, yk_view_refresh);
}

static void yk_why_view_init(YkWhyView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
