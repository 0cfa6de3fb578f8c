/* When each rope burnt, from how many ends, and what the stopwatch measured. */
#pragma once

#include "draw/ropes/rope.h"

double yk_timeline_height(const YkRopeSet *set);

void yk_timeline_draw(YkScene *scene, YkRect box, const YkBurnFrame *frame);
