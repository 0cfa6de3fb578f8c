/* The winning strategy from the starting pile, as a tree that opens branch by branch. */
#include "base/language.h"
#include "ui/nim/views.h"

/* The smallest window holds OPENING_LEAVES rows at full size, and FITTED_LEAVES readably. */
enum { OPENING_LEAVES = 7, FITTED_LEAVES = 11, OPENING_DEPTH = 4 };

struct _YkNimPlanView {
  YkView parent;
  YkCanvas *canvas;
  GtkLabel *heading;
  YkField *pile;
  GtkWidget *fewer, *more;
  guint depth;
  YkNimFolds *folds;
  YkNimPlan *plan;
};

G_DEFINE_FINAL_TYPE(YkNimPlanView, yk_nim_plan_view, YK_TYPE_VIEW)

static YkScene *compose(gpointer data, YkRect room) {
  YkNimPlanView *self = data;
  return self->plan ? yk_nim_plan_scene(self->plan) : NULL;
}

static void replan(YkNimPlanView *self) {
  g_clear_pointer(&self->plan, yk_nim_plan_free);
  self->plan = yk_nim_plan_new(yk_nim_position(yk_nim_view_game(self), 0), self->folds);
  gtk_widget_set_sensitive(self->fewer, self->depth > 0);
  gtk_widget_set_sensitive(self->more, !self->plan->whole && !self->plan->full);
}

static void open_to(YkNimPlanView *self, guint depth) {
  g_clear_pointer(&self->folds, yk_nim_folds_free);
  self->folds = yk_nim_folds_new(depth);
  self->depth = depth;
  replan(self);
}

static gboolean step(YkView *view, int direction) {
  YkNimPlanView *self = YK_NIM_PLAN_VIEW(view);
  if (!gtk_widget_get_sensitive(direction > 0 ? self->more : self->fewer))
    return FALSE;
  open_to(self, self->depth + (guint)direction);
  yk_canvas_refresh(self->canvas, YK_REFRESH_FIT);
  return TRUE;
}

static void on_fewer(YkView *view) {
  step(view, -1);
}

static void on_more(YkView *view) {
  step(view, +1);
}

static void reveal_branches(YkNimPlanView *self, guint64 id) {
  for (guint i = 1; i < self->plan->nodes->len; i++) {
    const YkNimNode node = yk_nim_plan_node(self->plan, i);
    if (yk_nim_plan_node(self->plan, node.parent).id == id)
      yk_canvas_reveal(self->canvas, node.id);
  }
}

static void on_activated(YkNimPlanView *self, guint64 id) {
  yk_nim_folds_toggle(self->folds, self->plan, id);
  replan(self);
  if (self->plan->full)
    yk_notice(GTK_WIDGET(self),
              _("The tree is as large as it can be. Close a branch to open another."));
  if (self->plan->leaves > FITTED_LEAVES)
    yk_canvas_pin(self->canvas, id);
  yk_canvas_refresh(self->canvas, YK_REFRESH_STILL);
  reveal_branches(self, id);
}

static void open_readably(YkNimPlanView *self) {
  open_to(self, 1);
  while (!self->plan->whole && self->plan->leaves <= OPENING_LEAVES && self->depth < OPENING_DEPTH)
    open_to(self, self->depth + 1);
  if (self->plan->leaves > OPENING_LEAVES)
    open_to(self, self->depth - 1);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkNimPlanView *self = YK_NIM_PLAN_VIEW(view);
  const guint64 pile = yk_nim_position(yk_nim_game(page), 0).pile;
  const gboolean is_new = !before || pile != yk_nim_position(yk_nim_game(before), 0).pile;
  if (is_new)
    open_readably(self);
  g_autofree char *title = yk_nim_plan_title(self->plan);
  gtk_label_set_text(self->heading, title);
  yk_field_show_number(self->pile, pile);
  yk_canvas_refresh(self->canvas, is_new ? YK_REFRESH_FIT : YK_REFRESH_STILL);
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_NIM_PLAN_VIEW(object)->plan, yk_nim_plan_free);
  g_clear_pointer(&YK_NIM_PLAN_VIEW(object)->folds, yk_nim_folds_free);
  G_OBJECT_CLASS(yk_nim_plan_view_parent_class)->finalize(object);
}

static void yk_nim_plan_view_class_init(YkNimPlanViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/nim/plan.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNimPlanView, heading);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlanView, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlanView, pile);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlanView, fewer);
  gtk_widget_class_bind_template_child(widget_class, YkNimPlanView, more);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, yk_nim_enter_pile);
  gtk_widget_class_bind_template_callback(widget_class, on_fewer);
  gtk_widget_class_bind_template_callback(widget_class, on_more);
}

static void yk_nim_plan_view_init(YkNimPlanView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  yk_canvas_set_composer(self->canvas, compose, self);
}
