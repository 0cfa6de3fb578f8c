/* What comes before any picture of the orders: the board, and three questions about it. */
#pragma once

#include "draw/scene.h"
#include "model/tax/orders/orders.h"

/* The best total, the cards that score it, and the number of orders. */
#define YK_ORDER_QUESTIONS 3

/* The first `answered` questions have their answers, as far as `solution` and `orders`, which may
 * be NULL, know them. */
YkScene *yk_order_questions_scene(const YkBoard *board, const YkSolution *solution,
                                  const YkOrders *orders, guint answered, gboolean plain,
                                  YkRect room);
