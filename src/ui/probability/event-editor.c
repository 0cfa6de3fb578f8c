/* A menu of rules, and a field that holds the rule's number if it has one, or else the cards. */
#include "base/language.h"
#include "base/text/card-text.h"
#include "model/probability/probability.h"
#include "ui/probability/views.h"
#include "ui/widgets/field.h"

#define FIRST_NUMBER 3 /* of a rule just chosen: it makes an event worth a look under each */

struct _YkEventEditor {
  YkView parent;
  GtkLabel *letter, *equals;
  GtkDropDown *rule;
  YkField *value;
  guint side;
  gboolean following; /* the menu is being set from the page */
};

G_DEFINE_FINAL_TYPE(YkEventEditor, yk_event_editor, YK_TYPE_VIEW)

static const YkExperiment *experiment_of(YkEventEditor *editor) {
  return yk_probability(yk_view_page(editor))->experiment;
}

static void set_event(YkEventEditor *editor, const char *text) {
  g_autoptr(GError) error = NULL;
  YkPage *page = yk_probability_with_event(yk_view_page(editor), editor->side, text, &error);
  yk_view_commit_typed(editor, editor->value, page, &error);
}

static void on_rule_chosen(YkEventEditor *editor) {
  if (editor->following)
    return;
  YkEventRule rule = experiment_of(editor)->rules[editor->side];
  rule = (YkEventRule){gtk_drop_down_get_selected(editor->rule), rule.k ? rule.k : FIRST_NUMBER};
  g_autofree char *text = rule.kind == YK_EVENT_RULE_CHOSEN
                              ? yk_card_text_write(experiment_of(editor)->events[editor->side])
                              : yk_event_rule_text(rule);
  set_event(editor, text);
}

static void on_value_entered(YkEventEditor *editor, const char *typed) {
  if (!experiment_of(editor)->outcomes)
    return;
  YkEventRule rule = experiment_of(editor)->rules[editor->side];
  if (!yk_event_rule_needs_number(rule.kind)) {
    set_event(editor, typed);
  } else if (yk_field_read_number(editor->value, 1, YK_MAX_CARD, &rule.k)) {
    g_autofree char *text = yk_event_rule_text(rule);
    set_event(editor, text);
  }
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkEventEditor *editor = YK_EVENT_EDITOR(view);
  const YkExperiment *experiment = yk_probability(page)->experiment;
  if (!experiment->outcomes)
    return;
  YkEventRule rule = experiment->rules[editor->side];
  gboolean numbered = yk_event_rule_needs_number(rule.kind);
  editor->following = TRUE;
  gtk_drop_down_set_selected(editor->rule, rule.kind);
  editor->following = FALSE;
  gtk_widget_set_visible(GTK_WIDGET(editor->equals), numbered);
  g_autofree char *name =
      g_strdup_printf(numbered ? _("Number k of %s") : _("Cards of %s"), editor->side ? "B" : "A");
  yk_set_accessible_name(editor->value, name);
  g_autofree char *cards = yk_card_text_show(experiment->events[editor->side]);
  if (numbered)
    yk_field_show_number(editor->value, rule.k);
  else
    yk_field_show(editor->value, cards);
}

static void set_side(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  YkEventEditor *editor = YK_EVENT_EDITOR(object);
  editor->side = g_value_get_uint(value);
  gtk_label_set_text(editor->letter, editor->side ? _("Event B") : _("Event A"));
}

static void yk_event_editor_class_init(YkEventEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  G_OBJECT_CLASS(class)->set_property = set_side;
  g_object_class_install_property(G_OBJECT_CLASS(class), 1,
                                  g_param_spec_uint("side", NULL, NULL, 0, 1, 0, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/probability/event-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, YkEventEditor, letter);
  gtk_widget_class_bind_template_child(widget_class, YkEventEditor, equals);
  gtk_widget_class_bind_template_child(widget_class, YkEventEditor, rule);
  gtk_widget_class_bind_template_child(widget_class, YkEventEditor, value);
  gtk_widget_class_bind_template_callback(widget_class, on_value_entered);
}

static void yk_event_editor_init(YkEventEditor *editor) {
  gtk_widget_init_template(GTK_WIDGET(editor));
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (YkEventRuleKind kind = 0; kind < YK_EVENT_RULES; kind++)
    gtk_string_list_take(names, yk_event_rule_describe((YkEventRule){kind}));
  gtk_drop_down_set_model(editor->rule, G_LIST_MODEL(names));
  g_signal_connect_object(editor->rule, "notify::selected", G_CALLBACK(on_rule_chosen), editor,
                          G_CONNECT_SWAPPED);
}
