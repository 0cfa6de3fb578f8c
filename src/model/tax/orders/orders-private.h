/* What orders.c hands to order-queries.c. */
#pragma once

#include "model/tax/orders/memo.h"
#include "model/tax/orders/orders.h"
#include "model/tax/orders/totals.h"

struct YkOrders {
  YkSolution *solution;
  gboolean estimated;
  YkEstimate estimate;
  YkCountCost cost;

  /* All NULL unless exact. */
  YkOrderSpace *space;
  YkMemo *memos; /* for each set */
  YkTotals *totals;
};
