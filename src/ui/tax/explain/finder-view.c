#include "ui/tax/explain/finder-view.h"

#include "base/error.h"
#include "base/language.h"
#include "model/tax/game.h"
#include "model/tax/goals/finder.h"
#include "ui/widgets/field.h"
#include "ui/widgets/job-bar.h"

/* How many seeds in a row may give the board that is already there. */
#define MOST_REPEATS 12

struct _YkFinderView {
  YkView parent;
  GtkDropDown *recipe;
  YkField *size, *largest, *seed;
  GtkLabel *outcome;
  YkJobBar *bar;
  YkJob *job;
  gboolean size_chosen; /* until then the size follows the recipe */
};

G_DEFINE_FINAL_TYPE(YkFinderView, yk_finder_view, YK_TYPE_VIEW)

/* Going in, `cards` is a board to avoid, or NULL; coming out, the board of the query. */
typedef struct {
  YkFinderQuery query;
  YkCards *cards;
} Search;

static Search *search_new(YkFinderQuery query, YkCards *cards) {
  return g_memdup2(&(Search){query, cards}, sizeof(Search));
}

static void search_free(gpointer data) {
  Search *search = data;
  g_clear_pointer(&search->cards, g_array_unref);
  g_free(search);
}

static gpointer find(gconstpointer input, const YkBudget *budget, GError **error) {
  const Search *search = input;
  YkFinderQuery query = search->query;
  for (guint tries = 0; tries < MOST_REPEATS; tries++, query.seed++) {
    g_autoptr(GPtrArray) boards = yk_find_boards(&query, 1, budget, error);
    if (!boards)
      return NULL;
    if (!search->cards || yk_cards_compare(boards->pdata[0], search->cards) != 0)
      return search_new(query, g_array_ref(boards->pdata[0]));
  }
  yk_fail(error, _("No other such board was found. Try more cards, or allow larger ones."));
  return NULL;
}

static void say(YkFinderView *self, const char *outcome) {
  gtk_label_set_text(self->outcome, outcome);
  gtk_widget_set_visible(GTK_WIDGET(self->outcome), *outcome != '\0');
}

static void found(gpointer view, gpointer result, const GError *error) {
  YkFinderView *self = view;
  const Search *search = result;
  if (!search) {
    say(self, error ? error->message : "");
    return;
  }
  yk_field_show_number(self->seed, search->query.seed);
  /* The recipes are verified under the usual rule. */
  yk_view_commit(
      self, yk_tax_with_board(yk_view_page(self), search->cards, YK_RULE_SHARED_ONE, NULL), NULL);
  search_free(result);
}

static void start(YkFinderView *self, guint64 seed, gboolean another) {
  static const YkJobKind kind = {find, found, search_free, search_free};
  guint64 size = 0, largest = 0;
  if (!yk_field_read_number(self->size, YK_FINDER_LEAST_SIZE, YK_FINDER_MOST_SIZE, &size) ||
      !yk_field_read_number(self->largest, 1, YK_FINDER_LARGEST, &largest))
    return;
  say(self, "");
  const YkFinderQuery query = {gtk_drop_down_get_selected(self->recipe), (guint)size, largest,
                               (guint32)seed};
  yk_job_start(self->job, &kind,
               search_new(query, another ? yk_tax_cards(yk_view_page(self)) : NULL),
               YK_FINDER_SECONDS);
}

static void on_another(YkFinderView *self) {
  start(self, yk_finder_new_seed(), TRUE);
}

static void on_seed(YkFinderView *self) {
  guint64 seed = 0;
  if (yk_field_read_number(self->seed, 0, G_MAXUINT32, &seed))
    start(self, seed, FALSE);
}

static void on_size(YkFinderView *self) {
  self->size_chosen = TRUE;
}

static void on_recipe(YkFinderView *self) {
  if (!self->size_chosen)
    yk_field_show_number(self->size, yk_goal_usual_size(gtk_drop_down_get_selected(self->recipe)));
  say(self, "");
}

/* A board found late must not replace one that the teacher has since edited or begun to play. */
static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  yk_job_cancel(YK_FINDER_VIEW(view)->job);
}

static void unmap(GtkWidget *widget) {
  yk_job_cancel(YK_FINDER_VIEW(widget)->job);
  GTK_WIDGET_CLASS(yk_finder_view_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
  g_object_unref(YK_FINDER_VIEW(object)->job);
  G_OBJECT_CLASS(yk_finder_view_parent_class)->finalize(object);
}

static void yk_finder_view_class_init(YkFinderViewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget->unmap = unmap;
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/explain/finder-view.ui");
  gtk_widget_class_bind_template_child(widget, YkFinderView, recipe);
  gtk_widget_class_bind_template_child(widget, YkFinderView, size);
  gtk_widget_class_bind_template_child(widget, YkFinderView, largest);
  gtk_widget_class_bind_template_child(widget, YkFinderView, seed);
  gtk_widget_class_bind_template_child(widget, YkFinderView, outcome);
  gtk_widget_class_bind_template_child(widget, YkFinderView, bar);
  gtk_widget_class_bind_template_callback(widget, on_another);
  gtk_widget_class_bind_template_callback(widget, on_seed);
  gtk_widget_class_bind_template_callback(widget, on_size);
  gtk_widget_class_bind_template_callback(widget, on_recipe);
}

static void yk_finder_view_init(YkFinderView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  const char *titles[YK_GOAL_COUNT + 1] = {NULL};
  for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++)
    titles[goal] = yk_goal_title(goal);
  g_autoptr(GtkStringList) list = gtk_string_list_new(titles);
  gtk_drop_down_set_model(self->recipe, G_LIST_MODEL(list));
  yk_field_show_number(self->largest, 100);
  self->job = yk_job_new(self);
  yk_job_bar_watch(self->bar, self->job, _("Looking for a board…"));
}
