/* The program's style sheets, and the size of its type. */
#pragma once

#include <gtk/gtk.h>

/* Loads every style sheet in the resources, and gives them the palette's colours. */
void yk_style_load(void);

/* Enlarges all type, and every canvas with it, to suit a window of this size. */
void yk_style_scale_to(int width, int height, gboolean presenting);
