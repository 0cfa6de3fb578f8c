/* The stages of a board's analysis, which all of a page's views share. A result may be unproven or
 * an estimate, and may improve later. */
#pragma once

#include "figure/figure.h"
#include "model/tax/orders/orders.h"
#include "model/tax/solver/first-table.h"

extern const YkTask yk_solution_task;    /* gives a YkSolution */
extern const YkTask yk_first_table_task; /* … a YkFirstTable */
extern const YkTask yk_orders_task;      /* … a YkOrders */

/* Gives the YkSolution after the picks of its argument, which is from yk_picks_argument(). */
extern const YkTask yk_best_after_task;

/* Floating. */
GVariant *yk_picks_argument(const YkCards *picks);

/* The key of a task that depends only on the board. */
char *yk_board_key(const YkPage *page);
