/* The work behind building a board for a goal. */
#pragma once

#include "figure/task.h"
#include "model/tax/goals/facts.h"
#include "model/tax/goals/finder.h"
#include "model/tax/goals/one-click.h"

extern const YkTask yk_board_facts_task; /* gives a YkBoardFacts */
extern const YkTask yk_one_click_task;   /* … a YkOneClick */
extern const YkTask yk_finder_task;      /* … a YkFoundBoard */

typedef struct {
  YkCards *cards;
  guint32 seed;
} YkFoundBoard;

/* The arguments of the last two, floating. With `another`, later seeds are tried until the board is
 * not the page's own. */
GVariant *yk_one_click_argument(YkGoal goal, guint64 first, guint64 last);
GVariant *yk_finder_argument(const YkFinderQuery *query, gboolean another);
