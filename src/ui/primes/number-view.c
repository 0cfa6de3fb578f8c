#include "base/language.h"
#include "ui/primes/views.h"

typedef struct {
  GtkBox *setup, *foot;
  GtkWidget *send;
  GtkLabel *advice;
  YkField *number;
} YkNumberViewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(YkNumberView, yk_number_view, YK_TYPE_VIEW)

static YkNumberViewPrivate *parts_of(gpointer view) {
  return yk_number_view_get_instance_private(view);
}

gpointer yk_number_view_add_setup(gpointer view, gpointer control) {
  gtk_box_append(parts_of(view)->setup, control);
  return control;
}

gpointer yk_number_view_add_tool(gpointer view, gpointer control) {
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  gtk_box_append(parts_of(view)->foot, control);
  return control;
}

YkField *yk_number_view_add_field(gpointer view, gpointer (*add)(gpointer, gpointer),
                                  const char *name, GCallback entered) {
  add(view, gtk_label_new(name));
  YkField *field =
      add(view, g_object_new(YK_TYPE_FIELD, "width-chars", 7, "max-width-chars", 12, NULL));
  yk_set_accessible_name(field, name);
  g_signal_connect_swapped(field, "entered", entered, view);
  return field;
}

static void on_number(YkNumberView *view, const char *text, YkField *field) {
  g_autoptr(GError) error = NULL;
  YkPage *page =
      yk_primes_with_text(yk_view_page(view), YK_NUMBER_VIEW_GET_CLASS(view)->value, text, &error);
  yk_view_commit_typed(view, field, page, &error);
}

static void on_send(YkNumberView *view) {
  g_autoptr(GError) error = NULL;
  g_autofree char *board =
      yk_divisor_board_text(yk_view_primes(view)->values[YK_PRIMES_FACTORED], &error);
  if (board)
    yk_view_send(view, "tax", board);
  else
    yk_notice(GTK_WIDGET(view), error->message);
}

static void on_activated(YkView *view, guint64 id) {
  YK_NUMBER_VIEW_GET_CLASS(view)->activate(view, id);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  const YkPrimesValue value = YK_NUMBER_VIEW_GET_CLASS(view)->value;
  yk_field_show_number(parts_of(view)->number, yk_primes_page(page)->values[value]);
}

/* During init() the class is not yet the subclass's. */
static void constructed(GObject *view) {
  const YkNumberViewClass *class = YK_NUMBER_VIEW_GET_CLASS(view);
  const YkNumberViewPrivate *self = parts_of(view);
  G_OBJECT_CLASS(yk_number_view_parent_class)->constructed(view);
  if (class->value == YK_PRIMES_CHART || class->value == YK_PRIMES_COUNTED) {
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(GTK_WIDGET(self->setup))),
                       _("Last number"));
    yk_set_accessible_name(self->number, _("Last number"));
  }
  gtk_widget_set_visible(self->send, class->value == YK_PRIMES_FACTORED && !yk_presenting());
  if (class->advice && !yk_presenting())
    gtk_label_set_text(self->advice, _(class->advice));
}

static void yk_number_view_class_init(YkNumberViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->constructed = constructed;
  YK_VIEW_CLASS(class)->show_page = show_page;
  class->value = YK_PRIMES_FACTORED;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/primes/number-view.ui");
  gtk_widget_class_bind_template_child_private(widget_class, YkNumberView, setup);
  gtk_widget_class_bind_template_child_private(widget_class, YkNumberView, foot);
  gtk_widget_class_bind_template_child_private(widget_class, YkNumberView, send);
  gtk_widget_class_bind_template_child_private(widget_class, YkNumberView, advice);
  gtk_widget_class_bind_template_callback(widget_class, on_send);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void yk_number_view_init(YkNumberView *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
  parts_of(view)->number =
      yk_number_view_add_field(view, yk_number_view_add_setup, _("Number"), G_CALLBACK(on_number));
}
