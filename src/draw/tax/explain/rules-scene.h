/* A chain board under one shared 1 and under separate ones, side by side. */
#pragma once

#include "draw/scene.h"
#include "model/tax/board.h"

/* On any other board, it names the card that breaks the pattern. The caller frees the scene. */
YkScene *yk_rules_scene(const YkBoard *board, YkRect room);
