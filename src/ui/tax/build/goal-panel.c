#include "ui/tax/build/goal-panel.h"

#include "base/language.h"
#include "draw/tax/builder-scenes.h"
#include "figure/tax/goal-tasks.h"
#include "figure/tax/tasks.h"
#include "model/tax/game.h"
#include "ui/widgets/field.h"

struct _YkGoalPanel {
  YkView parent;
  GtkDropDown *goal; /* its first row is no goal */
  GtkWidget *finder, *find;
  YkField *size, *largest, *seed;
  GtkLabel *advice, *best, *first_cards, *orders, *proof, *level, *strategies;
  YkNumberPicker *chart;
  GVariant *search; /* the finder's argument, until its board is taken or the page changes */
};

G_DEFINE_FINAL_TYPE(YkGoalPanel, yk_goal_panel, YK_TYPE_VIEW)

static gboolean has_goal(YkGoalPanel *panel) {
  return gtk_drop_down_get_selected(panel->goal) > 0;
}

static YkGoal goal_of(YkGoalPanel *panel) {
  return gtk_drop_down_get_selected(panel->goal) - 1;
}

static void show_fact(GtkLabel *label, const char *text) {
  gtk_label_set_text(label, text ? text : "…");
}

static void show_facts(YkGoalPanel *panel) {
  const YkBoardFacts *known = yk_view_result(panel, &yk_board_facts_task, NULL, NULL);
  const YkBoardFacts facts = known ? *known : (YkBoardFacts){NULL};
  const YkOrders *orders = yk_view_result(panel, &yk_orders_task, NULL, NULL);
  g_autofree char *count = orders ? yk_order_count_text(orders) : NULL;
  show_fact(panel->best, facts.best);
  show_fact(panel->first_cards, facts.first_cards);
  show_fact(panel->orders, count);
  show_fact(panel->proof, facts.proof);
  show_fact(panel->level, facts.level);
  show_fact(panel->strategies, facts.failing_strategies);
}

static void advise(YkGoalPanel *panel, const char *text, const char *style, gboolean offer_finder) {
  gtk_label_set_text(panel->advice, text);
  gtk_widget_set_css_classes(GTK_WIDGET(panel->advice), (const char *[]){style, NULL});
  yk_set_css_class(panel->find, "suggested-action", offer_finder);
}

static void show_clicks(YkGoalPanel *panel) {
  const guint64 first = yk_number_picker_first(panel->chart), last = first + YK_CHART_SHEET - 1;
  const YkOneClick *found =
      has_goal(panel) ? yk_view_result(panel, &yk_one_click_task,
                                       yk_one_click_argument(goal_of(panel), first, last), NULL)
                      : NULL;
  yk_number_picker_mark(panel->chart, found ? found->numbers : NULL);
  gtk_widget_set_sensitive(panel->finder, has_goal(panel));
  if (!has_goal(panel)) {
    advise(panel, _("Choose a goal, and the chart marks the clicks that reach it."), "muted",
           FALSE);
    return;
  }
  g_autofree char *text = found ? yk_one_click_text(found) : g_strdup("…");
  advise(panel, text, found && found->met ? "good" : "body",
         found && found->complete && !found->met && !found->numbers->len);
}

/* The goals are verified under the usual rule. */
static void follow_search(YkGoalPanel *panel) {
  const GError *error = NULL;
  const YkFoundBoard *found = yk_view_result(panel, &yk_finder_task, panel->search, &error);
  if (error)
    advise(panel, error->message, "bad", FALSE);
  if (!found)
    return;
  g_clear_pointer(&panel->search, g_variant_unref);
  yk_field_show_number(panel->seed, found->seed);
  yk_view_commit(
      panel, yk_tax_with_board(yk_view_page(panel), found->cards, YK_RULE_SHARED_ONE, NULL), NULL);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkGoalPanel *panel = YK_GOAL_PANEL(view);
  /* A board found late must not replace one that the teacher has since edited. */
  if (page != before)
    g_clear_pointer(&panel->search, g_variant_unref);
  show_clicks(panel);
  show_facts(panel);
  if (panel->search)
    follow_search(panel);
}

static void search(YkGoalPanel *panel, guint64 seed, gboolean another) {
  guint64 size = 0, largest = 0;
  if (!yk_field_read_number(panel->size, YK_FINDER_LEAST_SIZE, YK_FINDER_MOST_SIZE, &size) ||
      !yk_field_read_number(panel->largest, 1, YK_FINDER_LARGEST, &largest))
    return;
  const YkFinderQuery query = {goal_of(panel), (guint)size, largest, (guint32)seed};
  g_clear_pointer(&panel->search, g_variant_unref);
  panel->search = g_variant_ref_sink(yk_finder_argument(&query, another));
  yk_view_refresh(panel);
}

static void on_find(YkGoalPanel *panel) {
  search(panel, yk_finder_new_seed(), TRUE);
}

static void on_seed(YkGoalPanel *panel) {
  guint64 seed = 0;
  if (yk_field_read_number(panel->seed, 0, G_MAXUINT32, &seed))
    search(panel, seed, FALSE);
}

static void on_goal(YkGoalPanel *panel) {
  if (has_goal(panel)) {
    yk_field_show_number(panel->size, yk_goal_usual_size(goal_of(panel)));
    yk_field_show_number(panel->largest, yk_goal_usual_largest(goal_of(panel)));
  }
  g_clear_pointer(&panel->search, g_variant_unref);
  yk_view_refresh(panel);
}

void yk_goal_panel_set_chart(YkGoalPanel *panel, YkNumberPicker *chart) {
  panel->chart = g_object_ref(chart);
  g_signal_connect_object(chart, "turned", G_CALLBACK(yk_view_refresh), panel, G_CONNECT_SWAPPED);
}

static void unmap(GtkWidget *widget) {
  YkGoalPanel *panel = YK_GOAL_PANEL(widget);
  g_clear_pointer(&panel->search, g_variant_unref);
  yk_number_picker_mark(panel->chart, NULL);
  GTK_WIDGET_CLASS(yk_goal_panel_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
  g_clear_object(&YK_GOAL_PANEL(object)->chart);
  G_OBJECT_CLASS(yk_goal_panel_parent_class)->finalize(object);
}

static void yk_goal_panel_class_init(YkGoalPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget_class->unmap = unmap;
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/build/goal-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, goal);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, finder);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, find);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, size);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, largest);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, seed);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, advice);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, best);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, first_cards);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, orders);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, proof);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, level);
  gtk_widget_class_bind_template_child(widget_class, YkGoalPanel, strategies);
  gtk_widget_class_bind_template_callback(widget_class, on_find);
  gtk_widget_class_bind_template_callback(widget_class, on_seed);
}

static void yk_goal_panel_init(YkGoalPanel *panel) {
  gtk_widget_init_template(GTK_WIDGET(panel));
  g_autoptr(GtkStringList) titles = gtk_string_list_new((const char *[]){_("No goal"), NULL});
  for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++)
    gtk_string_list_append(titles, yk_goal_long_title(goal));
  gtk_drop_down_set_model(panel->goal, G_LIST_MODEL(titles));
  g_signal_connect_object(panel->goal, "notify::selected", G_CALLBACK(on_goal), panel,
                          G_CONNECT_SWAPPED);
}
