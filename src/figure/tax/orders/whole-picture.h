/* A board's optimal orders in one picture, with nothing chosen in it: for exports and sheets.
 * `solution` is of a fresh board, and has its sets. Any thread may call these. */
#pragma once

#include "draw/tax/orders/caption.h"
#include "model/tax/pictures/browser/browser.h"

/* The whole Tree, the whole Map, or Before for the optimal set at index `set`, laid out for
 * `aspect`. Refuses one that is too large, with the cause. The List has no whole, so `kind` is not
 * that. */
YkScene *yk_order_picture_new(YkOrderPicture kind, const YkSolution *solution, guint64 set,
                              double aspect, const YkBudget *budget, GError **error);

/* Refuses, at once, a picture that the solution's one game already makes too large. This alone
 * needs no sets. */
gboolean yk_order_picture_may_fit(YkOrderPicture kind, const YkSolution *solution, GError **error);

/* The Tree if all of it can be read in a box of this size, or else the Map, or else Before. NULL if
 * the cards would be too small to read even so. */
YkScene *yk_order_picture_best(const YkSolution *solution, double width, double height,
                               const YkBudget *budget);
