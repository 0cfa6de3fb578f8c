/* A fair game at once, for when the search has none yet. */
#pragma once

#include "model/tax/position.h"

/* Picks until no pick is possible. */
void yk_finish_greedily(YkPosition *game);
