/* Sentences for the teacher, shown at the foot of the window that holds `widget`. Never markup. */
#pragma once

#include <gtk/gtk.h>

/* Fades by itself: a refused move, a mistyped number, a thing done. */
void yk_notice(GtkWidget *widget, const char *message);

/* Stays until it is closed: a failed save, load, export or print. */
void yk_notice_failure(GtkWidget *widget, const char *message);
