/* The plan with the fewest weighings, from the start or from where the game stands. */
#include "ui/balance/views.h"

struct _YkBalancePlan {
  YkTreeView parent;
  GtkLabel *heading;
  GtkCheckButton *from_here;
};

G_DEFINE_FINAL_TYPE(YkBalancePlan, yk_balance_plan, YK_TYPE_TREE_VIEW)

static YkNotebook start_of(YkView *view) {
  const YkBalancePuzzle *puzzle = yk_balance_puzzle(yk_view_page(view));
  return gtk_check_button_get_active(YK_BALANCE_PLAN(view)->from_here) ? puzzle->notebook
                                                                       : yk_balance_start(puzzle);
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  const YkNotebook start = start_of(view);
  const guint64 tree = (guint64)start.balls << 32 | yk_notebook_cases(&start);
  return yk_balance_plan_figure_scene(state, &start, yk_tree_view_flipped(view, tree), room);
}

/* A plan from where the game stands may have fewer levels than the figure's. */
static gboolean can_step(YkView *view, int direction) {
  const YkNotebook start = start_of(view);
  return direction > 0 ? yk_view_revealed(view) < yk_balance_plan_reveal_count(&start)
                       : yk_view_revealed(view) > 0;
}

static gboolean step(YkView *view, int direction) {
  const YkNotebook start = start_of(view);
  if (!can_step(view, direction))
    return FALSE;
  yk_view_reveal(view, MIN(yk_view_revealed(view), yk_balance_plan_reveal_count(&start)) +
                           (guint)direction);
  return TRUE;
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkBalancePlan *self = YK_BALANCE_PLAN(view);
  const YkNotebook start = start_of(view);
  g_autofree char *heading =
      yk_presenting() && can_step(view, +1)
          ? yk_balance_task_words(yk_balance_puzzle(page)->setup, yk_view_state(view).asked)
          : yk_balance_verdict_words(&start);
  gtk_label_set_text(self->heading, heading);
  /* Any picture but the tree has a heading of its own. */
  gtk_widget_set_visible(GTK_WIDGET(self->heading),
                         can_step(view, -1) &&
                             yk_notebook_weighings_needed(&start) != YK_UNSOLVABLE);
  gtk_widget_set_visible(GTK_WIDGET(self->from_here), yk_balance_puzzle(page)->weighings->len > 0);
}

static void yk_balance_plan_class_init(YkBalancePlanClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  YK_VIEW_CLASS(class)->can_step = can_step;
  YK_VIEW_CLASS(class)->step = step;
  g_type_ensure(YK_TYPE_BALANCE_SETUP_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/balance/plan.ui");
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlan, heading);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlan, from_here);
  gtk_widget_class_bind_template_callback(widget_class, yk_view_refresh);
  gtk_widget_class_bind_template_callback(widget_class, yk_tree_view_flip);
}

static void yk_balance_plan_init(YkBalancePlan *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
