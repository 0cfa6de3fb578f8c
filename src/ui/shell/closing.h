/* Ending the program, after a question if that would lose work or a save has failed. */
#pragma once

#include <gtk/gtk.h>

void yk_close_window(GtkWindow *window);

/* The same, and the program then starts again. */
void yk_close_window_to_restart(GtkWindow *window);
gboolean yk_closed_to_restart(void);
