/* Numbers side by side. Its answers show only when asked for, and new numbers hide them again. */
#include "base/language.h"
#include "ui/primes/views.h"

enum { ALL_ANSWERS = YK_COMPARE_DIVIDES | YK_COMPARE_GCD | YK_COMPARE_LCM };

struct _YkPrimesCompare {
  YkView parent;
  YkCanvas *canvas;
  GtkBox *fields;
  GtkWidget *fewer, *more;
  GtkToggleButton *answers;
  YkField *numbers[YK_MAX_COMPARED];
  guint shown, divisor;
};

G_DEFINE_FINAL_TYPE(YkPrimesCompare, yk_primes_compare, YK_TYPE_VIEW)

static YkScene *compose(gpointer data, YkRect room) {
  YkPrimesCompare *self = data;
  g_autoptr(YkComparison) comparison = yk_comparison_new(yk_view_lab(self)->compared);
  return yk_compare_scene(room, comparison, self->shown, self->divisor);
}

static void show_answers(YkPrimesCompare *self, guint shown) {
  self->shown = shown;
  gtk_toggle_button_set_active(self->answers, shown == ALL_ANSWERS);
  yk_canvas_refresh(self->canvas, YK_REFRESH_STILL);
}

static void on_answers(YkPrimesCompare *self) {
  show_answers(self, self->shown == ALL_ANSWERS ? 0 : ALL_ANSWERS);
}

static void on_activated(YkPrimesCompare *self, guint64 id) {
  if (id < YK_COMPARE_FIRST_ROW) {
    show_answers(self, self->shown ^ (guint)id);
    return;
  }
  self->divisor = (guint)(id - YK_COMPARE_FIRST_ROW);
  show_answers(self, self->shown);
}

static gboolean step(YkView *view, int direction) {
  YkPrimesCompare *self = YK_PRIMES_COMPARE(view);
  static const guint order[] = {YK_COMPARE_DIVIDES, YK_COMPARE_GCD, YK_COMPARE_LCM};
  for (guint i = 0; i < G_N_ELEMENTS(order); i++) {
    const guint answer = order[direction > 0 ? i : G_N_ELEMENTS(order) - 1 - i];
    if (((self->shown & answer) == 0) == (direction > 0)) {
      show_answers(self, self->shown ^ answer);
      return TRUE;
    }
  }
  return FALSE;
}

static void commit_numbers(YkPrimesCompare *self, const YkCards *numbers) {
  yk_view_commit(self, yk_lab_with_compared(yk_view_page(self), numbers), NULL);
}

static void on_number(YkPrimesCompare *self, const char *text, YkField *field) {
  g_autoptr(YkCards) numbers = yk_cards_copy(yk_view_lab(self)->compared);
  for (guint i = 0; i < numbers->len; i++)
    if (field == self->numbers[i] &&
        yk_field_read_number(field, 1, G_MAXUINT64, &g_array_index(numbers, guint64, i)))
      commit_numbers(self, numbers);
}

static void on_add(YkPrimesCompare *self) {
  g_autoptr(YkCards) numbers = yk_cards_copy(yk_view_lab(self)->compared);
  yk_cards_add(numbers, (guint64)60 * (numbers->len - 1));
  commit_numbers(self, numbers);
  gtk_widget_grab_focus(GTK_WIDGET(self->numbers[numbers->len - 1]));
}

static void on_remove(YkPrimesCompare *self) {
  g_autoptr(YkCards) numbers = yk_cards_copy(yk_view_lab(self)->compared);
  commit_numbers(self, g_array_set_size(numbers, numbers->len - 1));
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkPrimesCompare *self = YK_PRIMES_COMPARE(view);
  const YkCards *numbers = yk_lab(page)->compared;
  if (before && yk_cards_compare(numbers, yk_lab(before)->compared) == 0)
    return;
  self->divisor = 0;
  for (guint i = 0; i < YK_MAX_COMPARED; i++) {
    gtk_widget_set_visible(GTK_WIDGET(self->numbers[i]), i < numbers->len);
    if (i >= numbers->len)
      continue;
    yk_field_show_number(self->numbers[i], yk_cards_at(numbers, i));
    if (yk_cards_at(numbers, i) < yk_cards_at(numbers, self->divisor))
      self->divisor = i;
  }
  gtk_widget_set_sensitive(self->fewer, numbers->len > 2);
  gtk_widget_set_sensitive(self->more, numbers->len < YK_MAX_COMPARED);
  show_answers(self, 0);
}

static YkField *add_field(YkPrimesCompare *self, guint index) {
  g_autofree char *name = g_strdup_printf(_("Number %u"), index + 1);
  YkField *field = g_object_new(YK_TYPE_FIELD, "width-chars", 4, "max-width-chars", 14, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped(field, "entered", G_CALLBACK(on_number), self);
  gtk_box_append(self->fields, GTK_WIDGET(field));
  return field;
}

static void yk_primes_compare_class_init(YkPrimesCompareClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/primes/compare.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCompare, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCompare, fields);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCompare, fewer);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCompare, more);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCompare, answers);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_remove);
  gtk_widget_class_bind_template_callback(widget_class, on_add);
  gtk_widget_class_bind_template_callback(widget_class, on_answers);
}

static void yk_primes_compare_init(YkPrimesCompare *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < YK_MAX_COMPARED; i++)
    self->numbers[i] = add_field(self, i);
  yk_canvas_set_composer(self->canvas, compose, self);
}
