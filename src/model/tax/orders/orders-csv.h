/* The optimal orders as a table for a spreadsheet. */
#pragma once

#include "model/tax/orders/order-iter.h"

#define YK_MAX_CSV_ROWS 100000
#define YK_MAX_CSV_MEGABYTES 64

/* UTF-8 with a byte-order mark: a header, then an order a row, a pick a column. Begins with the
 * next order of `iter`, and ends after `limit` orders; pass G_MAXUINT64 for all. Refuses, with the
 * cause, more rows or megabytes than the limits above. */
GBytes *yk_orders_csv(YkOrderIter *iter, guint64 limit, GError **error);

/* Refuses, at once, what the solution's one game already makes too large. It needs no sets. */
gboolean yk_orders_csv_may_fit(const YkSolution *solution, guint64 limit, GError **error);
