/* What the scenes of the class's views and Explain share. Sizes are in a stage's units. */
#pragma once

#include "base/cards.h"
#include "draw/blank.h"
#include "draw/card.h"
#include "draw/stage.h"
#include "model/tax/board.h"

/* The least sizes that read from the back row under a step's question. */
#define YK_LEAST_NUMERAL 20
#define YK_LEAST_WORDS 17
#define YK_LEAST_CARD 39

/* Whether a card of this height is too small for its factors to be read. */
static inline gboolean yk_too_small_for_factors(double height) {
  return height < 58;
}

#define YK_NAME_FONT(size) ((YkFont){size, .align = YK_ALIGN_LEFT, .bold = TRUE})

/* One line that is cut short, not shrunk, if it is too wide. Its first words go first, since a row
 * pasted from a form has a date before the name. */
void yk_name_draw(YkScene *scene, YkRect box, YkFont font, const char *name);

/* "2 → 8 → 25", with dots for the picks that do not fit. */
void yk_order_draw(YkScene *scene, YkRect box, YkInk ink, const YkCards *picks);

/* The board before any move, for the class to think about. Returns FALSE, and draws nothing, if its
 * cards would be too small to read. */
gboolean yk_waiting_board_draw(YkScene *scene, YkRect area, const YkBoard *board, gboolean plain);
