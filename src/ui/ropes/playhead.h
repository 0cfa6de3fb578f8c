/* Moves a view's picture of the ropes through time, and repaints its canvas on the way. */
#pragma once

#include "draw/ropes/rope.h"
#include "ui/view.h"

#include <adwaita.h>

typedef struct {
  AdwAnimation *animation; /* the view's dispose() clears it */
  YkTicks from, to;
} YkPlayhead;

YkPlayhead yk_playhead_new(gpointer view);

/* Burns from one moment of `set` to the next. It jumps there if the two are equal, or if motion is
 * reduced. */
void yk_playhead_move(YkPlayhead *playhead, const YkRopeSet *set, YkTicks from, YkTicks to);

YkBurnFrame yk_playhead_frame(const YkPlayhead *playhead, const YkBurnState *burn);
