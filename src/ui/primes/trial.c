/* Trial division, one divisor at a time. */
#include "ui/primes/stepper.h"

struct _YkPrimesTrial {
  YkView parent;
  YkCanvas *canvas;
  YkField *number;
  YkStepper *stepper;
  GtkWidget *root, *end;
};

G_DEFINE_FINAL_TYPE(YkPrimesTrial, yk_primes_trial, YK_TYPE_VIEW)

static YkScene *compose(gpointer self, YkRect room) {
  const YkLab *lab = yk_view_lab(self);
  return yk_trial_scene(room, &lab->trial, lab->values[YK_LAB_DIVISIONS]);
}

/* Neither way goes on past a divisor. */
static void on_activated(YkPrimesTrial *self, guint64 divisor) {
  yk_lab_set(self, YK_LAB_DIVISIONS, MIN(divisor - 1, yk_view_lab(self)->trial.long_way));
}

static void on_root(YkPrimesTrial *self) {
  yk_lab_set(self, YK_LAB_DIVISIONS, yk_view_lab(self)->trial.short_way);
}

static void on_end(YkPrimesTrial *self) {
  yk_lab_set(self, YK_LAB_DIVISIONS, yk_view_lab(self)->trial.long_way);
}

static void on_number(YkPrimesTrial *self) {
  yk_lab_enter(self, self->number, YK_LAB_TRIED);
}

/* The clicker takes all the needless divisions past √n as one step. */
static gboolean step(YkView *view, int direction) {
  const YkTrial trial = yk_view_lab(view)->trial;
  const guint64 done = yk_view_lab(view)->values[YK_LAB_DIVISIONS];
  if (direction > 0 ? done >= trial.short_way : done > trial.short_way)
    return yk_lab_set(view, YK_LAB_DIVISIONS, direction > 0 ? trial.long_way : trial.short_way);
  return yk_stepper_step(YK_PRIMES_TRIAL(view)->stepper, direction);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkPrimesTrial *self = YK_PRIMES_TRIAL(view);
  const YkTrial trial = yk_lab(page)->trial;
  const guint64 done = yk_lab(page)->values[YK_LAB_DIVISIONS];
  if (!before || yk_lab(before)->trial.number != trial.number)
    yk_field_show_number(self->number, trial.number);
  yk_stepper_show(self->stepper, view, YK_LAB_DIVISIONS, trial.short_way, trial.long_way);
  gtk_widget_set_sensitive(self->root, done != trial.short_way);
  gtk_widget_set_sensitive(self->end, done != trial.long_way);
  yk_canvas_refresh(self->canvas, YK_REFRESH_STILL);
}

static void yk_primes_trial_class_init(YkPrimesTrialClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(yk_stepper_get_type());
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/primes/trial.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPrimesTrial, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesTrial, number);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesTrial, stepper);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesTrial, root);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesTrial, end);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_number);
  gtk_widget_class_bind_template_callback(widget_class, on_root);
  gtk_widget_class_bind_template_callback(widget_class, on_end);
}

static void yk_primes_trial_init(YkPrimesTrial *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  yk_canvas_set_composer(self->canvas, compose, self);
}
