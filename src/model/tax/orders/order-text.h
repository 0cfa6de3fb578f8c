/* One order after another as text, rewriting only the picks that changed. */
#pragma once

#include "model/tax/orders/order-iter.h"

typedef struct YkOrderText YkOrderText;

YkOrderText *yk_order_text_new(char separator);
void yk_order_text_free(YkOrderText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOrderText, yk_order_text_free)

/* Appends `order` to `output`. Its first `kept` picks are those of the order before. */
void yk_order_text_append(YkOrderText *text, const YkCards *order, guint kept, GString *output);
