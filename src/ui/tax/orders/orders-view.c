#include "ui/tax/orders/orders-view.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/legibility.h"
#include "draw/tax/orders/caption.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/tools.h"
#include "ui/tax/orders/exploring.h"
#include "ui/tax/orders/list-bar.h"
#include "ui/tax/orders/summary.h"

/* Below this a growing tree is no longer refitted, but stays put under the pointer. */
#define LEAST_REFIT_SCALE 0.8
/* More than any window shows; laying out a longer line is slow. */
#define MOST_PICKS_IN_LINE 120

struct _YkOrdersView {
  YkView parent;
  YkOrdersSummary *summary;
  YkListBar *list_bar;
  YkJobBar *job_bar;
  YkCanvas *canvas;
  GtkToggleButton *tree, *map, *before, *list;
  GtkWidget *switcher, *unsolved, *keep_going, *back, *clear, *open, *replay, *tools;
  GtkLabel *bounds, *path;

  YkSolving *solving;
  YkExploring *exploring;
  YkRect room;
};

G_DEFINE_FINAL_TYPE(YkOrdersView, yk_orders_view, YK_TYPE_VIEW)

static YkScene *compose(gpointer data, YkRect room) {
  YkOrdersView *view = data;
  const YkExplorer *explorer = view->exploring ? yk_exploring_now(view->exploring) : NULL;
  view->room = room;
  return explorer ? yk_scene_ref(explorer->scene) : NULL;
}

static const char *hint_for(YkOrderPicture picture) {
  static const char *const hints[] = {
      [YK_PICTURE_TREE] = N_("Click a card to choose the path to it."),
      [YK_PICTURE_MAP] = N_("Click a position to light the orders through it."),
      [YK_PICTURE_BEFORE] = N_("Click the lit cards, one after another."),
      [YK_PICTURE_LIST] = N_("Click an order to choose it."),
  };
  return _(hints[picture]);
}

static void show_path(YkOrdersView *view, const YkCards *path, const char *hint) {
  guint length = path ? MIN(path->len, MOST_PICKS_IN_LINE) : 0;
  g_autoptr(YkCards) end =
      length > 0 ? yk_cards_new_from(&g_array_index(path, guint64, path->len - length), length)
                 : NULL;
  g_autofree char *picks = end ? yk_cards_join(end, " → ") : NULL;
  gtk_label_set_text(view->path, picks ? picks : hint);
  gtk_label_set_ellipsize(view->path, picks ? PANGO_ELLIPSIZE_START : PANGO_ELLIPSIZE_END);
  gtk_widget_set_css_classes(GTK_WIDGET(view->path),
                             (const char *[]){"lead", picks ? "orders-path" : NULL, NULL});
}

/* Until the optimal sets are known there is one game to show, and how far off the best it may be.
 */
static void show_unsolved(YkOrdersView *view, const YkSolution *solution) {
  gboolean busy = yk_solving_is_busy(view->solving),
           unsolved = solution && !yk_solution_has_sets(solution);
  gtk_widget_set_visible(view->unsolved, unsolved);
  gtk_widget_set_visible(view->keep_going, !busy);
  if (!unsolved)
    return;
  g_autofree char *best = yk_number_text(yk_solution_best(solution));
  g_autofree char *bound = yk_number_text(yk_solution_upper_bound(solution));
  g_autofree char *text =
      yk_solution_is_proven(solution)
          ? g_strdup_printf(_("The best total is %s, but not all the optimal sets are known."),
                            best)
          : g_strdup_printf(_("The best game found scores %s. No game scores more than %s."), best,
                            bound);
  gtk_label_set_text(view->bounds, text);
  show_path(view, yk_solution_order(solution), "");
}

static void show_controls(YkOrdersView *view) {
  const YkExplorer *explorer = yk_exploring_now(view->exploring);
  const YkSolution *solution = yk_solving_solution(view->solving);
  gboolean has_picks = solution && yk_solution_best(solution) > 0;
  gboolean chosen = explorer && explorer->path->len > 0;
  gtk_widget_set_sensitive(view->switcher, explorer && has_picks);
  gtk_widget_set_sensitive(view->tools, explorer != NULL);
  gtk_widget_set_sensitive(view->replay, has_picks);
  gtk_widget_set_sensitive(view->back, chosen);
  gtk_widget_set_sensitive(view->clear, chosen);
  gtk_widget_set_visible(view->open, explorer && has_picks && explorer->picture <= YK_PICTURE_MAP);
  yk_list_bar_show(view->list_bar, explorer);
  show_path(view, explorer ? explorer->path : NULL,
            explorer && has_picks ? hint_for(explorer->picture) : "");
  show_unsolved(view, solution);
  if (!explorer)
    return;
  gtk_widget_set_sensitive(view->open, yk_explorer_can_open(explorer));
  gtk_button_set_label(GTK_BUTTON(view->open), explorer->picture == YK_PICTURE_TREE && !chosen
                                                   ? _("Open All")
                                                   : _("Open from Here"));
  GtkToggleButton *const buttons[] = {view->tree, view->map, view->before, view->list};
  if (yk_exploring_is_settled(view->exploring))
    gtk_toggle_button_set_active(buttons[explorer->picture], TRUE);
}

