#include "model/balance/puzzle.h"
#include "ui/balance/views.h"
#include "ui/widgets/field.h"

struct _YkBalanceSetupBar {
  YkView parent;
  YkField *balls, *goal;
  GtkCheckButton *unknown, *adversary;
};

G_DEFINE_FINAL_TYPE(YkBalanceSetupBar, yk_balance_setup_bar, YK_TYPE_VIEW)

static YkBalanceSetup setup_of(YkBalanceSetupBar *self) {
  return yk_balance_puzzle(yk_view_page(self))->setup;
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkBalanceSetupBar *self = YK_BALANCE_SETUP_BAR(view);
  const YkBalanceSetup setup = setup_of(self);
  yk_field_show_number(self->balls, setup.balls);
  if (setup.goal)
    yk_field_show_number(self->goal, setup.goal);
  else
    yk_field_show(self->goal, "");
  gtk_check_button_set_active(self->unknown, setup.unknown);
  gtk_check_button_set_active(self->adversary, setup.adversary);
}

/* Another puzzle drops the goal: the old one might be out of reach, and the new one is an answer.
 */
static void change(YkBalanceSetupBar *self, YkBalanceSetup setup) {
  g_autoptr(GError) error = NULL;
  if (setup.balls != setup_of(self).balls || setup.unknown != setup_of(self).unknown)
    setup.goal = 0;
  yk_view_commit(self, yk_balance_with_setup(yk_view_page(self), setup, &error), &error);
}

static void on_balls(YkBalanceSetupBar *self) {
  YkBalanceSetup setup = setup_of(self);
  guint64 balls = 0;
  if (!yk_field_read_number(self->balls, 1, YK_MAX_BALLS, &balls))
    return;
  setup.balls = (guint)balls;
  change(self, setup);
}

static void on_goal(YkBalanceSetupBar *self) {
  YkBalanceSetup setup = setup_of(self);
  guint64 goal = 0;
  if (!yk_field_is_blank(self->goal) &&
      !yk_field_read_number(self->goal, 1, YK_MAX_WEIGHINGS, &goal))
    return;
  setup.goal = (guint)goal;
  change(self, setup);
}

static void on_toggled(YkBalanceSetupBar *self, GtkCheckButton *button) {
  YkBalanceSetup setup = setup_of(self);
  gboolean *value = button == self->unknown ? &setup.unknown : &setup.adversary;
  if (*value == gtk_check_button_get_active(button))
    return;
  *value = !*value;
  change(self, setup);
}

static void yk_balance_setup_bar_class_init(YkBalanceSetupBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/balance/setup-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, YkBalanceSetupBar, balls);
  gtk_widget_class_bind_template_child(widget_class, YkBalanceSetupBar, goal);
  gtk_widget_class_bind_template_child(widget_class, YkBalanceSetupBar, unknown);
  gtk_widget_class_bind_template_child(widget_class, YkBalanceSetupBar, adversary);
  gtk_widget_class_bind_template_callback(widget_class, on_balls);
  gtk_widget_class_bind_template_callback(widget_class, on_goal);
  gtk_widget_class_bind_template_callback(widget_class, on_toggled);
}

static void yk_balance_setup_bar_init(YkBalanceSetupBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
