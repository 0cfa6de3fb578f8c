/* Shared by window.c and presenting.c. */
#pragma once

#include "ui/shell/sidebar.h"
#include "ui/shell/navigator.h"
#include "ui/shell/window.h"

struct _YkWindow {
  AdwApplicationWindow parent;
  YkViewStack *views;
  YkNavigator *navigator;
  YkSidebar *sidebar;
  GtkRevealer *drawer;
  GtkStackSwitcher *switcher;
  AdwToastOverlay *toasts;
  GtkLabel *page_title, *rules_title, *rules;
  GtkMenuButton *rules_button, *menu_button;
  GMenu *recent_menu, *ready_menu;

  guint fitting;
  gboolean sized;
  gboolean had_sidebar;
  guint inhibitor;
};

/* Suits the type and the sidebar to the window's size, after the current layout. */
void yk_window_fit_soon(YkWindow *window);

void yk_presenting_attach(YkWindow *window);
