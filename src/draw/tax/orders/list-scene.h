/* The List: a page of optimal orders in rising order, each a row of cards. */
#pragma once

#include "draw/scene.h"
#include "model/tax/pictures/order-list.h"

/* How many orders of this board make a page in `room`. */
guint yk_list_page_size(const YkSolution *solution, YkPoint room);

/* Rows that begin with `path` show it lit. A row's item has its index + 1 as id. `orders` may be
 * NULL or not exact. */
YkScene *yk_list_scene_new(const YkOrderList *list, const YkSolution *solution,
                           const YkOrders *orders, const YkCards *path, YkPoint room);
