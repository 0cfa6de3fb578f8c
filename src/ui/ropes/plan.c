#include "draw/ropes/scenes.h"
#include "draw/ropes/words.h"
#include "ui/ropes/playhead.h"
#include "ui/ropes/search.h"
#include "ui/ropes/views.h"

struct _YkRopesPlan {
  YkView parent;
  YkCanvas *canvas;
  YkJobBar *job_bar;
  GtkWidget *advice, *back, *next, *again;
  YkRopesSearch search;
  YkPlayhead playhead;
  YkRopePlan *plan; /* NULL until it is known */
  YkFire fire;      /* at the end of the plan */
  YkTicks moments[YK_MAX_ROPES + 1];
  guint steps, step;
};

G_DEFINE_FINAL_TYPE(YkRopesPlan, yk_ropes_plan, YK_TYPE_VIEW)

static YkScene *compose(gpointer data, YkRect room) {
  YkRopesPlan *self = data;
  if (!self->plan)
    return yk_ropes_search_scene(&self->search, room);
  const YkRopePuzzle *puzzle = yk_ropes_puzzle(self->search.asked);
  if (self->steps > 0) {
    const YkFireFrame frame = yk_playhead_frame(&self->playhead, &self->fire);
    return yk_ropes_plan_scene(puzzle, self->plan, &frame, room);
  }
  g_autofree char *verdict = yk_ropes_verdict_words(self->plan, puzzle->kit, puzzle->target);
  return yk_ropes_notice_scene(puzzle->kit, verdict, room);
}

/* A step on is burnt through; any other is jumped to. */
static void go_to(YkRopesPlan *self, guint step) {
  const guint from = step > self->step ? step - 1 : step;
  self->step = step;
  gtk_widget_set_child_visible(self->advice, self->steps > 0);
  gtk_widget_set_sensitive(self->back, step > 0);
  gtk_widget_set_sensitive(self->next, step + 1 < self->steps);
  gtk_widget_set_visible(self->again, self->search.failure != NULL);
  yk_playhead_move(&self->playhead, yk_ropes_puzzle(self->search.asked)->kit, self->moments[from],
                   self->moments[step]);
}

static gpointer find_plan(gconstpointer page, const YkBudget *budget, GError **error) {
  const YkRopePuzzle *puzzle = yk_ropes_puzzle(page);
  YkRopePlan plan;
  if (!yk_rope_plan_find(puzzle->kit, puzzle->target, budget, &plan, error))
    return NULL;
  return g_memdup2(&plan, sizeof plan);
}

static void take_plan(gpointer owner, gpointer plan, const GError *error) {
  YkRopesPlan *self = owner;
  self->plan = plan;
  if (!plan) {
    self->search.failure = g_strdup(error->message);
  } else if (self->plan->verdict == YK_ROPES_POSSIBLE) {
    self->fire =
        yk_rope_plan_replay(plan, yk_ropes_puzzle(self->search.asked)->kit, self->plan->move_count);
    self->steps = yk_fire_moments(&self->fire, self->moments);
  }
  go_to(self, 0);
}

static void search(YkRopesPlan *self) {
  static const YkJobKind planning = {find_plan, take_plan, (GDestroyNotify)yk_page_unref, g_free};
  self->steps = 0;
  g_clear_pointer(&self->plan, g_free);
  yk_ropes_search_start(&self->search, &planning);
  go_to(self, 0);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  if (!yk_ropes_search_is_current(&YK_ROPES_PLAN(view)->search))
    search(YK_ROPES_PLAN(view));
}

/* An edit and its undo can end the search while the tab is hidden, and leave the page as it was. */
static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(yk_ropes_plan_parent_class)->map(widget);
  if (!yk_ropes_search_is_current(&YK_ROPES_PLAN(widget)->search))
    search(YK_ROPES_PLAN(widget));
}

static gboolean step(YkView *view, int direction) {
  YkRopesPlan *self = YK_ROPES_PLAN(view);
  const int to = (int)self->step + direction;
  if (to < 0 || to >= (int)self->steps)
    return FALSE;
  go_to(self, (guint)to);
  return TRUE;
}

static void on_turn(YkRopesPlan *self, GtkWidget *button) {
  step(YK_VIEW(self), button == self->next ? +1 : -1);
}

static void on_step(YkRopesPlan *self, guint64 id) {
  go_to(self, (guint)id - 1);
}

static void dispose(GObject *object) {
  YkRopesPlan *self = YK_ROPES_PLAN(object);
  yk_playhead_clear(&self->playhead);
  G_OBJECT_CLASS(yk_ropes_plan_parent_class)->dispose(object);
  yk_ropes_search_clear(&self->search);
  g_clear_pointer(&self->plan, g_free);
}

static void yk_ropes_plan_class_init(YkRopesPlanClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  widget_class->map = map;
  g_type_ensure(YK_TYPE_ROPES_SETUP);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/ropes/plan.ui");
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlan, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlan, advice);
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlan, job_bar);
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlan, back);
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlan, next);
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlan, again);
  gtk_widget_class_bind_template_callback(widget_class, search);
  gtk_widget_class_bind_template_callback(widget_class, on_turn);
  gtk_widget_class_bind_template_callback(widget_class, on_step);
}

static void yk_ropes_plan_init(YkRopesPlan *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  yk_ropes_search_init(&self->search, YK_VIEW(self), self->job_bar, TRUE);
  yk_playhead_init(&self->playhead, self->canvas);
  yk_canvas_set_composer(self->canvas, compose, self);
}
