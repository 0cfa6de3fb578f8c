/* Two to five numbers, compared by their exponents or by a division ladder. A click on a row of
 * exponents asks which of the others are its multiples. */
#include "base/language.h"
#include "ui/primes/views.h"

struct _YkCompareView {
  YkView parent;
  GtkBox *fields;
  GtkWidget *fewer, *more;
  GtkLabel *advice;
  YkField *numbers[YK_MAX_COMPARED];
  guint chosen; /* a row from 1, or 0 */
};

G_DEFINE_FINAL_TYPE(YkCompareView, yk_compare_view, YK_TYPE_VIEW)

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  if (yk_view_figure(view) != &yk_compare_figure)
    return yk_view_figure(view)->scene(state, room);
  return yk_compare_scene(room, yk_view_primes(view)->comparison, state->revealed,
                          YK_COMPARE_VIEW(view)->chosen, FALSE);
}

static void on_activated(YkCompareView *self, guint64 row) {
  self->chosen = self->chosen == row ? 0 : (guint)row;
  yk_view_refresh(self);
}

static void commit_numbers(YkCompareView *self, const YkCards *numbers) {
  yk_view_commit(self, yk_primes_with_compared(yk_view_page(self), numbers), NULL);
}

static void on_number(YkCompareView *self, const char *text, YkField *field) {
  g_autoptr(YkCards) numbers = yk_cards_copy(yk_view_primes(self)->comparison->numbers);
  for (guint i = 0; i < numbers->len; i++)
    if (field == self->numbers[i] &&
        yk_field_read_number(field, 1, G_MAXUINT64, &g_array_index(numbers, guint64, i)))
      commit_numbers(self, numbers);
}

static void on_add(YkCompareView *self) {
  g_autoptr(YkCards) numbers = yk_cards_copy(yk_view_primes(self)->comparison->numbers);
  yk_cards_add(numbers, (guint64)60 * (numbers->len - 1));
  commit_numbers(self, numbers);
  gtk_widget_grab_focus(GTK_WIDGET(self->numbers[numbers->len - 1]));
}

static void on_remove(YkCompareView *self) {
  g_autoptr(YkCards) numbers = yk_cards_copy(yk_view_primes(self)->comparison->numbers);
  commit_numbers(self, g_array_set_size(numbers, numbers->len - 1));
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkCompareView *self = YK_COMPARE_VIEW(view);
  const YkCards *numbers = yk_primes_page(page)->comparison->numbers;
  if (page != before)
    self->chosen = 0;
  for (guint i = 0; i < YK_MAX_COMPARED; i++) {
    gtk_widget_set_visible(GTK_WIDGET(self->numbers[i]), i < numbers->len);
    if (i < numbers->len)
      yk_field_show_number(self->numbers[i], yk_cards_at(numbers, i));
  }
  gtk_widget_set_sensitive(self->fewer, numbers->len > 2);
  gtk_widget_set_sensitive(self->more, numbers->len < YK_MAX_COMPARED);
  if (yk_view_figure(view) == &yk_compare_figure && !yk_presenting())
    gtk_label_set_text(self->advice, _("Click a number to see which others are its multiples."));
}

static YkField *add_field(YkCompareView *self, guint index) {
  g_autofree char *name = g_strdup_printf(_("Number %u"), index + 1);
  YkField *field = g_object_new(YK_TYPE_FIELD, "width-chars", 4, "max-width-chars", 14, NULL);
  yk_set_accessible_name(field, name);
  g_signal_connect_swapped(field, "entered", G_CALLBACK(on_number), self);
  gtk_box_append(self->fields, GTK_WIDGET(field));
  return field;
}

static void yk_compare_view_class_init(YkCompareViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/primes/compare-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkCompareView, fields);
  gtk_widget_class_bind_template_child(widget_class, YkCompareView, fewer);
  gtk_widget_class_bind_template_child(widget_class, YkCompareView, more);
  gtk_widget_class_bind_template_child(widget_class, YkCompareView, advice);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_remove);
  gtk_widget_class_bind_template_callback(widget_class, on_add);
}

static void yk_compare_view_init(YkCompareView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < YK_MAX_COMPARED; i++)
    self->numbers[i] = add_field(self, i);
}
