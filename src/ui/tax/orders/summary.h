/* The figures above the pictures: the best total, the optimal sets and the number of orders.
 * In a template it is a "YkOrdersSummary".
 *
 * Signal: set-chosen (guint64 index). */
#pragma once

#include "model/tax/orders/orders.h"

#include <gtk/gtk.h>

#define YK_TYPE_ORDERS_SUMMARY (yk_orders_summary_get_type())
G_DECLARE_FINAL_TYPE(YkOrdersSummary, yk_orders_summary, YK, ORDERS_SUMMARY, GtkBox)

/* Shows what is known so far, with the optimal set at index `set`. Either pointer may be NULL. */
void yk_orders_summary_show(YkOrdersSummary *summary, const YkSolution *solution,
                            const YkOrders *orders, guint64 set, gboolean busy);
