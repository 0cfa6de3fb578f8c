#include "base/language.h"
#include "ui/primes/views.h"

struct _YkSieveView {
  YkNumberView parent;
  GtkCheckButton *odd_only;
};

G_DEFINE_FINAL_TYPE(YkSieveView, yk_sieve_view, YK_TYPE_NUMBER_VIEW)

static void activate(YkView *view, guint64 number) {
  yk_view_reveal(view, yk_view_primes(view)->sieve->fates[number].step);
}

static void on_odd_only(YkSieveView *self) {
  const gboolean odd_only = gtk_check_button_get_active(self->odd_only);
  if (odd_only != yk_view_primes(self)->sieve->odd_only)
    yk_view_commit(self, yk_primes_with_odd_only(yk_view_page(self), odd_only), NULL);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YK_VIEW_CLASS(yk_sieve_view_parent_class)->show_page(view, page, before);
  gtk_check_button_set_active(YK_SIEVE_VIEW(view)->odd_only, yk_primes_page(page)->sieve->odd_only);
}

static void yk_sieve_view_class_init(YkSieveViewClass *class) {
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->play_interval = 700;
  YK_NUMBER_VIEW_CLASS(class)->value = YK_PRIMES_CHART;
  YK_NUMBER_VIEW_CLASS(class)->advice = N_("Click a number to jump to it.");
  YK_NUMBER_VIEW_CLASS(class)->activate = activate;
}

static void yk_sieve_view_init(YkSieveView *self) {
  self->odd_only = yk_number_view_add_setup(self, gtk_check_button_new_with_label(_("Odd only")));
  g_signal_connect_swapped(self->odd_only, "toggled", G_CALLBACK(on_odd_only), self);
  yk_number_view_add_tool(
      self, g_object_new(GTK_TYPE_BUTTON, "label", _("Skip Ahead"), "tooltip-text",
                         _("Cross out all the multiples of this prime at once"), "action-name",
                         "view.skip", "visible", !yk_presenting(), NULL));
}
