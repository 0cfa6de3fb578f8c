#include "base/language.h"
#include "model/probability/probability.h"
#include "ui/probability/views.h"

struct _YkQuestionBar {
  YkView parent;
  GtkDropDown *ask, *given;
  gboolean following; /* the menus are being set from the page */
};

G_DEFINE_FINAL_TYPE(YkQuestionBar, yk_question_bar, YK_TYPE_VIEW)

static void on_chosen(YkQuestionBar *bar) {
  if (bar->following)
    return;
  g_autoptr(GError) error = NULL;
  YkEvent ask = yk_asks[gtk_drop_down_get_selected(bar->ask)];
  YkEvent given = yk_givens[gtk_drop_down_get_selected(bar->given)];
  yk_view_commit(bar, yk_probability_with_question(yk_view_page(bar), ask, given, &error), &error);
}

static void select_event(GtkDropDown *menu, const YkEvent *events, YkEvent event) {
  guint index = 0;
  while (events[index] != event)
    index++;
  gtk_drop_down_set_selected(menu, index);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkQuestionBar *bar = YK_QUESTION_BAR(view);
  bar->following = TRUE;
  select_event(bar->ask, yk_asks, yk_probability(page)->ask);
  select_event(bar->given, yk_givens, yk_probability(page)->given);
  bar->following = FALSE;
}

static void yk_question_bar_class_init(YkQuestionBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/probability/question-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, YkQuestionBar, ask);
  gtk_widget_class_bind_template_child(widget_class, YkQuestionBar, given);
}

static void fill_menu(YkQuestionBar *bar, GtkDropDown *menu, const YkEvent *events, guint count) {
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (guint i = 0; i < count; i++)
    gtk_string_list_append(names, events[i] == YK_EVENT_ALL ? C_("condition", "None")
                                                            : yk_event_symbol(events[i]));
  gtk_drop_down_set_model(menu, G_LIST_MODEL(names));
  g_signal_connect_object(menu, "notify::selected", G_CALLBACK(on_chosen), bar, G_CONNECT_SWAPPED);
}

static void yk_question_bar_init(YkQuestionBar *bar) {
  gtk_widget_init_template(GTK_WIDGET(bar));
  fill_menu(bar, bar->ask, yk_asks, YK_ASKS);
  fill_menu(bar, bar->given, yk_givens, YK_GIVENS);
}
