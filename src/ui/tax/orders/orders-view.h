/* One of the four pictures of the optimal orders, under the three answers. */
#pragma once

#include "ui/view.h"

#define YK_TYPE_ORDERS_VIEW (yk_orders_view_get_type())
G_DECLARE_FINAL_TYPE(YkOrdersView, yk_orders_view, YK, ORDERS_VIEW, YkView)
