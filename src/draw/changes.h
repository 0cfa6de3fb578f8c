/* Where two paintings differ, so that a click repaints a card and not the whole board. */
#pragma once

#include "draw/scene.h"

/* A scene with its items' places, as for yk_paint_moved(); `places` may be NULL. */
typedef struct {
  const YkScene *scene;
  const YkRect *places;
} YkPainting;

/* A few YkRect in the scenes' units, outside which the paintings are the same; or NULL if they
 * differ in too many places. The caller frees the array. */
GArray *yk_changes_between(YkPainting before, YkPainting after);
