/* The balance and its balls, as shapes. */
#pragma once

#include "draw/scene.h"
#include "model/balance/notebook.h"

/* Where the parts of a balance are. */
typedef struct {
  YkRect box;
  YkPoint pivot, hook[2]; /* the left one first */
  YkRect load[2];         /* the space above each pan, whose floor is the pan */
} YkScales;

/* `lean` runs from -1, the left pan down, to 1. */
YkScales yk_scales_place(YkRect box, double lean);

/* The pan `chosen` (0 or 1), if any, is drawn as selected. */
void yk_scales_draw(YkScene *scene, const YkScales *scales, int chosen);

/* Where ball `index` of `count` lies in a pile on a pan. */
YkRect yk_scales_ball(const YkScales *scales, guint pan, guint index, guint count);

static inline double yk_tilt_lean(YkTilt tilt) {
  return (double)tilt - YK_LEVEL;
}

/* A small sign of a balance that shows `tilt`, about 3 wide to 2 high. */
void yk_tilt_draw(YkScene *scene, YkRect box, YkTilt tilt, YkInk ink);

/* A ball that may only be heavier is solid, with an arrow down, and one that may only be lighter is
 * a thick ring, with an arrow up. A ball that is known to be normal is a thin outline. */
void yk_ball_draw(YkScene *scene, YkRect box, guint ball, YkSuspicion suspicion);

YkInk yk_suspicion_ink(YkSuspicion suspicion);
