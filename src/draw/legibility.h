/* How small a scene's type is, and so how far the scene may be reduced and still be read. */
#pragma once

#include "draw/scene.h"

/* Font sizes as painted. A kind that is absent is INFINITY. */
typedef struct {
  double numeral;  /* text with digits and no letters */
  double sentence; /* text with letters */
  double minor;    /* factors, raised exponents, and whatever has YkFont.minor */
} YkTypeSizes;

typedef struct {
  YkTypeSizes smallest; /* in the scene's units */
  gboolean crowded;     /* with hundreds of numerals, of which only the first are measured */
} YkSceneType;

/* In pixels, to be read from the back row when the screen is YK_PROJECTOR. */
#define YK_BACK_ROW ((YkTypeSizes){24, 20, 16})
#define YK_PROJECTOR ((YkPoint){1366, 768})

/* Of the scene as painted at `zoom` pixels a unit, or in full detail for INFINITY. Without its
 * legend. */
YkSceneType yk_scene_type(const YkScene *scene, double zoom);

/* The least zoom at which each kind of `sizes` is as large as `wanted`; 0 if there is no text. */
double yk_zoom_to_reach(YkTypeSizes sizes, YkTypeSizes wanted);

/* The least zoom at which a scene opens for someone at the screen. Never more than its own size. */
double yk_least_zoom(const YkScene *scene);

/* The zoom at which the scene opens in `room`, both in units: whole if it can be read so, or else
 * in part. `back_row` is how many units stand for a pixel of YK_PROJECTOR while presenting, or 0.
 */
double yk_opening_zoom(const YkScene *scene, YkPoint room, double back_row);

/* The zoom at which all of it shows. */
double yk_whole_zoom(const YkScene *scene, YkPoint room);
