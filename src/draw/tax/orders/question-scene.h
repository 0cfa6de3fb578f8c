/* What comes before any picture of the orders: the board, and three questions about it. */
#pragma once

#include "draw/scene.h"
#include "model/tax/orders/orders.h"

/* The best total, the cards that score it, and the number of orders. */
#define YK_ORDER_QUESTIONS 3

typedef struct {
  guint answered; /* how many of the questions have their answers, as far as those are known */
  gboolean plain; /* cards show no factors */
  gboolean paper; /* an open question has room to write in */
} YkQuestionsLook;

/* `solution` and `orders` may be NULL. */
YkScene *yk_order_questions_scene(const YkBoard *board, const YkSolution *solution,
                                  const YkOrders *orders, YkQuestionsLook look, YkRect room);
