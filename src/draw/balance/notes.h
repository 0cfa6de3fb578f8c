/* The two panels beside the balance. */
#pragma once

#include "draw/scene.h"
#include "model/balance/puzzle.h"

#define YK_WORST_CASE_HEIGHT 150.0

/* The first `weighings` weighings and, unless `notebook` is NULL, what is still possible. */
void yk_balance_notes_draw(YkScene *scene, YkRect box, const YkBalancePuzzle *puzzle,
                           guint weighings, const YkNotebook *notebook);

/* For the balls on the pans: the cases that each tilt leaves, and the weighings in all at worst. */
void yk_balance_worst_case_draw(YkScene *scene, YkRect box, const YkBalancePuzzle *puzzle);
