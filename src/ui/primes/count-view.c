/* The count of primes, and the pages of their list. */
#include "base/language.h"
#include "ui/primes/views.h"

struct _YkPrimeCountView {
  YkNumberView parent;
  YkField *first;
  GtkWidget *earlier, *later;
  guint32 skip; /* how many primes come before the page of the list */
};

G_DEFINE_FINAL_TYPE(YkPrimeCountView, yk_prime_count_view, YK_TYPE_NUMBER_VIEW)

static guint32 limit_of(const YkPage *page) {
  return (guint32)yk_primes_page(page)->values[YK_PRIMES_COUNTED];
}

static const YkPrimeCount *count_of(gpointer view) {
  return yk_view_result(view, &yk_prime_count_task, NULL, NULL);
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  return yk_count_scene(room, limit_of(state->page), count_of(view), state->revealed,
                        YK_PRIME_COUNT_VIEW(view)->skip, state->asked, FALSE);
}

static void activate(YkView *view, guint64 limit) {
  yk_view_commit(view, yk_primes_with_value(yk_view_page(view), YK_PRIMES_COUNTED, limit), NULL);
  yk_view_reveal(view, YK_REVEAL_ALL);
}

/* Past the last prime, the list shows its end. */
static void on_first(YkPrimeCountView *self) {
  const YkPrimeCount *count = count_of(self);
  const guint32 limit = limit_of(yk_view_page(self));
  guint64 first = 0;
  if (!count ||
      (!yk_field_is_blank(self->first) && !yk_field_read_number(self->first, 0, limit, &first)))
    return;
  const guint32 total = yk_prime_count_total(count);
  const guint32 skip = yk_prime_count_up_to(count, (guint32)MAX(first, 1) - 1);
  self->skip = skip < total ? skip : total - MIN(total, yk_count_page_size(limit));
  yk_view_refresh(self);
}

static void on_turn(YkPrimeCountView *self, GtkWidget *button) {
  const guint size = yk_count_page_size(limit_of(yk_view_page(self)));
  self->skip = button == self->later ? self->skip + size : self->skip - MIN(self->skip, size);
  yk_view_refresh(self);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkPrimeCountView *self = YK_PRIME_COUNT_VIEW(view);
  YK_VIEW_CLASS(yk_prime_count_view_parent_class)->show_page(view, page, before);
  if (before && limit_of(page) != limit_of(before)) {
    self->skip = 0;
    yk_field_show(self->first, "");
  }
  const YkPrimeCount *count = count_of(view);
  const gboolean listed = count && yk_view_revealed(view) == yk_view_reveal_count(view);
  gtk_widget_set_sensitive(GTK_WIDGET(self->first), listed);
  gtk_widget_set_sensitive(self->earlier, listed && self->skip > 0);
  gtk_widget_set_sensitive(self->later, listed && self->skip + yk_count_page_size(limit_of(page)) <
                                                      yk_prime_count_total(count));
}

static void yk_prime_count_view_class_init(YkPrimeCountViewClass *class) {
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  YK_NUMBER_VIEW_CLASS(class)->value = YK_PRIMES_COUNTED;
  YK_NUMBER_VIEW_CLASS(class)->advice = N_("Click a larger number to count up to it.");
  YK_NUMBER_VIEW_CLASS(class)->activate = activate;
}

static GtkWidget *add_turn_button(YkPrimeCountView *self, const char *icon, const char *name) {
  GtkWidget *button = gtk_button_new_from_icon_name(icon);
  yk_set_button_name(button, name);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_turn), self);
  return yk_number_view_add_setup(self, button);
}

static void yk_prime_count_view_init(YkPrimeCountView *self) {
  self->first = yk_number_view_add_field(self, yk_number_view_add_setup, _("List from"),
                                         G_CALLBACK(on_first));
  self->earlier = add_turn_button(self, "go-previous-symbolic", _("Earlier primes"));
  self->later = add_turn_button(self, "go-next-symbolic", _("Later primes"));
}
