/* A factor tree that the class grows, and the way from its number to a game of Tax Collector. */
#include "base/language.h"
#include "ui/primes/views.h"

struct _YkPrimesFactors {
  YkView parent;
  YkCanvas *canvas;
  YkField *number;
  GtkWidget *next, *finish, *restart;
};

G_DEFINE_FINAL_TYPE(YkPrimesFactors, yk_primes_factors, YK_TYPE_VIEW)

static YkScene *compose(gpointer self, YkRect room) {
  return yk_factor_scene(room, yk_view_lab(self)->tree);
}

/* Takes `tree`, which is NULL for the root alone. */
static gboolean commit_tree(gpointer self, YkFactorTree *tree) {
  g_autoptr(YkFactorTree) taken = tree;
  return yk_view_commit(self, yk_lab_with_tree(yk_view_page(self), taken), NULL);
}

static void on_activated(YkPrimesFactors *self, guint64 id) {
  const YkFactorTree *tree = yk_view_lab(self)->tree;
  for (guint i = 0; i < tree->len; i++) {
    if (yk_branch_id(tree, i) != id)
      continue;
    const guint64 split = yk_factor_tree_next_split(tree, i);
    if (split == yk_factor_tree_at(tree, i).split)
      yk_notice(GTK_WIDGET(self), _("This number splits in only one way."));
    else
      commit_tree(self, yk_factor_tree_split(tree, i, split));
    return;
  }
}

static gboolean step(YkView *view, int direction) {
  const YkFactorTree *tree = yk_view_lab(view)->tree;
  const guint index =
      direction > 0 ? yk_factor_tree_next_leaf(tree) : yk_factor_tree_last_fork(tree);
  if (index == YK_NO_BRANCH)
    return FALSE;
  const guint64 split = direction > 0 ? yk_factor_tree_next_split(tree, index) : 0;
  return commit_tree(view, yk_factor_tree_split(tree, index, split));
}

static void split_next(YkView *view) {
  step(view, +1);
}

static void on_finish(YkPrimesFactors *self) {
  commit_tree(self, yk_factor_tree_finish(yk_view_lab(self)->tree));
}

static void on_restart(YkPrimesFactors *self) {
  commit_tree(self, NULL);
}

static void on_number(YkPrimesFactors *self) {
  yk_lab_enter(self, self->number, YK_LAB_FACTORED);
}

static void on_send(YkPrimesFactors *self) {
  g_autoptr(GError) error = NULL;
  g_autofree char *board = yk_lab_divisor_board(yk_view_lab(self)->values[YK_LAB_FACTORED], &error);
  if (board)
    yk_view_send(self, "tax", board);
  else
    yk_notice(GTK_WIDGET(self), error->message);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkPrimesFactors *self = YK_PRIMES_FACTORS(view);
  const YkLab *lab = yk_lab(page);
  const gboolean unfinished = yk_factor_tree_next_leaf(lab->tree) != YK_NO_BRANCH;
  yk_field_show_number(self->number, lab->values[YK_LAB_FACTORED]);
  gtk_widget_set_sensitive(self->next, unfinished);
  gtk_widget_set_sensitive(self->finish, unfinished);
  gtk_widget_set_sensitive(self->restart, lab->tree->len > 1);
  yk_canvas_refresh(self->canvas, lab->tree->len > 1 ? YK_REFRESH_STILL : YK_REFRESH_FIT);
}

static void yk_primes_factors_class_init(YkPrimesFactorsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/primes/factors.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPrimesFactors, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesFactors, number);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesFactors, next);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesFactors, finish);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesFactors, restart);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_number);
  gtk_widget_class_bind_template_callback(widget_class, split_next);
  gtk_widget_class_bind_template_callback(widget_class, on_finish);
  gtk_widget_class_bind_template_callback(widget_class, on_restart);
  gtk_widget_class_bind_template_callback(widget_class, on_send);
}

static void yk_primes_factors_init(YkPrimesFactors *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  yk_canvas_set_composer(self->canvas, compose, self);
}
