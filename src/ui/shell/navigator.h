/* Where the teacher is in the lesson: it keeps the views in step with the open page, and moves on
 * and back for a clicker.
 *
 * Signal: moved (), when the page, the step or the view is another. */
#pragma once

#include "ui/shell/view-stack.h"

#define YK_TYPE_NAVIGATOR (yk_navigator_get_type())
G_DECLARE_FINAL_TYPE(YkNavigator, yk_navigator, YK, NAVIGATOR, GObject)

/* `views` must outlive it. */
YkNavigator *yk_navigator_new(YkViewStack *views);

/* Makes the views anew, with every answer hidden again. */
void yk_navigator_reopen(YkNavigator *navigator);

/* The same, and every page will open at its beginning, as for another class. */
void yk_navigator_reset(YkNavigator *navigator);

/* A clicker's press, back (-1) or on (+1): within the view, then to another view or page. */
void yk_navigator_press(YkNavigator *navigator, int direction);

void yk_navigator_turn_page(YkNavigator *navigator, int direction);
