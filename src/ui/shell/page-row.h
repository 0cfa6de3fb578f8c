/* One page in the sidebar: its number, its name and its thumbnail.
 *
 * Signal: dragged (guint index), when the row with that index is dropped on this one. */
#pragma once

#include "model/page.h"

#include <gtk/gtk.h>

#define YK_TYPE_PAGE_ROW (yk_page_row_get_type())
G_DECLARE_FINAL_TYPE(YkPageRow, yk_page_row, YK, PAGE_ROW, GtkListBoxRow)

/* The row must be in its list. */
void yk_page_row_show(YkPageRow *row, const YkPage *page);
