/* The one paint function, for the screen, exports and the printer. */
#pragma once

#include "draw/scene.h"

/* Paints what lies within the clip of `cr`, in the scene's own units, with no ground. */
void yk_paint(cairo_t *cr, const YkScene *scene, YkTheme theme);

/* The same with some items elsewhere: `places` is NULL or has a rectangle for each item, and those
 * that differ from the item's bounds are painted there, over the rest. */
void yk_paint_moved(cairo_t *cr, const YkScene *scene, YkTheme theme, const YkRect *places);

/* Fills the clip with the theme's ground. */
void yk_paint_ground(cairo_t *cr, YkTheme theme);
