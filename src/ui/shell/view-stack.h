/* The views of the current page, as a stack with a child for each tab. A view is made when its tab
 * first shows. Its action "views.show-tab" serves yk_view_show_tab(). */
#pragma once

#include <adwaita.h>

#define YK_TYPE_VIEW_STACK (yk_view_stack_get_type())
G_DECLARE_FINAL_TYPE(YkViewStack, yk_view_stack, YK, VIEW_STACK, AdwBin)

GtkStack *yk_view_stack_stack(YkViewStack *deck);

/* Makes the views anew if the current page is another. */
void yk_view_stack_follow(YkViewStack *deck);

/* Makes them anew in any case, with every answer hidden again. */
void yk_view_stack_reset(YkViewStack *deck);

/* Whether the tabs that show answers start covered. */
void yk_view_stack_set_covered(YkViewStack *deck, gboolean covered);

void yk_view_stack_show_tab(YkViewStack *deck, guint index);

/* A clicker's step in the view that shows. FALSE if it has none to take. */
gboolean yk_view_stack_step(YkViewStack *deck, int direction);

/* Gives the keyboard to the view that shows. */
void yk_view_stack_focus(YkViewStack *deck);
