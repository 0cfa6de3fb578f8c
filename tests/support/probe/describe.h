/* Lists the widgets that are showing, as a screen reader would name them. */
#pragma once

#include <gtk/gtk.h>

/* Identity, the parent's index or -1, type, role, name, description, text, states, bounds, the
 * part of the bounds that is not clipped, and a canvas's legibility. Bounds are relative to the
 * widget's top-level surface. */
#define YK_WIDGET_FORMAT "(tissssss(dddd)(dddd)a(dddb))"

/* Returns a floating array of every mapped widget, parents first. */
GVariant *yk_describe_windows(void);
