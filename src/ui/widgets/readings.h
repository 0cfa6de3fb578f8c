/* Text that could mean several things: a button for each reading that its refusal names. */
#pragma once

#include <gtk/gtk.h>

typedef void (*YkReadingChosen)(gpointer data, const char *reading);

/* Fills `box` with the buttons, and hides it if there are none. `error` may be NULL. */
void yk_readings_offer(GtkBox *box, const GError *error, YkReadingChosen chosen, gpointer data);

/* The same in a dialog, for a file that was opened: the chosen cards become a page. */
void yk_readings_ask_for_file(GtkWindow *window, const char *path, const GError *error);

/* And for an entry: the chosen reading is entered in place of its text. */
void yk_readings_ask_for_entry(GtkEntry *entry, const GError *error);
