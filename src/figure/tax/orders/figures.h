/* The four pictures of the optimal orders. Each reveals the best total, the cards that score it and
 * the number of orders, and then itself. */
#pragma once

#include "figure/tax/tasks.h"
#include "model/tax/pictures/browser/browser.h"

extern const YkFigure yk_order_tree_figure, yk_order_map_figure, yk_order_before_figure,
    yk_order_list_figure;

YkOrderPicture yk_order_picture_of(const YkFigure *figure);

/* Gives the YkOrderBrowser that a board opens with, if its optimal sets are known. */
extern const YkTask yk_order_browser_task;

/* The browser's picture as it stands, for YK_PICTURE_ROOM. */
YkScene *yk_order_browser_scene(const YkOrderBrowser *browser);
