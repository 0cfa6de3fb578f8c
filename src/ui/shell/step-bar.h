/* The strip above a page that has steps, where the teacher goes from one to another and edits them.
 * It is never projected. */
#pragma once

#include "ui/shell/navigator.h"

#define YK_TYPE_STEP_BAR (yk_step_bar_get_type())
G_DECLARE_FINAL_TYPE(YkStepBar, yk_step_bar, YK, STEP_BAR, GtkBox)

/* `navigator` must outlive it. */
void yk_step_bar_follow(YkStepBar *bar, YkNavigator *navigator);

/* Keeps the view in front as a step after the current one, and asks for its question. */
void yk_step_bar_add(YkStepBar *bar);