static void refresh_canvas(YkOrdersView *view, const YkExplorer *explorer) {
  if (!explorer || explorer->redrawn) {
    yk_canvas_refresh(view->canvas, YK_REFRESH_FIT);
    return;
  }
  YkPoint room = {view->room.width, view->room.height};
  double least =
      explorer->picture == YK_PICTURE_TREE ? LEAST_REFIT_SCALE : yk_least_zoom(explorer->scene);
  if (yk_scale_in(room, yk_scene_bounds(explorer->scene)) < least)
    yk_canvas_pin(view->canvas, explorer->item);
  yk_canvas_refresh(view->canvas, YK_REFRESH_STILL);
  if (explorer->beyond)
    yk_canvas_reveal(view->canvas, explorer->beyond);
  if (explorer->item)
    yk_canvas_reveal(view->canvas, explorer->item);
}

static void on_explored(YkOrdersView *view, gboolean new) {
  const YkExplorer *explorer = yk_exploring_now(view->exploring);
  /* The controls ask for the answers, which would start the work. map() catches up with them. */
  if (explorer || gtk_widget_get_mapped(GTK_WIDGET(view)))
    show_controls(view);
  if (!new)
    return;
  refresh_canvas(view, explorer);
  if (explorer && explorer->remark && explorer->picture != YK_PICTURE_LIST)
    yk_notice(GTK_WIDGET(view), explorer->remark);
  if (explorer && explorer->game)
    yk_solving_replay(view, explorer->game);
}

static void follow_solving(YkOrdersView *view) {
  yk_orders_summary_show(view->summary, view->solving);
  yk_exploring_follow(view->exploring, yk_solving_solution(view->solving),
                      yk_solving_orders(view->solving));
  show_controls(view);
}

static void on_solving_changed(YkOrdersView *view) {
  if (gtk_widget_get_mapped(GTK_WIDGET(view)))
    follow_solving(view);
  else if (!yk_solving_has_solution(view->solving)) /* an edit ends the drawing too */
    yk_exploring_follow(view->exploring, NULL, NULL);
}

static void take_step(YkOrdersView *view, YkExplorerStep *step) {
  yk_exploring_take(view->exploring, step);
}

/* A step that is meant for the picture on screen. */
static void take_here(YkOrdersView *view, YkExplorerStepKind kind, guint64 number) {
  const YkExplorer *explorer = yk_exploring_now(view->exploring);
  if (!explorer)
    return;
  YkExplorerStep *step = yk_explorer_step_new(kind, number);
  step->picture = explorer->picture;
  take_step(view, step);
}

static void on_picture_clicked(YkOrdersView *view, GtkToggleButton *button) {
  GtkToggleButton *const buttons[] = {view->tree, view->map, view->before, view->list};
  for (guint picture = 0; picture < G_N_ELEMENTS(buttons); picture++)
    if (buttons[picture] == button)
      take_here(view, YK_EXPLORER_SHOW, picture);
}

static void on_activated(YkOrdersView *view, guint64 id) {
  take_here(view, YK_EXPLORER_ACTIVATE, id);
}

static void on_set_chosen(YkOrdersView *view, guint64 index) {
  take_step(view, yk_explorer_step_new(YK_EXPLORER_SET, index));
}

static void on_back(YkOrdersView *view) {
  take_here(view, YK_EXPLORER_BACK, 0);
}

static void on_clear(YkOrdersView *view) {
  take_here(view, YK_EXPLORER_CLEAR, 0);
}

static void on_open(YkOrdersView *view) {
  take_here(view, YK_EXPLORER_OPEN, 0);
}

static void on_replay(YkOrdersView *view) {
  if (yk_exploring_now(view->exploring))
    take_here(view, YK_EXPLORER_FINISH, 0);
  else
    yk_solving_replay(view, yk_solution_order(yk_solving_solution(view->solving)));
}

static void on_keep_going(YkOrdersView *view) {
  yk_solving_persist(view->solving);
}

static void map(GtkWidget *widget) {
  follow_solving(YK_ORDERS_VIEW(widget));
  GTK_WIDGET_CLASS(yk_orders_view_parent_class)->map(widget);
}

static void dispose(GObject *object) {
  YkOrdersView *view = YK_ORDERS_VIEW(object);
  g_clear_object(&view->exploring);
  g_clear_object(&view->solving);
  G_OBJECT_CLASS(yk_orders_view_parent_class)->dispose(object);
}

static void yk_orders_view_class_init(YkOrdersViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->map = map;
  g_type_ensure(YK_TYPE_ORDERS_SUMMARY);
  g_type_ensure(YK_TYPE_LIST_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/orders/orders-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, summary);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, list_bar);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, job_bar);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, tree);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, map);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, before);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, list);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, switcher);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, unsolved);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, keep_going);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, back);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, clear);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, open);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, replay);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, tools);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, bounds);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, path);
  gtk_widget_class_bind_template_callback(widget_class, take_step);
  gtk_widget_class_bind_template_callback(widget_class, on_picture_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_set_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_back);
  gtk_widget_class_bind_template_callback(widget_class, on_clear);
  gtk_widget_class_bind_template_callback(widget_class, on_open);
  gtk_widget_class_bind_template_callback(widget_class, on_replay);
  gtk_widget_class_bind_template_callback(widget_class, on_keep_going);
}

static void yk_orders_view_init(YkOrdersView *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
  view->solving = yk_solving_get();
  view->exploring = yk_exploring_new(view->job_bar);
  yk_solving_show_progress(view->solving, view->job_bar);
  yk_canvas_set_composer(view->canvas, compose, view);
  g_signal_connect_object(view->solving, "changed", G_CALLBACK(on_solving_changed), view,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(view->exploring, "changed", G_CALLBACK(on_explored), view,
                          G_CONNECT_SWAPPED);
}
