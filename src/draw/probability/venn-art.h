/* Draws the Venn diagram into a scene. */
#pragma once

#include "draw/probability/venn.h"
#include "draw/scene.h"
#include "model/probability/sentences.h"

/* The outline of A (side 0) is solid, and that of B dashed. */
YkPen yk_event_pen(guint side, double width);

/* The fill of a region: strong if it is asked for, and grey if the condition rules it out. */
YkInk yk_region_ink(YkRegion region, YkEvent ask, YkEvent given);

/* Only the shapes, in `frame`. */
YkVenn yk_venn_draw(YkScene *scene, YkRect frame, const YkChances *chances, YkEvent ask,
                    YkEvent given);

/* With the events' names just above `frame`, and the cards in their regions. Where there are no
 * cards, or too many to read, the regions show their sizes once `revealed`. */
void yk_venn_draw_full(YkScene *scene, YkRect frame, const YkExperiment *experiment, YkEvent ask,
                       YkEvent given, gboolean revealed);
