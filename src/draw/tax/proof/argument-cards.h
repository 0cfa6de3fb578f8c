/* The board as a step of an argument sees it. */
#pragma once

#include "draw/tax/proof/argument-scene.h"

/* Returns where it went: in `area`, or running on below it. */
YkRect yk_argument_cards_draw(YkScene *scene, YkRect area, const YkArgument *argument,
                              YkArgumentLook look);
