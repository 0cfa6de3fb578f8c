/* Holds the browser that the four pictures share. It takes their requests in turn and draws the
 * result on a worker thread, so that no quick click is lost.
 *
 * Signal: answered (), when a request has given a new browser. */
#pragma once

#include "base/job.h"
#include "figure/tax/orders/figures.h"

#define YK_TYPE_REQUEST_QUEUE (yk_request_queue_get_type())
G_DECLARE_FINAL_TYPE(YkRequestQueue, yk_request_queue, YK, REQUEST_QUEUE, GObject)

/* Starts afresh if `opening` is of another solution, turns to `picture`, and brings the count once
 * that is exact. Either pointer may be NULL. */
void yk_request_queue_follow(YkRequestQueue *queue, const YkOrderBrowser *opening,
                             const YkOrders *orders, YkOrderPicture picture);

/* Takes `request`. */
void yk_request_queue_add(YkRequestQueue *queue, YkBrowseRequest *request);

/* All three are borrowed. The first two are NULL until `picture` has been drawn. */
const YkOrderBrowser *yk_request_queue_browser(YkRequestQueue *queue, YkOrderPicture picture);
const YkScene *yk_request_queue_scene(YkRequestQueue *queue, YkOrderPicture picture);
YkJob *yk_request_queue_job(YkRequestQueue *queue);
