/* The winning strategy from the starting pile, as a tree that opens branch by branch. */
#include "ui/nim/views.h"

struct _YkNimPlanView {
  YkTreeView parent;
  GtkLabel *heading;
  YkField *pile;
};

G_DEFINE_FINAL_TYPE(YkNimPlanView, yk_nim_plan_view, YK_TYPE_TREE_VIEW)

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  const guint64 pile = yk_nim_position(yk_nim_game(state->page), 0).pile;
  return yk_nim_plan_figure_scene(state, yk_tree_view_flipped(view, pile));
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkNimPlanView *self = YK_NIM_PLAN_VIEW(view);
  const YkNimPosition start = yk_nim_position(yk_nim_game(page), 0);
  const YkFigureState state = yk_view_state(view);
  g_autofree char *heading = yk_nim_plan_words(start, state.revealed > 0, state.asked);
  gtk_label_set_text(self->heading, heading);
  yk_field_show_number(self->pile, start.pile);
}

static void yk_nim_plan_view_class_init(YkNimPlanViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/nim/plan.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNimPlanView, heading);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlanView, pile);
  gtk_widget_class_bind_template_callback(widget_class, yk_tree_view_flip);
  gtk_widget_class_bind_template_callback(widget_class, yk_nim_enter_pile);
}

static void yk_nim_plan_view_init(YkNimPlanView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
