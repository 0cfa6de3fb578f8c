/* Shows the notices of ui/notice.h and of the workspace, in a strip of its own above the view,
 * where they cover nothing. It has no timer, so nothing moves under the teacher's hand. */
#pragma once

#include <gtk/gtk.h>

#define YK_TYPE_NOTICE_BAR (yk_notice_bar_get_type())
G_DECLARE_FINAL_TYPE(YkNoticeBar, yk_notice_bar, YK, NOTICE_BAR, GtkBox)

/* Gives `window` the actions that send notices here. */
void yk_notice_bar_attach(YkNoticeBar *bar, GtkApplicationWindow *window);

/* The teacher has gone on to something else. A failure stays all the same. */
void yk_notice_bar_move_on(YkNoticeBar *bar);

/* The same within one view. Its room stays, so that nothing moves under the pointer. */
void yk_notice_bar_expire(YkNoticeBar *bar);
