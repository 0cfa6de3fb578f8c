/* One rope, with its flames and its ash. */
#pragma once

#include "draw/scene.h"
#include "model/ropes/burn-state.h"

/* The ropes as they look at some time up to `burn->now`. */
typedef struct {
  const YkBurnState *burn;
  YkTicks moment; /* the start or the burn-out that was last reached */
  double beyond;  /* ticks since then, while an animation is on its way to the next */
} YkBurnFrame;

/* Where along its length, from 0 to 1, a flame from the left end is after this share of the rope's
 * time. Half the time is far from half the length. */
double yk_rope_flame_place(guint rope, double share);

/* The rope runs from side to side of `box`, and its flames may reach a little above. */
void yk_rope_draw(YkScene *scene, YkRect box, const YkBurnFrame *frame, guint rope);

/* A flame that stands on `base`, its tip blown sideways by `lean` times its height. */
void yk_flame_draw(YkScene *scene, YkPoint base, double height, double lean);
