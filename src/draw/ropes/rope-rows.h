/* All the ropes, laid out with their names. */
#pragma once

#include "draw/ropes/rope.h"
#include "draw/stage.h"

/* The id of the button at an end of a rope, and back. */
guint64 yk_rope_end_id(guint rope, YkRopeEnd end);
YkBurnMove yk_rope_end_lighting(guint64 id);

/* yk_stage_new(), with a stage that is also at least `height` high, and on `paper` just that. */
YkScene *yk_ropes_stage_new(YkRect room, const char *title, double height, gboolean paper,
                            YkRect *stage);

/* The least height in which the ropes look well. */
double yk_ropes_least_height(const YkRopeSet *set);

/* With `buttons`, each end is one. */
void yk_ropes_draw(YkScene *scene, YkRect area, const YkBurnFrame *frame, gboolean buttons);
