/* The List's own controls: search, jump, random, pages and CSV. In a template it is a "YkListBar".
 *
 * Signal: request (YkBrowseRequest *request), which the handler takes. */
#pragma once

#include "model/tax/pictures/browser/browser.h"

#include <gtk/gtk.h>

#define YK_TYPE_LIST_BAR (yk_list_bar_get_type())
G_DECLARE_FINAL_TYPE(YkListBar, yk_list_bar, YK, LIST_BAR, GtkBox)

/* It shows only while `browser`, which may be NULL, is at the List. */
void yk_list_bar_show(YkListBar *bar, const YkOrderBrowser *browser);
