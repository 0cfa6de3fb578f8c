#include "base/language.h"
#include "draw/tax/explain/why-scene.h"
#include "ui/tax/explain/slides.h"

struct _YkWhySlide {
  YkSlide parent;
  GtkWidget *steps, *back, *next, *formulas;
  GtkLabel *place;
  YkArgument *argument; /* NULL until the solver has answered */
  guint step;
};

G_DEFINE_FINAL_TYPE(YkWhySlide, yk_why_slide, YK_TYPE_SLIDE)

static guint step_count(const YkWhySlide *self) {
  return self->argument ? self->argument->steps->len : 0;
}

static void update(YkSlide *slide, gboolean new_board) {
  YkWhySlide *self = YK_WHY_SLIDE(slide);
  const YkSolution *solution = yk_slide_solution(slide);
  if (new_board)
    self->step = 0;
  if (!self->argument || self->argument->solution != solution) {
    g_clear_pointer(&self->argument, yk_argument_free);
    self->argument = solution ? yk_argument_new(solution) : NULL;
  }
  g_autofree char *place =
      g_strdup_printf(_("Step %1$u of %2$u"), self->step + 1, step_count(self));
  gtk_label_set_text(self->place, place);
  gtk_widget_set_visible(self->steps, step_count(self) > 1);
  gtk_widget_set_sensitive(self->back, self->step > 0);
  gtk_widget_set_sensitive(self->next, self->step + 1 < step_count(self));
  gtk_widget_set_visible(self->formulas, self->argument && self->argument->chains);
}

static YkScene *compose(YkSlide *slide, YkRect room) {
  YkWhySlide *self = YK_WHY_SLIDE(slide);
  if (!self->argument)
    return NULL;
  return yk_why_scene(self->argument, self->step,
                      gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->formulas)), room);
}

static gboolean step(YkView *view, int direction) {
  YkWhySlide *self = YK_WHY_SLIDE(view);
  const int wanted = (int)self->step + direction;
  if (wanted < 0 || wanted >= (int)step_count(self))
    return FALSE;
  self->step = (guint)wanted;
  yk_slide_refresh(self);
  return TRUE;
}

static void on_back(YkView *view) {
  step(view, -1);
}

static void on_next(YkView *view) {
  step(view, +1);
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_WHY_SLIDE(object)->argument, yk_argument_free);
  G_OBJECT_CLASS(yk_why_slide_parent_class)->finalize(object);
}

static void yk_why_slide_class_init(YkWhySlideClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->step = step;
  YK_SLIDE_CLASS(class)->update = update;
  YK_SLIDE_CLASS(class)->compose = compose;
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/explain/why-slide.ui");
  gtk_widget_class_bind_template_child(widget, YkWhySlide, steps);
  gtk_widget_class_bind_template_child(widget, YkWhySlide, back);
  gtk_widget_class_bind_template_child(widget, YkWhySlide, next);
  gtk_widget_class_bind_template_child(widget, YkWhySlide, formulas);
  gtk_widget_class_bind_template_child(widget, YkWhySlide, place);
  gtk_widget_class_bind_template_callback(widget, on_back);
  gtk_widget_class_bind_template_callback(widget, on_next);
  gtk_widget_class_bind_template_callback(widget, yk_slide_refresh);
}

static void yk_why_slide_init(YkWhySlide *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
