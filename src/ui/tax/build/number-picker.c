#include "ui/tax/build/number-picker.h"

#include "base/language.h"
#include "draw/tax/builder-scenes.h"
#include "model/tax/editing.h"
#include "model/tax/game.h"
#include "ui/canvas/canvas.h"

/* Larger cards are quicker typed than paged to. */
#define SHEETS 100

struct _YkNumberPicker {
  YkView parent;
  YkCanvas *canvas;
  GtkLabel *range, *advice;
  GtkWidget *earlier, *later;
  gboolean chains, painting_on, stroke_begun;
  guint sheet;
  YkCards *marked;
};

enum { PROP_CHAINS = 1 };

G_DEFINE_FINAL_TYPE(YkNumberPicker, yk_number_picker, YK_TYPE_VIEW)

static YkScene *compose(gpointer data, YkRect room) {
  YkNumberPicker *picker = data;
  g_autoptr(YkCards) cards = yk_tax_cards(yk_view_page(picker));
  return picker->chains ? yk_chain_builder_scene(cards, picker->sheet, room)
                        : yk_chart_scene(cards, picker->marked, picker->sheet, room);
}

guint64 yk_number_picker_first(YkNumberPicker *picker) {
  return (guint64)picker->sheet * YK_CHART_SHEET + 1;
}

void yk_number_picker_mark(YkNumberPicker *picker, const YkCards *numbers) {
  g_autoptr(YkCards) before = picker->marked;
  picker->marked = numbers ? yk_cards_copy(numbers) : yk_cards_new();
  if (yk_cards_compare(before, picker->marked) != 0)
    yk_view_refresh(picker);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkNumberPicker *picker = YK_NUMBER_PICKER(view);
  guint64 first = yk_number_picker_first(picker), last = first + YK_CHART_SHEET - 1;
  if (picker->chains) {
    g_autoptr(YkCards) primes = yk_chain_sheet_primes(picker->sheet);
    first = yk_cards_at(primes, 0);
    last = yk_cards_at(primes, primes->len - 1);
  }
  g_autofree char *range = g_strdup_printf("%u–%u", (guint)first, (guint)last);
  gtk_label_set_text(picker->range, range);
  gtk_label_set_text(picker->advice, picker->chains ? _("Click a power to end its chain there.")
                                                    : _("Click or drag over the numbers."));
  gtk_widget_set_sensitive(picker->earlier, picker->sheet > 0);
  gtk_widget_set_sensitive(picker->later, picker->sheet + 1 < SHEETS);
  yk_canvas_refresh(picker->canvas, YK_REFRESH_STILL);
}

static void on_turn(YkNumberPicker *picker, GtkWidget *button) {
  picker->sheet = button == picker->later ? picker->sheet + 1 : picker->sheet - 1;
  show_page(YK_VIEW(picker), NULL, NULL);
  g_signal_emit_by_name(picker, "turned");
}

static void on_activated(YkNumberPicker *picker, guint64 number) {
  const YkPage *page = yk_view_page(picker);
  g_autoptr(YkCards) cards = yk_tax_cards(page);
  g_autoptr(GError) error = NULL;
  gboolean done = picker->chains && number > 1
                      ? yk_cards_end_chain_at(cards, number, &error)
                      : yk_cards_set(cards, number, yk_cards_find(cards, number) < 0, &error);
  yk_view_commit(picker, done ? yk_tax_with_cards(page, cards) : NULL, &error);
}

/* A stroke does to every number what it does to the first, and is one step to undo. */
static void on_painted(YkNumberPicker *picker, guint64 number, gboolean first) {
  const YkPage *page = yk_view_page(picker);
  g_autoptr(YkCards) cards = yk_tax_cards(page);
  g_autoptr(GError) error = NULL;
  if (first)
    picker->painting_on = yk_cards_find(cards, number) < 0;
  gboolean done = yk_cards_set(cards, number, picker->painting_on, &error);
  YkPage *painted = done ? yk_tax_with_cards(page, cards) : NULL;
  if (first)
    picker->stroke_begun = yk_view_commit(picker, painted, &error);
  else
    (picker->stroke_begun ? yk_view_amend : yk_view_commit)(picker, painted, &error);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  YK_NUMBER_PICKER(object)->chains = g_value_get_boolean(value);
}

static void finalize(GObject *object) {
  g_array_unref(YK_NUMBER_PICKER(object)->marked);
  G_OBJECT_CLASS(yk_number_picker_parent_class)->finalize(object);
}

static void yk_number_picker_class_init(YkNumberPickerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->set_property = set_property;
  YK_VIEW_CLASS(class)->show_page = show_page;
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("turned", YK_TYPE_NUMBER_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_object_class_install_property(
      G_OBJECT_CLASS(class), PROP_CHAINS,
      g_param_spec_boolean("chains", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/build/number-picker.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNumberPicker, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkNumberPicker, range);
  gtk_widget_class_bind_template_child(widget_class, YkNumberPicker, advice);
  gtk_widget_class_bind_template_child(widget_class, YkNumberPicker, earlier);
  gtk_widget_class_bind_template_child(widget_class, YkNumberPicker, later);
  gtk_widget_class_bind_template_callback(widget_class, on_turn);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_painted);
}

static void yk_number_picker_init(YkNumberPicker *picker) {
  picker->marked = yk_cards_new();
  gtk_widget_init_template(GTK_WIDGET(picker));
  yk_canvas_set_composer(picker->canvas, compose, picker);
}
