/* When each rope burnt, from how many ends, and what the stopwatch measured. */
#pragma once

#include "draw/ropes/rope.h"

double yk_timeline_height(const YkKit *kit);

/* With `whole`, it also shows what comes after the frame, and marks where the frame is. */
void yk_timeline_draw(YkScene *scene, YkRect box, const YkFireFrame *frame, gboolean whole);
