/* The end of an answer key: a picture of the optimal orders, and why the best first card is best.
 */
#pragma once

#include "draw/tax/sheets/key.h"

void yk_key_add_picture(const YkSheet *sheet, const YkScene *picture);
void yk_key_add_argument(const YkSheet *sheet, const YkArgument *argument);
