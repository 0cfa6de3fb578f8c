/* The plan with the fewest ropes. A step on is burnt through; any other is jumped to. */
#include "ui/ropes/playhead.h"
#include "ui/ropes/views.h"

struct _YkRopesPlan {
  YkView parent;
  YkPlayhead playhead;
  guint revealed;
};

G_DEFINE_FINAL_TYPE(YkRopesPlan, yk_ropes_plan, YK_TYPE_VIEW)

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  const YkPlanSteps steps = yk_ropes_plan_steps(state);
  const YkBurnFrame frame = yk_playhead_frame(&YK_ROPES_PLAN(view)->playhead, &steps.burn);
  return yk_ropes_plan_figure_scene(state, &frame, room);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkRopesPlan *self = YK_ROPES_PLAN(view);
  const YkFigureState state = yk_view_state(view);
  const YkPlanSteps steps = yk_ropes_plan_steps(&state);
  const guint to = MAX(state.revealed, 1) - 1;
  const guint from = to > 0 && to == self->revealed && page == before ? to - 1 : to;
  self->revealed = state.revealed;
  yk_playhead_move(&self->playhead, yk_ropes_puzzle(page)->set, steps.moments[from],
                   steps.moments[to]);
}

static void on_step(YkRopesPlan *self, guint64 id) {
  yk_view_reveal(self, (guint)id);
}

static void dispose(GObject *object) {
  g_clear_object(&YK_ROPES_PLAN(object)->playhead.animation);
  G_OBJECT_CLASS(yk_ropes_plan_parent_class)->dispose(object);
}

static void yk_ropes_plan_class_init(YkRopesPlanClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  g_type_ensure(YK_TYPE_ROPES_SETUP);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/ropes/plan.ui");
  gtk_widget_class_bind_template_callback(widget_class, on_step);
}

static void yk_ropes_plan_init(YkRopesPlan *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->playhead = yk_playhead_new(self);
}
