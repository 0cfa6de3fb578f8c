/* Shared by window.c and presenting.c. */
#pragma once

#include "ui/shell/navigator.h"
#include "ui/shell/notice-bar.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/step-bar.h"
#include "ui/shell/window.h"

struct _YkWindow {
  AdwApplicationWindow parent;
  YkViewStack *views;
  YkNavigator *navigator;
  YkSidebar *sidebar;
  GtkRevealer *drawer;
  GtkStackSwitcher *switcher;
  YkNoticeBar *notices;
  GtkLabel *page_title, *rules_title;
  GtkBox *rules;
  GtkMenuButton *menu_button;
  GtkButton *class_badge;
  YkStepBar *step_bar;
  GtkWidget *header, *work, *rules_panel, *sidebar_button, *ready_button, *add_step;
  GMenu *recent_menu, *ready_menu;

  guint fitting;
  gboolean sized;

  /* For presenting */
  GtkWidget *question_band, *arrows, *blank, *next_class;
  GtkLabel *question, *progress;
  gboolean had_sidebar, leaving_full_screen;
  guint inhibitor;
};

void yk_presenting_attach(YkWindow *window);
