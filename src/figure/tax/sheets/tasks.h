/* The work behind the Sheets tab. */
#pragma once

#include "figure/task.h"
#include "model/tax/marking/marking.h"

extern const YkTask yk_board_set_task; /* gives a YkBoardSet */
extern const YkTask yk_marking_task;   /* … a YkMarking of the class's entries */

/* The floating argument of the latter: answers with errors, which head the table. */
GVariant *yk_marking_argument(const YkAnswers *unmarked);
