#include "ui/tax/explain/tally-field.h"

#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/tax/explain/buttons.h"
#include "model/tax/game.h"
#include "ui/widgets/field.h"

struct _YkTallyField {
  GtkBox parent;
  GtkLabel *prompt;
  YkField *entry;
  YkTally tally;
  guint64 card, next; /* 0 before it first shows */
  guint64 number;
  gboolean chosen; /* until the teacher has chosen a card, marking one would suggest it */
};

G_DEFINE_FINAL_TYPE(YkTallyField, yk_tally_field, GTK_TYPE_BOX)

static YkView *view_of(YkTallyField *field) {
  return YK_VIEW(gtk_widget_get_ancestor(GTK_WIDGET(field), YK_TYPE_VIEW));
}

/* Returns whether there is a first card. */
static gboolean follow(YkTallyField *field, guint64 card) {
  const YkPage *page = yk_view_page(view_of(field));
  g_autoptr(YkCards) cards = yk_tax_first_cards(page);
  if (cards->len == 0)
    return FALSE;
  const guint index = (guint)MAX(yk_cards_find(cards, card), 0);
  g_autofree guint64 *numbers = yk_tally_read(page, field->tally, cards);
  field->next = yk_cards_at(cards, MIN(index + 1, cards->len - 1));
  /* An answer that arrives must not wipe a number that is half typed. */
  if (field->card == yk_cards_at(cards, index) && field->number == numbers[index])
    return TRUE;
  field->card = yk_cards_at(cards, index);
  field->number = numbers[index];
  yk_field_show(field->entry, "");
  if (field->number)
    yk_field_show_number(field->entry, field->number);
  g_autofree char *name = yk_card_numeral(field->card);
  const gboolean votes = field->tally == YK_TALLY_VOTES;
  g_autofree char *prompt =
      yk_sentence(votes ? _("Hands for card %s") : _("Guess for card %s"), name);
  gtk_label_set_text(field->prompt, prompt);
  yk_set_accessible_name(field->entry, votes ? _("Hands") : _("Our guess"));
  return TRUE;
}

void yk_tally_field_show(YkTallyField *field, YkTally tally, gboolean wanted) {
  field->tally = tally;
  gtk_widget_set_visible(GTK_WIDGET(field), wanted && follow(field, field->card));
}

guint64 yk_tally_field_card(YkTallyField *field) {
  return field->chosen && gtk_widget_get_visible(GTK_WIDGET(field)) ? field->card : 0;
}

void yk_tally_field_choose(YkTallyField *field, guint64 card, gboolean focus) {
  field->chosen = TRUE;
  follow(field, card);
  yk_view_refresh(view_of(field));
  yk_canvas_reveal(yk_view_canvas(view_of(field)), yk_button_id(YK_BUTTON_TALLY, card));
  if (focus)
    gtk_widget_grab_focus(GTK_WIDGET(field->entry));
}

static gboolean on_canvas_key(GtkEventControllerKey *keys, guint key, guint code,
                              GdkModifierType held, YkTallyField *field) {
  GtkEditable *text = gtk_editable_get_delegate(GTK_EDITABLE(field->entry));
  /* 0 begins no number, and fits the picture. */
  return g_unichar_digit_value(gdk_keyval_to_unicode(key)) > 0 &&
         !(held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && gtk_widget_get_mapped(GTK_WIDGET(field)) &&
         gtk_widget_grab_focus(GTK_WIDGET(text)) &&
         gtk_event_controller_key_forward(keys, GTK_WIDGET(text));
}

static void take_digits(YkTallyField *field, YkCanvas *canvas) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_canvas_key), field, 0);
  gtk_widget_add_controller(GTK_WIDGET(canvas), keys);
}

static void commit(YkTallyField *field, guint64 number) {
  YkView *view = view_of(field);
  g_autoptr(GError) error = NULL;
  yk_view_commit(view, yk_tally_with(yk_view_page(view), field->tally, field->card, number, &error),
                 &error);
}

void yk_tally_field_count(YkTallyField *field, int direction) {
  if (field->number != (direction > 0 ? yk_tally_limit(field->tally) : 0))
    commit(field, direction > 0 ? field->number + 1 : field->number - 1);
}

static void on_entered(YkTallyField *field) {
  guint64 number = 0;
  if (yk_field_is_blank(field->entry) ||
      yk_field_read_number(field->entry, 0, yk_tally_limit(field->tally), &number))
    commit(field, number);
}

static void on_done(YkTallyField *field) {
  if (!gtk_widget_has_css_class(GTK_WIDGET(field->entry), "error"))
    yk_tally_field_choose(field, field->next, TRUE);
}

static void realize(GtkWidget *widget) {
  GTK_WIDGET_CLASS(yk_tally_field_parent_class)->realize(widget);
  take_digits(YK_TALLY_FIELD(widget), yk_view_canvas(view_of(YK_TALLY_FIELD(widget))));
}

static void yk_tally_field_class_init(YkTallyFieldClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  widget->realize = realize;
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/explain/tally-field.ui");
  gtk_widget_class_bind_template_child(widget, YkTallyField, prompt);
  gtk_widget_class_bind_template_child(widget, YkTallyField, entry);
  gtk_widget_class_bind_template_callback(widget, on_entered);
  gtk_widget_class_bind_template_callback(widget, on_done);
}

static void yk_tally_field_init(YkTallyField *field) {
  gtk_widget_init_template(GTK_WIDGET(field));
}
