/* Moves a picture of the ropes through time, and repaints its canvas on the way. */
#pragma once

#include "draw/ropes/rope.h"
#include "ui/canvas/canvas.h"

#include <adwaita.h>

typedef struct {
  YkCanvas *canvas;
  AdwAnimation *animation;
  YkTicks from, to;
} YkPlayhead;

/* `playhead` must stay where it is until it is cleared. */
void yk_playhead_init(YkPlayhead *playhead, YkCanvas *canvas);
void yk_playhead_clear(YkPlayhead *playhead);

/* Burns from one moment of `kit` to the next. It jumps there if the two are equal, or if motion is
 * reduced. */
void yk_playhead_move(YkPlayhead *playhead, const YkKit *kit, YkTicks from, YkTicks to);

YkFireFrame yk_playhead_frame(const YkPlayhead *playhead, const YkFire *fire);
