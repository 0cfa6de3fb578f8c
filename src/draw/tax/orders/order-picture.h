/* A board's optimal orders in one picture, with nothing chosen in it: for exports and sheets.
 * `solution` is of a fresh board, and has its sets. Any thread may call these. */
#pragma once

#include "draw/scene.h"
#include "model/tax/orders/orders.h"

typedef enum { YK_PICTURE_TREE, YK_PICTURE_MAP, YK_PICTURE_BEFORE, YK_PICTURE_LIST } YkOrderPicture;

/* The room that a picture of this shape (width over height) has in a laptop's window. */
YkPoint yk_picture_room(double aspect);

/* The whole Tree, the whole Map, or Before for the optimal set at index `set`, laid out for
 * `aspect`. Refuses one that is too large, with the cause. The List has no whole, so `kind` is not
 * that. */
YkScene *yk_order_picture_new(YkOrderPicture kind, const YkSolution *solution, guint64 set,
                              double aspect, const YkBudget *budget, GError **error);

/* Refuses, at once, a picture that the solution's one game already makes too large. This alone
 * needs no sets. */
gboolean yk_order_picture_may_fit(YkOrderPicture kind, const YkSolution *solution, GError **error);

/* The most readable picture for a box of this size, or NULL if its cards would be too small to
 * read even so. */
YkScene *yk_order_picture_best(const YkSolution *solution, double width, double height,
                               const YkBudget *budget);

/* The Tree if all of it can be read at `aspect`, or else the Map if all of that can, or else
 * Before. */
YkOrderPicture yk_order_picture_most_readable(const YkSolution *solution, double aspect,
                                              const YkBudget *budget);
