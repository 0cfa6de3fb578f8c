#include "draw/tax/explain/buttons.h"
#include "figure/tax/figures.h"
#include "ui/tax/explain/tally-field.h"
#include "ui/tax/explain/views.h"

struct _YkVoteView {
  YkView parent;
  YkTallyField *hands;
};

G_DEFINE_FINAL_TYPE(YkVoteView, yk_vote_view, YK_TYPE_VIEW)

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  yk_tally_field_show(YK_VOTE_VIEW(view)->hands, YK_TALLY_VOTES, TRUE);
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  return yk_vote_figure_scene(state, room, yk_tally_field_card(YK_VOTE_VIEW(view)->hands));
}

static void on_activated(YkVoteView *self, guint64 id) {
  yk_tally_field_choose(self->hands, yk_button_subject(id), FALSE);
  yk_tally_field_count(self->hands, +1);
}

static void on_fewer(YkVoteView *self) {
  yk_tally_field_count(self->hands, -1);
}

static void yk_vote_view_class_init(YkVoteViewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  g_type_ensure(YK_TYPE_TALLY_FIELD);
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/explain/vote-view.ui");
  gtk_widget_class_bind_template_child(widget, YkVoteView, hands);
  gtk_widget_class_bind_template_callback(widget, on_activated);
  gtk_widget_class_bind_template_callback(widget, on_fewer);
}

static void yk_vote_view_init(YkVoteView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
