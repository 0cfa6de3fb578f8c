/* The buttons for a canvas: zoom out, fit and zoom in, unless the picture fits, and its menu. */
#pragma once

#include "ui/canvas/canvas.h"

/* The menu ends `bar`. The others follow its first child that expands, where the room that they
 * keep while hidden does not show. */
void yk_canvas_add_tools(YkCanvas *canvas, GtkBox *bar);
