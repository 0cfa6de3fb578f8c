#pragma once

#include <gtk/gtk.h>

/* Makes every wrapping label of the program break Korean between words only. */
void yk_word_wrap_install(void);

/* The same for the text of a text view. */
void yk_word_wrap_buffer(GtkTextBuffer *buffer);
