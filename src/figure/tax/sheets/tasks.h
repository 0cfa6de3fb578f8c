/* The work behind the Sheets tab. */
#pragma once

#include "figure/task.h"
#include "model/tax/sheets/board-set.h"

extern const YkTask yk_board_set_task; /* gives a YkBoardSet */
