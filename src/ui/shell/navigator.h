/* Where the teacher is in the lesson: a page, one of its steps if it has any, and a view. It keeps
 * the views in step with the open page, and moves on and back for a clicker.
 *
 * Signal: moved (), when the page, the step or the view is another. */
#pragma once

#include "ui/shell/view-stack.h"

#define YK_TYPE_NAVIGATOR (yk_navigator_get_type())
G_DECLARE_FINAL_TYPE(YkNavigator, yk_navigator, YK, NAVIGATOR, GObject)

/* `views` must outlive it. */
YkNavigator *yk_navigator_new(YkViewStack *views);

/* The index of the open page's current step, and the step, which is NULL if the page has none. */
guint yk_navigator_index(YkNavigator *self);
const YkStep *yk_navigator_step(YkNavigator *self);

/* Whether the view in front is the current step's. */
gboolean yk_navigator_is_on_step(YkNavigator *self);
const YkViewKind *yk_navigator_view(YkNavigator *self);

void yk_navigator_go_to_step(YkNavigator *self, guint index);

/* Makes the views anew, with every answer hidden again. */
void yk_navigator_reopen(YkNavigator *self);

/* The same, at the first step of the view in front, unless that is the current step's or none's. */
void yk_navigator_begin_presenting(YkNavigator *self);

/* To the step, view or page before (-1) or after (+1). FALSE at either end of the lesson. */
gboolean yk_navigator_move(YkNavigator *self, int direction);

/* A clicker's press: on (+1) within the view, then to the next step, then to the next page. Back
 * (-1) is its exact inverse. On a page without steps, the views that share a tab take their place.
 * FALSE at either end of the lesson. */
gboolean yk_navigator_press(YkNavigator *self, int direction);

/* To the beginning of the lesson, past no answer on the way. */
void yk_navigator_rewind(YkNavigator *self);

/* To the beginning of the page before or after. */
void yk_navigator_turn_page(YkNavigator *self, int direction);
