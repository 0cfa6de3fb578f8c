#include "ui/tax/orders/orders-view.h"

#include "base/language.h"
#include "draw/tax/orders/caption.h"
#include "draw/tax/orders/question-scene.h"
#include "ui/tax/orders/list-bar.h"
#include "ui/tax/orders/request-queue.h"
#include "ui/tax/orders/summary.h"
#include "ui/tax/play-view.h"
#include "ui/widgets/job-bar.h"

/* Below this a growing tree is no longer refitted, but stays put under the pointer. */
#define LEAST_REFIT_SCALE 0.7
/* More than any window shows; laying out a longer line is slow. */
#define MOST_PICKS_IN_LINE 120

struct _YkOrdersView {
  YkView parent;
  YkOrdersSummary *summary;
  YkListBar *list_bar;
  YkJobBar *job_bar;
  GtkWidget *clear, *open, *replay;
  GtkLabel *path;

  YkRequestQueue *queue;
  gboolean browsing; /* all is revealed, and there are pictures */
  guint revealed;    /* when it last showed */
};

G_DEFINE_FINAL_TYPE(YkOrdersView, yk_orders_view, YK_TYPE_VIEW)

static YkOrderPicture picture_of(YkOrdersView *view) {
  return yk_order_picture_of(yk_view_figure(view));
}

/* NULL unless its picture shows. */
static const YkOrderBrowser *browser_of(YkOrdersView *view) {
  return view->browsing ? yk_request_queue_browser(view->queue, picture_of(view)) : NULL;
}

static YkScene *compose(YkView *base, const YkFigureState *state, YkRect room) {
  YkOrdersView *view = YK_ORDERS_VIEW(base);
  if (!view->browsing)
    return yk_view_figure(view)->scene(state, room);
  const YkScene *scene = yk_request_queue_scene(view->queue, picture_of(view));
  return scene ? yk_scene_ref(scene) : NULL;
}

static const char *hint_for(YkOrderPicture picture) {
  static const char *const hints[] = {
      [YK_PICTURE_TREE] = N_("Each path from the start is an optimal order."),
      [YK_PICTURE_MAP] = N_("Click a card or a dot to follow a path."),
      [YK_PICTURE_BEFORE] = N_("Click the lit cards, one after another."),
      [YK_PICTURE_LIST] = N_("Each row is an optimal order."),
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
  gtk_label_set_wrap(view->path, !picks);
  gtk_label_set_ellipsize(view->path, picks ? PANGO_ELLIPSIZE_START : PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_css_classes(GTK_WIDGET(view->path),
                             (const char *[]){"lead", picks ? "orders-path" : NULL, NULL});
}

/* Until the optimal sets are known, there is only the best game found to show and replay. */
static void show_controls(YkOrdersView *view, const YkCards *best_game) {
  const YkOrderBrowser *browser = browser_of(view);
  if (browser && yk_solution_best(browser->solution) == 0)
    browser = NULL;
  const gboolean chosen = browser && browser->path->len > 0;
  gtk_widget_set_visible(view->replay, browser || best_game);
  gtk_widget_set_visible(view->clear, chosen);
  gtk_widget_set_visible(view->open, browser && yk_order_browser_can_open(browser));
  gtk_button_set_label(GTK_BUTTON(view->open), chosen ? _("Open from Here") : _("Open All"));
  yk_list_bar_show(view->list_bar, browser);
  /* The progress bar needs the hint's room. */
  show_path(view, browser ? browser->path : best_game,
            browser && !yk_view_is_busy(view) ? hint_for(browser->picture) : "");
}

static void refresh_canvas(YkOrdersView *view, const YkOrderBrowser *browser) {
  YkCanvas *canvas = yk_view_canvas(view);
  if (browser->redrawn) {
    yk_canvas_refresh(canvas, YK_REFRESH_FIT);
    return;
  }
  const YkRect bounds = yk_scene_bounds(yk_request_queue_scene(view->queue, browser->picture));
  if (browser->picture == YK_PICTURE_TREE && browser->path->len > 0 &&
      yk_scale_in(YK_PICTURE_ROOM, bounds) < LEAST_REFIT_SCALE)
    yk_canvas_pin(canvas, browser->item);
  yk_canvas_refresh(canvas, YK_REFRESH_STILL);
  if (browser->beyond)
    yk_canvas_reveal(canvas, browser->beyond);
  if (browser->item)
    yk_canvas_reveal(canvas, browser->item);
}

static void on_answered(YkOrdersView *view) {
  const YkOrderBrowser *shown = gtk_widget_get_mapped(GTK_WIDGET(view)) ? browser_of(view) : NULL;
  g_autoptr(YkOrderBrowser) browser = shown ? yk_order_browser_ref(shown) : NULL;
  if (browser)
    refresh_canvas(view, browser);
  yk_view_refresh(view);
  if (browser && browser->remark && browser->picture != YK_PICTURE_LIST)
    yk_notice(GTK_WIDGET(view), browser->remark);
  if (browser && browser->game)
    yk_play_replay(view, browser->game);
}

static void show_drawing(YkOrdersView *view) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(yk_view_canvas(view)), GTK_ACCESSIBLE_STATE_BUSY,
                              yk_job_is_busy(yk_request_queue_job(view->queue)), -1);
}

