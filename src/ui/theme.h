/* The system's light, dark and high-contrast settings, for whatever paints a scene. */
#pragma once

#include "draw/palette.h"

#include <adwaita.h>

static inline YkTheme yk_current_theme(void) {
  AdwStyleManager *style = adw_style_manager_get_default();
  return (YkTheme){adw_style_manager_get_dark(style), adw_style_manager_get_high_contrast(style)};
}

static inline void yk_redraw_with_theme(GtkWidget *widget) {
  g_signal_connect_object(adw_style_manager_get_default(), "notify",
                          G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
