/* One moment of browsing a board's optimal orders: a picture, how far it is open, and the path
 * chosen in it. The path carries over from picture to picture.
 *
 * Ref-counted and immutable. Each request makes a new one, so a worker can take the request while
 * the window still shows the last. */
#pragma once

#include "model/tax/pictures/before.h"
#include "model/tax/pictures/order-list.h"
#include "model/tax/pictures/order-map.h"
#include "model/tax/pictures/order-tree.h"

typedef enum { YK_PICTURE_TREE, YK_PICTURE_MAP, YK_PICTURE_BEFORE, YK_PICTURE_LIST } YkOrderPicture;

typedef struct {
  YkSolution *solution;
  YkOrders *orders; /* NULL until counted exactly */
  YkOrderPicture picture;

  YkCards *path;   /* begins an optimal order */
  guint64 set;     /* the index of the chosen optimal set */
  guint page_size; /* how many orders the List shows at once */

  /* Of the last request alone. */
  guint64 item;     /* the id of the item that the path ends on, or 0 */
  guint64 beyond;   /* that of the furthest item that the request brought on show, or 0 */
  gboolean redrawn; /* it is a new picture, not the last one changed */
  char *remark;     /* a sentence for the teacher, or NULL */
  YkCards *game;    /* what YK_BROWSE_FINISH made */

  /* Each is NULL until its picture first shows. */
  YkOrderTree *tree;
  YkOrderMap *map;
  YkBefore *before; /* of the chosen optimal set */
  YkOrderList *list;
} YkOrderBrowser;

typedef enum {
  YK_BROWSE_SHOW,     /* only turns to `picture` */
  YK_BROWSE_ACTIVATE, /* a click on the item `number` */
  YK_BROWSE_CLEAR,    /* takes every pick off the path */
  YK_BROWSE_OPEN,     /* opens all of the Tree below the path, or the Map from the path on */
  YK_BROWSE_SET,      /* chooses the optimal set `number` */
  YK_BROWSE_COUNTED,  /* brings the exact `orders` */
  YK_BROWSE_FINISH,   /* makes a whole optimal order that begins with the path */
  /* These are for the List. All but the first two need the exact count. */
  YK_BROWSE_SEARCH, /* for `cards` */
  YK_BROWSE_NEXT_PAGE,
  YK_BROWSE_PREVIOUS_PAGE,
  YK_BROWSE_JUMP, /* to the order `rank`, from 0 */
  YK_BROWSE_RANDOM,
} YkBrowseRequestKind;

typedef struct {
  YkBrowseRequestKind kind;
  guint64 number;
  YkOrderPicture picture; /* where it was made; the browser turns to that first */
  YkCards *cards;         /* owned */
  YkOrders *orders;       /* owned */
  mpz_t rank;
} YkBrowseRequest;

YkBrowseRequest *yk_browse_request_new(YkOrderPicture picture, YkBrowseRequestKind kind,
                                       guint64 number);
void yk_browse_request_free(YkBrowseRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkBrowseRequest, yk_browse_request_free)

/* Opens on the Tree. `solution` is of a fresh board, and has its sets. This and
 * the next return NULL if the budget ends first. */
YkOrderBrowser *yk_order_browser_new(const YkSolution *solution, guint page_size,
                                     const YkBudget *budget);
YkOrderBrowser *yk_order_browser_after(const YkOrderBrowser *browser,
                                       const YkBrowseRequest *request, const YkBudget *budget);

YkOrderBrowser *yk_order_browser_ref(const YkOrderBrowser *browser);
void yk_order_browser_unref(YkOrderBrowser *browser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOrderBrowser, yk_order_browser_unref)

/* Whether YK_BROWSE_OPEN would show anything new. */
gboolean yk_order_browser_can_open(const YkOrderBrowser *browser);
