/* Progress of long work, shown only on a terminal. */
#pragma once

#include "base/budget.h"

/* Shows `activity`, the seconds gone and what `budget` reports, once the work has taken a moment.
 * Call yk_progress_end() before printing the result. */
void yk_progress_begin(YkBudget *budget, const char *activity);
void yk_progress_end(void);
