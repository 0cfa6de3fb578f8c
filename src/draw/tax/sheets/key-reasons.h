/* The end of an answer key: a picture of the optimal orders, and why the best first card is best.
 */
#pragma once

#include "draw/tax/sheets/sheet.h"

/* Adds nothing if the sheet has none. */
void yk_key_add_picture(const YkSheet *sheet);

/* Adds nothing unless the board is a chain board or 1–n. */
void yk_key_add_argument(const YkSheet *sheet, const YkSolution *solution);
