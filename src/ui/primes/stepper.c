#include "ui/primes/stepper.h"

#include "base/language.h"

/* Playing takes about this long in all, within a pace that a class can follow. */
enum { PLAY_MILLISECONDS = 30000, SLOWEST = 700, QUICKEST = 40 };

struct _YkStepper {
  GtkBox parent;
  GtkWidget *rewind, *back, *play, *step;
  YkView *view;
  YkLabValue which;
  guint64 rest, last;
  guint64 played; /* where playing has got to; any other value means that someone stepped in */
  guint timer;
};

G_DEFINE_FINAL_TYPE(YkStepper, yk_stepper, GTK_TYPE_BOX)

static guint64 value_of(YkStepper *self) {
  return yk_view_lab(self->view)->values[self->which];
}

static void show_playing(YkStepper *self) {
  const char *name = self->timer ? _("Pause") : _("Play the steps");
  gtk_button_set_icon_name(GTK_BUTTON(self->play), self->timer ? "media-playback-pause-symbolic"
                                                               : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(self->play, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
}

static void stop(YkStepper *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  show_playing(self);
}

gboolean yk_stepper_step(YkStepper *stepper, int direction) {
  const guint64 value = value_of(stepper);
  return value != (direction > 0 ? stepper->last : 0) &&
         yk_lab_set(stepper->view, stepper->which, value + (guint64)direction);
}

/* A whole run is one step of the history. */
static gboolean on_tick(gpointer data) {
  YkStepper *self = data;
  self->played++;
  yk_view_amend(self->view, yk_lab_with_value(yk_view_page(self->view), self->which, self->played),
                NULL);
  if (self->played == self->rest || self->played >= self->last)
    stop(self);
  return G_SOURCE_CONTINUE;
}

static void on_play(YkStepper *self) {
  if (self->timer) {
    stop(self);
    return;
  }
  const guint64 steps = (value_of(self) < self->rest ? self->rest : self->last);
  if (!yk_stepper_step(self, +1) || value_of(self) == steps)
    return;
  self->played = value_of(self);
  self->timer =
      g_timeout_add((guint)CLAMP(PLAY_MILLISECONDS / steps, QUICKEST, SLOWEST), on_tick, self);
  show_playing(self);
}

static void on_rewind(YkStepper *self) {
  yk_lab_set(self->view, self->which, 0);
}

static void on_back(YkStepper *self) {
  yk_stepper_step(self, -1);
}

static void on_step(YkStepper *self) {
  yk_stepper_step(self, +1);
}

void yk_stepper_show(YkStepper *stepper, YkView *view, YkLabValue which, guint64 rest,
                     guint64 last) {
  stepper->view = view;
  stepper->which = which;
  stepper->rest = rest;
  stepper->last = last;
  const guint64 value = value_of(stepper);
  if (value != stepper->played)
    stop(stepper);
  gtk_widget_set_sensitive(stepper->rewind, value > 0);
  gtk_widget_set_sensitive(stepper->back, value > 0);
  gtk_widget_set_sensitive(stepper->play, value < last);
  gtk_widget_set_sensitive(stepper->step, value < last);
}

static void unmap(GtkWidget *widget) {
  stop(YK_STEPPER(widget));
  GTK_WIDGET_CLASS(yk_stepper_parent_class)->unmap(widget);
}

static void yk_stepper_class_init(YkStepperClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->unmap = unmap;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/primes/stepper.ui");
  gtk_widget_class_bind_template_child(widget_class, YkStepper, rewind);
  gtk_widget_class_bind_template_child(widget_class, YkStepper, back);
  gtk_widget_class_bind_template_child(widget_class, YkStepper, play);
  gtk_widget_class_bind_template_child(widget_class, YkStepper, step);
  gtk_widget_class_bind_template_callback(widget_class, on_rewind);
  gtk_widget_class_bind_template_callback(widget_class, on_back);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
  gtk_widget_class_bind_template_callback(widget_class, on_step);
}

static void yk_stepper_init(YkStepper *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  show_playing(self);
}
