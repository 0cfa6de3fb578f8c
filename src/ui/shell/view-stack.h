/* The views of the current page: a stack with a child for each tab, which may hold several views.
 * A view is made when it first shows. The action "views.show" serves yk_view_show_other().
 *
 * Signal: shown (), when another view has come to the front. */
#pragma once

#include "ui/view.h"

#include <adwaita.h>

#define YK_TYPE_VIEW_STACK (yk_view_stack_get_type())
G_DECLARE_FINAL_TYPE(YkViewStack, yk_view_stack, YK, VIEW_STACK, AdwBin)

GtkStack *yk_view_stack_tabs(YkViewStack *stack);

/* The one that shows. */
YkView *yk_view_stack_view(YkViewStack *stack);
const YkViewKind *yk_view_stack_kind(YkViewStack *stack);

/* Makes the current page's views anew, with the one called `id` in front, or else the one that a
 * page opens on. `presented` is NULL, or a step being presented, which offers no other view. */
void yk_view_stack_open(YkViewStack *stack, const char *id, const YkStep *presented);

void yk_view_stack_show(YkViewStack *stack, const char *id);
void yk_view_stack_show_tab(YkViewStack *stack, guint index);

/* Shows the view before (-1) or after (+1) this one in its tab. FALSE if there is none. */
gboolean yk_view_stack_show_neighbour(YkViewStack *stack, int direction);

/* Gives the keyboard to the view that shows. */
void yk_view_stack_focus(YkViewStack *stack);

/* The translated title of the open page's view called `id`, or `id` if it has no such view. */
const char *yk_view_title(const char *id);

/* After an edit of the open page: offers the views that suit it now. */
void yk_view_stack_follow_page(YkViewStack *stack);
