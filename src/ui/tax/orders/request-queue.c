#include "ui/tax/orders/request-queue.h"

#include "ui/state.h"

#include <math.h>

/* A browser, with either the request to put to it or its scene. */
typedef struct {
  YkOrderBrowser *browser;
  YkBrowseRequest *request;
  YkScene *scene;
} Turn;

struct _YkRequestQueue {
  GObject parent;
  YkJob *job;
  Turn *now;      /* NULL while there is no solution to browse */
  char *board;    /* the key of its board */
  GQueue waiting; /* of YkBrowseRequest */
  gboolean counted;
  int picture; /* that of the last request, or -1 */
};

G_DEFINE_FINAL_TYPE(YkRequestQueue, yk_request_queue, G_TYPE_OBJECT)

static Turn *turn_new(Turn turn) {
  return g_memdup2(&turn, sizeof turn);
}

static void turn_free(gpointer data) {
  Turn *turn = data;
  yk_order_browser_unref(turn->browser);
  g_clear_pointer(&turn->request, yk_browse_request_free);
  g_clear_pointer(&turn->scene, yk_scene_unref);
  g_free(turn);
}

static gpointer take_turn(gconstpointer input, const YkBudget *budget, GError **error) {
  const Turn *turn = input;
  YkOrderBrowser *browser = yk_order_browser_after(turn->browser, turn->request, budget);
  return browser ? turn_new((Turn){browser, .scene = yk_order_browser_scene(browser)}) : NULL;
}

/* A browser may hold the last reference to a large count. */
static void replace(YkRequestQueue *queue, Turn *turn) {
  yk_job_discard(queue->now, turn_free);
  queue->now = turn;
}

static void take_next(YkRequestQueue *queue);

static void arrive(gpointer owner, gpointer turn, const GError *error) {
  g_autoptr(YkRequestQueue) queue = g_object_ref(owner);
  if (turn)
    replace(queue, turn);
  take_next(queue);
  if (turn)
    g_signal_emit_by_name(queue, "answered");
}

static void take_next(YkRequestQueue *queue) {
  static const YkJobKind kind = {take_turn, arrive, turn_free, turn_free};
  if (yk_job_is_busy(queue->job) || g_queue_is_empty(&queue->waiting))
    return;
  Turn turn = {yk_order_browser_ref(queue->now->browser), g_queue_pop_head(&queue->waiting)};
  yk_job_start(queue->job, &kind, turn_new(turn), INFINITY);
}

void yk_request_queue_add(YkRequestQueue *queue, YkBrowseRequest *request) {
  if (!queue->now) {
    yk_browse_request_free(request);
    return;
  }
  queue->picture = (int)request->picture;
  g_queue_push_tail(&queue->waiting, request);
  take_next(queue);
}

static void forget(YkRequestQueue *queue) {
  yk_job_cancel(queue->job);
  g_queue_clear_full(&queue->waiting, (GDestroyNotify)yk_browse_request_free);
  g_clear_pointer(&queue->board, g_free);
  queue->counted = FALSE;
  queue->picture = -1;
  replace(queue, NULL);
}

/* Another board ends the drawing, even while no picture shows. */
static void on_edited(YkRequestQueue *queue) {
  const YkPage *page = yk_current_page();
  g_autofree char *board =
      queue->board && g_str_equal(yk_page_activity(page)->id, "tax") ? yk_board_key(page) : NULL;
  if (g_strcmp0(board, queue->board) != 0)
    forget(queue);
}

void yk_request_queue_follow(YkRequestQueue *queue, const YkOrderBrowser *opening,
                             const YkOrders *orders, YkOrderPicture picture) {
  if (!opening || (queue->now && queue->now->browser->solution != opening->solution))
    forget(queue);
  if (!opening)
    return;
  if (!queue->now) {
    queue->now = turn_new((Turn){yk_order_browser_ref(opening)});
    queue->board = yk_board_key(yk_current_page());
  }
  if (queue->picture != (int)picture)
    yk_request_queue_add(queue, yk_browse_request_new(picture, YK_BROWSE_SHOW, 0));
  if (queue->counted || !orders || !yk_orders_is_exact(orders))
    return;
  YkBrowseRequest *request = yk_browse_request_new(picture, YK_BROWSE_COUNTED, 0);
  request->orders = yk_orders_ref(orders);
  queue->counted = TRUE;
  yk_request_queue_add(queue, request);
}

const YkScene *yk_request_queue_scene(YkRequestQueue *queue, YkOrderPicture picture) {
  return queue->now && queue->now->browser->picture == picture ? queue->now->scene : NULL;
}

const YkOrderBrowser *yk_request_queue_browser(YkRequestQueue *queue, YkOrderPicture picture) {
  return yk_request_queue_scene(queue, picture) ? queue->now->browser : NULL;
}

YkJob *yk_request_queue_job(YkRequestQueue *queue) {
  return queue->job;
}

static void finalize(GObject *object) {
  forget(YK_REQUEST_QUEUE(object));
  g_object_unref(YK_REQUEST_QUEUE(object)->job);
  G_OBJECT_CLASS(yk_request_queue_parent_class)->finalize(object);
}

static void yk_request_queue_class_init(YkRequestQueueClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("answered", YK_TYPE_REQUEST_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void yk_request_queue_init(YkRequestQueue *queue) {
  queue->job = yk_job_new(queue);
  queue->picture = -1;
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(on_edited), queue,
                          G_CONNECT_SWAPPED);
}