/* The views of one tab share a queue, and so a chosen path. */
static void join_queue(YkOrdersView *view) {
  GObject *tab = G_OBJECT(gtk_widget_get_ancestor(GTK_WIDGET(view), GTK_TYPE_STACK));
  if (!g_object_get_data(tab, "orders-queue"))
    g_object_set_data_full(tab, "orders-queue", g_object_new(YK_TYPE_REQUEST_QUEUE, NULL),
                           g_object_unref);
  view->queue = g_object_ref(g_object_get_data(tab, "orders-queue"));
  yk_job_bar_watch(view->job_bar, yk_request_queue_job(view->queue), _("Drawing the picture…"));
  g_signal_connect_object(yk_request_queue_job(view->queue), "notify::busy",
                          G_CALLBACK(show_drawing), view, G_CONNECT_SWAPPED);
  g_signal_connect_object(view->queue, "answered", G_CALLBACK(on_answered), view,
                          G_CONNECT_SWAPPED);
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkOrdersView *view = YK_ORDERS_VIEW(base);
  if (!view->queue)
    join_queue(view);
  const YkSolution *solution = yk_view_result(view, &yk_solution_task, NULL, NULL);
  const YkOrderBrowser *opening = yk_view_result(view, &yk_order_browser_task, NULL, NULL);
  const YkOrders *orders = yk_view_result(view, &yk_orders_task, NULL, NULL);
  yk_request_queue_follow(view->queue, opening, orders, picture_of(view));

  const guint revealed = yk_view_revealed(view);
  const gboolean answered = revealed > YK_ORDER_QUESTIONS;
  const gboolean unsolved = answered && solution && !yk_solution_has_sets(solution);
  view->browsing = opening && revealed == yk_view_reveal_count(view);
  const YkOrderBrowser *browser = browser_of(view);
  gtk_widget_set_visible(GTK_WIDGET(view->summary), answered);
  yk_orders_summary_show(view->summary, answered ? solution : NULL, answered ? orders : NULL,
                         browser ? browser->set : 0, yk_view_is_busy(view));
  show_controls(view, unsolved ? yk_solution_order(solution) : NULL);
  if (revealed != view->revealed)
    yk_canvas_refresh(yk_view_canvas(view), YK_REFRESH_FIT);
  view->revealed = revealed;
}

static void add_request(YkOrdersView *view, YkBrowseRequest *request) {
  yk_request_queue_add(view->queue, request);
}

static void ask(YkOrdersView *view, YkBrowseRequestKind kind, guint64 number) {
  if (view->browsing)
    add_request(view, yk_browse_request_new(picture_of(view), kind, number));
}

static void on_activated(YkOrdersView *view, guint64 id) {
  ask(view, YK_BROWSE_ACTIVATE, id);
}

static void on_set_chosen(YkOrdersView *view, guint64 index) {
  ask(view, YK_BROWSE_SET, index);
}

static void on_clear(YkOrdersView *view) {
  ask(view, YK_BROWSE_CLEAR, 0);
}

static void on_open(YkOrdersView *view) {
  ask(view, YK_BROWSE_OPEN, 0);
}

static void on_replay(YkOrdersView *view) {
  if (view->browsing)
    ask(view, YK_BROWSE_FINISH, 0);
  else
    yk_play_replay(view, yk_solution_order(yk_view_result(view, &yk_solution_task, NULL, NULL)));
}

static void finalize(GObject *object) {
  g_clear_object(&YK_ORDERS_VIEW(object)->queue);
  G_OBJECT_CLASS(yk_orders_view_parent_class)->finalize(object);
}

static void yk_orders_view_class_init(YkOrdersViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  g_type_ensure(YK_TYPE_ORDERS_SUMMARY);
  g_type_ensure(YK_TYPE_LIST_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/orders/orders-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, summary);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, list_bar);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, job_bar);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, clear);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, open);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, replay);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersView, path);
  gtk_widget_class_bind_template_callback(widget_class, add_request);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_set_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_clear);
  gtk_widget_class_bind_template_callback(widget_class, on_open);
  gtk_widget_class_bind_template_callback(widget_class, on_replay);
}

static void yk_orders_view_init(YkOrdersView *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
}
