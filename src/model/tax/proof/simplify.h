/* Makes the boxes of one case fewer, and puts them in the order in which to tell them. */
#pragma once

#include "model/tax/proof/checker.h"

/* The ceiling of `boxes` under `marks` is at most `total`, and stays so. */
void yk_boxes_simplify(YkBoxes *boxes, const YkBoard *board, const guint8 *marks, guint64 total);
