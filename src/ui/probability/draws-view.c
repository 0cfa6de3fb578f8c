/* Draws at random, one at a time or by the thousand. */
#include "draw/probability/scenes.h"
#include "ui/canvas/canvas.h"
#include "ui/probability/views.h"
#include "ui/widgets/field.h"

struct _YkDrawsView {
  YkView parent;
  GtkToggleButton *answers;
  YkField *seed;
  YkCanvas *canvas;
};

G_DEFINE_FINAL_TYPE(YkDrawsView, yk_draws_view, YK_TYPE_VIEW)

static YkScene *compose(gpointer data, YkRect room) {
  YkDrawsView *view = data;
  return yk_draws_scene(yk_probability(yk_view_page(view)),
                        gtk_toggle_button_get_active(view->answers));
}

static void draw(GtkWidget *view, const char *action, GVariant *count) {
  g_autoptr(GError) error = NULL;
  YkPage *page =
      yk_probability_after_draws(yk_view_page(view), (guint)g_variant_get_int32(count), &error);
  yk_view_commit(view, page, &error);
}

static void set_seed(YkDrawsView *view, guint32 seed) {
  g_autoptr(GError) error = NULL;
  yk_view_commit(view, yk_probability_with_seed(yk_view_page(view), seed, &error), &error);
}

/* The next seed, so that the class sees other draws and the teacher can still get these back. */
static void on_again(YkDrawsView *view) {
  set_seed(view, yk_probability(yk_view_page(view))->seed + 1);
}

static void on_seed_entered(YkDrawsView *view) {
  guint64 seed = 0;
  if (yk_field_read_number(view->seed, 0, G_MAXUINT32, &seed))
    set_seed(view, (guint32)seed);
}

static void on_answers(YkDrawsView *view) {
  yk_canvas_refresh(view->canvas, YK_REFRESH_STILL);
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkDrawsView *view = YK_DRAWS_VIEW(base);
  yk_field_show_number(view->seed, yk_probability(page)->seed);
  yk_canvas_refresh(view->canvas, YK_REFRESH_GLIDE);
}

/* A clicker draws 1, then up to 10, 100, 1,000 and 10,000, and then shows the exact value. */
static gboolean step(YkView *base, int direction) {
  YkDrawsView *view = YK_DRAWS_VIEW(base);
  guint done = yk_probability(yk_view_page(view))->draws, goal = 1;
  if (direction < 0)
    return yk_probability_step_answers(view->answers, direction) ||
           yk_view_step_history(base, direction);
  while (goal <= done)
    goal *= 10;
  if (goal > 10000)
    return yk_probability_step_answers(view->answers, direction);
  return gtk_widget_activate_action(GTK_WIDGET(view), "draws.add", "i", (int)(goal - done));
}

static void yk_draws_view_class_init(YkDrawsViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  g_type_ensure(yk_question_bar_get_type());
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/probability/draws-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkDrawsView, answers);
  gtk_widget_class_bind_template_child(widget_class, YkDrawsView, seed);
  gtk_widget_class_bind_template_child(widget_class, YkDrawsView, canvas);
  gtk_widget_class_bind_template_callback(widget_class, on_again);
  gtk_widget_class_bind_template_callback(widget_class, on_seed_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_answers);
  gtk_widget_class_install_action(widget_class, "draws.add", "i", draw);
}

static void yk_draws_view_init(YkDrawsView *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
  yk_canvas_set_composer(view->canvas, compose, view);
}
