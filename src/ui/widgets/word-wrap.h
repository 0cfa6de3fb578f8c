#pragma once

#include <gtk/gtk.h>

/* Makes every wrapping label of the program break Korean between words only. */
void yk_word_wrap_install(void);

/* The same for the text of a text view. */
void yk_word_wrap_buffer(GtkTextBuffer *buffer);

/* For a label that may hold long text, alone in an AdwBin in a row. It takes whatever width is
 * left, and does not search for the least width at each height that the row asks about. */
void yk_word_wrap_to_spare_width(GtkLabel *label);
