/* The figures above the pictures: the best total, the optimal sets and the number of orders.
 * In a template it is a "YkOrdersSummary".
 *
 * Signal: set-chosen (guint64 index). */
#pragma once

#include "ui/tax/solving.h"

#define YK_TYPE_ORDERS_SUMMARY (yk_orders_summary_get_type())
G_DECLARE_FINAL_TYPE(YkOrdersSummary, yk_orders_summary, YK, ORDERS_SUMMARY, GtkBox)

/* Shows what `solving` knows so far. Another solution starts again from its first set. */
void yk_orders_summary_show(YkOrdersSummary *summary, YkSolving *solving);
