#include "base/language.h"
#include "draw/balance/plan-scene.h"
#include "draw/balance/words.h"
#include "model/balance/puzzle.h"
#include "ui/balance/views.h"
#include "ui/canvas/canvas.h"

struct _YkBalancePlan {
  YkView parent;
  YkCanvas *canvas;
  GtkLabel *verdict;
  GtkCheckButton *from_here;
  GtkWidget *fewer, *more;
  YkNotebook start;     /* what the plan is for */
  YkWeighingPlan *plan; /* NULL if there is none */
  YkPlanOpening opening;
};

G_DEFINE_FINAL_TYPE(YkBalancePlan, yk_balance_plan, YK_TYPE_VIEW)

static YkScene *compose(gpointer data, YkRect room) {
  YkBalancePlan *self = data;
  return self->plan ? yk_balance_plan_scene(self->plan, self->opening) : NULL;
}

static void open_to(YkBalancePlan *self, guint depth) {
  self->opening.depth = depth;
  g_hash_table_remove_all(self->opening.flipped);
  gtk_widget_set_sensitive(self->fewer, depth > 0);
  gtk_widget_set_sensitive(self->more, self->plan && depth < self->plan->weighings);
  yk_canvas_refresh(self->canvas, YK_REFRESH_FIT);
}

static void replan(YkBalancePlan *self) {
  g_autofree char *verdict = yk_balance_verdict_words(&self->start);
  gtk_label_set_text(self->verdict, verdict);
  yk_weighing_plan_free(self->plan);
  self->plan = yk_weighing_plan_new(&self->start);
  open_to(self, self->plan ? yk_balance_plan_first_depth(self->plan) : 0);
}

static void update(YkBalancePlan *self) {
  const YkBalancePuzzle *puzzle = yk_balance_puzzle(yk_view_page(self));
  const YkNotebook start = gtk_check_button_get_active(self->from_here)
                               ? puzzle->notebook
                               : yk_notebook_new(puzzle->setup.balls, puzzle->setup.unknown);
  gtk_widget_set_visible(GTK_WIDGET(self->from_here), puzzle->weighings->len > 0);
  if (memcmp(start.suspicion, self->start.suspicion, sizeof start.suspicion) == 0 &&
      start.balls == self->start.balls)
    return;
  self->start = start;
  replan(self);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  update(YK_BALANCE_PLAN(view));
}

static gboolean step(YkView *view, int direction) {
  YkBalancePlan *self = YK_BALANCE_PLAN(view);
  const int depth = (int)self->opening.depth + direction;
  if (!self->plan || depth < 0 || depth > (int)self->plan->weighings)
    return FALSE;
  open_to(self, (guint)depth);
  return TRUE;
}

static void on_level(YkBalancePlan *self, GtkWidget *button) {
  step(YK_VIEW(self), button == self->more ? +1 : -1);
}

static void on_weighing(YkBalancePlan *self, guint64 id) {
  if (!g_hash_table_remove(self->opening.flipped, GUINT_TO_POINTER(id)))
    g_hash_table_add(self->opening.flipped, GUINT_TO_POINTER(id));
  /* A tree too large to be fitted opens under the pointer instead. */
  if (!yk_canvas_fits(self->canvas))
    yk_canvas_pin(self->canvas, id);
  yk_canvas_refresh(self->canvas, YK_REFRESH_STILL);
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++)
    yk_canvas_reveal(self->canvas, yk_balance_plan_id_after((guint)id, tilt));
  yk_canvas_reveal(self->canvas, id);
}

static void finalize(GObject *object) {
  YkBalancePlan *self = YK_BALANCE_PLAN(object);
  g_hash_table_unref(self->opening.flipped);
  yk_weighing_plan_free(self->plan);
  G_OBJECT_CLASS(yk_balance_plan_parent_class)->finalize(object);
}

static void yk_balance_plan_class_init(YkBalancePlanClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  g_type_ensure(YK_TYPE_BALANCE_SETUP_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/balance/plan.ui");
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlan, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlan, verdict);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlan, from_here);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlan, fewer);
  gtk_widget_class_bind_template_child(widget_class, YkBalancePlan, more);
  gtk_widget_class_bind_template_callback(widget_class, update);
  gtk_widget_class_bind_template_callback(widget_class, on_level);
  gtk_widget_class_bind_template_callback(widget_class, on_weighing);
}

static void yk_balance_plan_init(YkBalancePlan *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->opening.flipped = g_hash_table_new(NULL, NULL);
  yk_canvas_set_composer(self->canvas, compose, self);
}
