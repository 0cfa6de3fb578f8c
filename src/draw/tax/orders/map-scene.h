/* The Map: each position once, as a box of the cards that may be picked there. */
#pragma once

#include "draw/scene.h"
#include "model/tax/pictures/order-map.h"

/* How much can be read at a glance, how much is still worth showing whole, and the most there is.
 */
#define YK_READABLE_MAP ((YkMapLimits){.positions = 120, .layers = 16, .steps_in_layer = 27})
#define YK_SMALL_MAP ((YkMapLimits){.positions = 250, .layers = 26, .steps_in_layer = 48})
#define YK_WHOLE_MAP ((YkMapLimits){YK_MAX_MAP_POSITIONS, G_MAXUINT, G_MAXUINT})

/* The position after `path`, if that is on the map, is shown, and the paths through it are lit. A
 * position's item has its index + 1 as id. `room` is the size that the picture will be fitted to.
 */
YkScene *yk_map_scene_new(const YkOrderMap *map, const YkSolution *solution, const YkCards *path,
                          YkPoint room);
