/* The Formulas and Independence views: panels of working, uncovered one by one or all at once. */
#include "draw/probability/scenes.h"
#include "draw/probability/venn-art.h"
#include "ui/canvas/canvas.h"
#include "ui/probability/views.h"

G_DECLARE_DERIVABLE_TYPE(YkWorkingView, yk_working_view, YK, WORKING_VIEW, YkView)

struct _YkWorkingViewClass {
  YkViewClass parent_class;
  YkScene *(*scene)(const YkProbability *state, guint revealed);
  guint kinds; /* a bit for each YkWorkingKind that it shows */
};

typedef struct {
  GtkLabel *events;
  GtkToggleButton *answers;
  YkCanvas *canvas;
  guint revealed;
} YkWorkingViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(YkWorkingView, yk_working_view, YK_TYPE_VIEW)

static YkScene *compose(gpointer view, YkRect room) {
  YkWorkingViewPrivate *self = yk_working_view_get_instance_private(view);
  return YK_WORKING_VIEW_GET_CLASS(view)->scene(yk_probability(yk_view_page(view)), self->revealed);
}

static void reveal(YkWorkingView *view, guint revealed) {
  YkWorkingViewPrivate *self = yk_working_view_get_instance_private(view);
  self->revealed = revealed;
  gtk_toggle_button_set_active(self->answers, revealed == YK_WORKING_VIEW_GET_CLASS(view)->kinds);
  yk_canvas_refresh(self->canvas, YK_REFRESH_STILL);
}

static void on_answers(YkWorkingView *view, GtkToggleButton *answers) {
  reveal(view, gtk_toggle_button_get_active(answers) ? YK_WORKING_VIEW_GET_CLASS(view)->kinds : 0);
}

static void on_cover(YkWorkingView *view, guint64 id) {
  YkWorkingViewPrivate *self = yk_working_view_get_instance_private(view);
  reveal(view, self->revealed | 1U << YK_PROBABILITY_ID_VALUE(id));
}

static gboolean step(YkView *base, int direction) {
  YkWorkingView *view = YK_WORKING_VIEW(base);
  YkWorkingViewPrivate *self = yk_working_view_get_instance_private(view);
  guint covered = YK_WORKING_VIEW_GET_CLASS(view)->kinds & ~self->revealed;
  for (YkWorkingKind i = 0; i < YK_WORKINGS; i++) {
    guint panel = 1U << (direction > 0 ? i : YK_WORKINGS - 1 - i);
    if (panel & (direction > 0 ? covered : self->revealed)) {
      reveal(view, self->revealed ^ panel);
      return TRUE;
    }
  }
  return FALSE;
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkWorkingViewPrivate *self = yk_working_view_get_instance_private(YK_WORKING_VIEW(base));
  g_autofree char *text = yk_experiment_caption(yk_probability(page)->experiment);
  gtk_label_set_text(self->events, text);
  yk_canvas_refresh(self->canvas, YK_REFRESH_STILL);
}

static void yk_working_view_class_init(YkWorkingViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/probability/working-view.ui");
  gtk_widget_class_bind_template_child_private(widget_class, YkWorkingView, events);
  gtk_widget_class_bind_template_child_private(widget_class, YkWorkingView, answers);
  gtk_widget_class_bind_template_child_private(widget_class, YkWorkingView, canvas);
  gtk_widget_class_bind_template_callback(widget_class, on_answers);
  gtk_widget_class_bind_template_callback(widget_class, on_cover);
}

static void yk_working_view_init(YkWorkingView *view) {
  YkWorkingViewPrivate *self = yk_working_view_get_instance_private(view);
  gtk_widget_init_template(GTK_WIDGET(view));
  yk_canvas_set_composer(self->canvas, compose, view);
}

typedef YkWorkingView YkFormulasView, YkIndependenceView;
typedef YkWorkingViewClass YkFormulasViewClass, YkIndependenceViewClass;
G_DEFINE_FINAL_TYPE(YkFormulasView, yk_formulas_view, yk_working_view_get_type())
G_DEFINE_FINAL_TYPE(YkIndependenceView, yk_independence_view, yk_working_view_get_type())

static void yk_formulas_view_class_init(YkFormulasViewClass *class) {
  class->scene = yk_formulas_scene;
  class->kinds = (1U << YK_WORKING_INDEPENDENT) - 1;
}

static void yk_independence_view_class_init(YkIndependenceViewClass *class) {
  class->scene = yk_independence_scene;
  class->kinds = 1U << YK_WORKING_INDEPENDENT | 1U << YK_WORKING_EXCLUSIVE;
}

static void yk_formulas_view_init(YkFormulasView *view) {
}

static void yk_independence_view_init(YkIndependenceView *view) {
}
