/* The one running instance: a second launch, or a file opened from outside, reaches it. */
#pragma once

#include <gtk/gtk.h>

/* Returns the exit status. Sets `restart` if the program should start again in another language. */
int yk_application_run(int argc, char **argv, gboolean *restart);
