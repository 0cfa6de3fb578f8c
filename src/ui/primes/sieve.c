/* The sieve of Eratosthenes. The buttons go number by number, and the clicker stage by stage. */
#include "ui/primes/stepper.h"

struct _YkPrimesSieve {
  YkView parent;
  YkCanvas *canvas;
  YkField *limit;
  GtkCheckButton *odd_only;
  YkStepper *stepper;
  GtkWidget *skip;
};

G_DEFINE_FINAL_TYPE(YkPrimesSieve, yk_primes_sieve, YK_TYPE_VIEW)

static YkScene *compose(gpointer self, YkRect room) {
  const YkLab *lab = yk_view_lab(self);
  return yk_sieve_scene(room, lab->sieve, (guint)lab->values[YK_LAB_STEP]);
}

static void on_activated(YkPrimesSieve *self, guint64 number) {
  yk_lab_set(self, YK_LAB_STEP, yk_view_lab(self)->sieve->fates[number].step);
}

static gboolean step(YkView *view, int direction) {
  const YkLab *lab = yk_view_lab(view);
  const guint now = (guint)lab->values[YK_LAB_STEP];
  return yk_lab_set(view, YK_LAB_STEP,
                    direction > 0 ? yk_sieve_next_stage(lab->sieve, now)
                                  : yk_sieve_previous_stage(lab->sieve, now));
}

static void on_skip(YkView *view) {
  step(view, +1);
}

static void on_limit(YkPrimesSieve *self) {
  yk_lab_enter(self, self->limit, YK_LAB_CHART);
}

static void on_odd_only(YkPrimesSieve *self) {
  const gboolean odd_only = gtk_check_button_get_active(self->odd_only);
  if (odd_only != yk_view_lab(self)->sieve->odd_only)
    yk_view_commit(self, yk_lab_with_odd_only(yk_view_page(self), odd_only), NULL);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkPrimesSieve *self = YK_PRIMES_SIEVE(view);
  const YkSieve *sieve = yk_lab(page)->sieve;
  const guint last = yk_sieve_last_step(sieve);
  if (!before || yk_lab(before)->sieve->limit != sieve->limit)
    yk_field_show_number(self->limit, sieve->limit);
  gtk_check_button_set_active(self->odd_only, sieve->odd_only);
  yk_stepper_show(self->stepper, view, YK_LAB_STEP, last, last);
  gtk_widget_set_sensitive(self->skip, yk_lab(page)->values[YK_LAB_STEP] < last);
  yk_canvas_refresh(self->canvas, YK_REFRESH_GLIDE);
}

static void yk_primes_sieve_class_init(YkPrimesSieveClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(yk_stepper_get_type());
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/primes/sieve.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPrimesSieve, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesSieve, limit);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesSieve, odd_only);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesSieve, stepper);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesSieve, skip);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_limit);
  gtk_widget_class_bind_template_callback(widget_class, on_odd_only);
  gtk_widget_class_bind_template_callback(widget_class, on_skip);
}

static void yk_primes_sieve_init(YkPrimesSieve *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  yk_canvas_set_composer(self->canvas, compose, self);
}
