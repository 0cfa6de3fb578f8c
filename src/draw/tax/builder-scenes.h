/* The two pictures that a board is clicked together in. Each number is a toggle whose id is itself.
 * `cards` rise, and `sheet` counts from 0. */
#pragma once

#include "base/cards.h"
#include "draw/scene.h"

#define YK_CHART_SHEET 100 /* numbers */
#define YK_CHAIN_SHEET 6   /* primes */

/* The rising `marked` numbers get a star: one click on them reaches the goal. */
YkScene *yk_chart_scene(const YkCards *cards, const YkCards *marked, guint sheet, YkRect room);

/* A column of powers for each prime of the sheet, on the card 1. */
YkScene *yk_chain_builder_scene(const YkCards *cards, guint sheet, YkRect room);

/* The caller frees them. */
YkCards *yk_chain_sheet_primes(guint sheet);
