/* One moment of exploring a board's optimal orders: a picture, how far it is open, and the path
 * chosen in it. The path carries over from picture to picture.
 *
 * Ref-counted and immutable. Each step makes a new one, so a worker can take the step while the
 * window still shows the last. */
#pragma once

#include "draw/tax/orders/order-picture.h"
#include "model/tax/pictures/before.h"
#include "model/tax/pictures/order-list.h"
#include "model/tax/pictures/order-map.h"
#include "model/tax/pictures/order-tree.h"

typedef struct {
  YkSolution *solution;
  YkOrders *orders; /* NULL until counted exactly */
  YkOrderPicture picture;

  YkCards *path; /* begins an optimal order */
  YkScene *scene;

  /* Of the last step alone. */
  guint64 item;     /* the id of the item that the path ends on, or 0 */
  guint64 beyond;   /* that of the furthest item that the step brought on show, or 0 */
  gboolean redrawn; /* the scene is a new picture, not the last one changed */
  char *remark;     /* a sentence for the teacher, or NULL */
  YkCards *game;    /* what YK_EXPLORER_FINISH made */

  /* Each is NULL until its picture first shows. */
  YkOrderTree *tree;
  YkOrderMap *map;
  YkBefore *before; /* of the chosen optimal set */
  YkOrderList *list;
} YkExplorer;

typedef enum {
  YK_EXPLORER_SHOW,     /* another picture: `number` */
  YK_EXPLORER_ACTIVATE, /* a click on the item `number` of `picture` */
  YK_EXPLORER_BACK,     /* takes the last pick off the path */
  YK_EXPLORER_CLEAR,    /* takes them all off */
  YK_EXPLORER_OPEN,     /* opens all of the Tree below the path, or the Map from the path on */
  YK_EXPLORER_SET,      /* chooses the optimal set `number` */
  YK_EXPLORER_COUNTED,  /* brings the exact `orders` */
  YK_EXPLORER_FINISH,   /* makes a whole optimal order that begins with the path */
  /* These are for the List. All but the first two need the exact count. */
  YK_EXPLORER_SEARCH, /* for `cards` */
  YK_EXPLORER_NEXT_PAGE,
  YK_EXPLORER_PREVIOUS_PAGE,
  YK_EXPLORER_JUMP, /* to the order `rank`, from 0 */
  YK_EXPLORER_RANDOM,
} YkExplorerStepKind;

typedef struct {
  YkExplorerStepKind kind;
  guint64 number;
  YkOrderPicture picture;
  YkCards *cards;   /* owned */
  YkOrders *orders; /* owned */
  mpz_t rank;
} YkExplorerStep;

YkExplorerStep *yk_explorer_step_new(YkExplorerStepKind kind, guint64 number);
void yk_explorer_step_free(YkExplorerStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkExplorerStep, yk_explorer_step_free)

/* Opens on the most readable picture. `solution` is of a fresh board, and has its sets. This and
 * the next return NULL if the budget ends first. */
YkExplorer *yk_explorer_new(const YkSolution *solution, const YkBudget *budget);
YkExplorer *yk_explorer_after(const YkExplorer *explorer, const YkExplorerStep *step,
                              const YkBudget *budget);

YkExplorer *yk_explorer_ref(const YkExplorer *explorer);
void yk_explorer_unref(YkExplorer *explorer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkExplorer, yk_explorer_unref)

/* Whether YK_EXPLORER_OPEN would show anything new. */
gboolean yk_explorer_can_open(const YkExplorer *explorer);
