/* Before: which picks of one optimal set must come before which. */
#pragma once

#include "draw/scene.h"
#include "model/tax/pictures/before.h"

/* The picks of `path`, which begins a legal order of the set, are shown as made, and those that may
 * come next are lit; with a NULL `path` none is. A pick's item has its card as id. `room` is the
 * size that the picture will be fitted to. */
YkScene *yk_before_scene_new(const YkBefore *before, const YkSolution *solution,
                             const YkCards *path, YkPoint room);
