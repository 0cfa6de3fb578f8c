/* What is said about a board's optimal orders. The caller frees every string. */
#pragma once

#include "model/tax/orders/orders.h"
#include "model/tax/pictures/before.h"

/* Such as "2,376 orders". */
char *yk_orders_text(mpz_srcptr count);

/* A kind of picture and its board. It tells no answer. */
char *yk_orders_board_title(const char *kind, const YkBoard *board);

/* The same, with the best total. */
char *yk_orders_picture_title(const char *kind, const YkSolution *solution);

/* The number of orders to stand under its caption, and that caption, which is borrowed. `orders`
 * may be NULL; the figure is NULL if there is neither a count nor an estimate. */
char *yk_orders_figure(const YkOrders *orders);
const char *yk_orders_caption(const YkOrders *orders);

/* Every digit of the count, or how far off the estimate may be. `orders` may be NULL. */
char *yk_orders_in_full(const YkOrders *orders);

/* "Optimal set 2 of 3", for the set at `index`. */
char *yk_optimal_set_caption(const YkSolution *solution, guint64 index);

/* The best total and the number of orders, as far as they are known. `orders` may be NULL. */
char *yk_orders_answer(const YkSolution *solution, const YkOrders *orders);

/* "10 comes before at least one of 14, 15" */
char *yk_before_choice_sentence(const YkBefore *before, const YkBeforeChoice *choice);
