/* Where each card of a board goes in its picture. */
#pragma once

#include "draw/geometry.h"
#include "model/tax/board.h"

/* A box for each card, of which there is at least one; every card is above its divisors unless the
 * picture is `plain`. The whole suits the shape of `room`. The caller frees the boxes. */
YkRect *yk_diagram_layout(const YkBoard *board, YkRect room, gboolean plain);
