/* Draws at random, one at a time or by the thousand. */
#include "model/probability/probability.h"
#include "ui/probability/views.h"

struct _YkDrawsView {
  YkView parent;
};

G_DEFINE_FINAL_TYPE(YkDrawsView, yk_draws_view, YK_TYPE_VIEW)

/* The class goes on from the draws that show, and the exact value stays as it was. */
static void draw(GtkWidget *view, const char *action, GVariant *count) {
  const YkProbability *state = yk_probability(yk_view_page(view));
  const guint revealed = yk_view_revealed(view);
  const gboolean answered = revealed == yk_view_reveal_count(view);
  const guint staged = yk_probability_draws_shown(state, revealed) - state->draws;
  g_autoptr(GError) error = NULL;
  YkPage *page = yk_probability_after_draws(yk_view_page(view),
                                            staged + (guint)g_variant_get_int32(count), &error);
  if (yk_view_commit(view, page, &error))
    yk_view_reveal(view, answered ? 1 : 0);
}

/* The next seed, so that the class sees other draws. */
static void on_again(YkDrawsView *view) {
  const YkPage *page = yk_view_page(view);
  g_autoptr(GError) error = NULL;
  yk_view_commit(view, yk_probability_with_seed(page, yk_probability(page)->seed + 1, &error),
                 &error);
}

static void yk_draws_view_class_init(YkDrawsViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(yk_question_bar_get_type());
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/probability/draws-view.ui");
  gtk_widget_class_bind_template_callback(widget_class, on_again);
  gtk_widget_class_install_action(widget_class, "draws.add", "i", draw);
}

static void yk_draws_view_init(YkDrawsView *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
}
