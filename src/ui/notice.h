/* Sentences for the teacher, shown above the view in the window of `widget`. Never markup. */
#pragma once

#include <gtk/gtk.h>

/* Goes with the next edit or view: a refused move, a mistyped number, a thing done. */
void yk_notice(GtkWidget *widget, const char *message);

/* Stays until it is closed: a failed save, load, export or print. */
void yk_notice_failure(GtkWidget *widget, const char *message);

/* A failure with a button that activates `action`, such as "win.open". */
void yk_notice_offer(GtkWidget *widget, const char *message, const char *label, const char *action);
