/* The List's own controls: search, jump, random, pages and CSV. In a template it is a "YkListBar".
 *
 * Signal: step (YkExplorerStep *step), which the handler takes. */
#pragma once

#include "draw/tax/orders/explorer/explorer.h"

#include <gtk/gtk.h>

#define YK_TYPE_LIST_BAR (yk_list_bar_get_type())
G_DECLARE_FINAL_TYPE(YkListBar, yk_list_bar, YK, LIST_BAR, GtkBox)

/* It shows only while `explorer`, which may be NULL, is at the List. */
void yk_list_bar_show(YkListBar *bar, const YkExplorer *explorer);
