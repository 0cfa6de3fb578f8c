/* The four strategies beside the best. */
#pragma once

#include "draw/scene.h"
#include "model/tax/solver/first-table.h"

/* `games` has the picks of each YkStrategy. `table` may be NULL while it is being worked out. The
 * caller frees the scene. */
YkScene *yk_strategy_scene(const GPtrArray *games, const YkSolution *solution,
                           const YkFirstTable *table, gboolean plain, YkRect room);
