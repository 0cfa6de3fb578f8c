/* The Map: each position once, and a line for each pick between them. */
#pragma once

#include "draw/scene.h"
#include "model/tax/pictures/order-map.h"

/* `path` is lit, with the orders that go on from it. A small map shows the card of every pick, and
 * so does any map if `path` is NULL. In a larger one positions are dots, and only the path and the
 * picks that may come next have cards. A position's item has its index + 1 as id. `room` is the
 * size that the picture will be fitted to. */
YkScene *yk_map_scene_new(const YkOrderMap *map, const YkSolution *solution, const YkCards *path,
                          YkPoint room);
