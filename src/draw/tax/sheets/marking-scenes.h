/* The two pictures of marking: the class's table, and a board to click a pupil's picks on. */
#pragma once

#include "draw/scene.h"
#include "model/tax/marking/marking.h"

/* A marked row is a button whose id is its index + 1. With this added, it is the button that
 * removes the row. */
#define YK_REMOVE_ROW_ID 0x10000

/* The most common mistakes, and then a row for each answer. */
YkScene *yk_marking_scene(const YkMarking *marking, YkRect room);

/* Each card is a button whose id is yk_card_id(). */
YkScene *yk_picks_scene(const YkPosition *position, YkRect room);
