/* The sentence under a game. The caller frees each. */
#pragma once

#include "model/tax/solver/solution.h"

/* What to do next, or how the game ended. */
char *yk_comment_on_position(const YkPosition *position);

/* What picking `card` would cost; with plain cards, only a question. */
char *yk_comment_on_pick(const YkPosition *position, guint64 card, gboolean plain);

/* What the stars of a hint promise. `solution` is of the position now. */
char *yk_comment_on_hint(const YkSolution *solution);
