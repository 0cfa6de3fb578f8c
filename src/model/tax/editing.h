/* The edits that building a board makes. `cards` rise, and stay so. */
#pragma once

#include "base/cards.h"

/* Puts `card` on the board or takes it off. Refused if the board is full. */
gboolean yk_cards_set(YkCards *cards, guint64 card, gboolean on, GError **error);

/* Makes the chain of the prime power `top` end there, on a card 1; or just below it, if it already
 * ends there. Other cards stay. Refused if the board gets too full. */
gboolean yk_cards_end_chain_at(YkCards *cards, guint64 top, GError **error);
