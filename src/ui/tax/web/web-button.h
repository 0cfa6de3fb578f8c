/* Saves the open page, or the whole lesson, as a web page for pupils. In a template it is a
 * "YkWebButton". */
#pragma once

#include <gtk/gtk.h>

#define YK_TYPE_WEB_BUTTON (yk_web_button_get_type())
G_DECLARE_FINAL_TYPE(YkWebButton, yk_web_button, YK, WEB_BUTTON, GtkBox)
