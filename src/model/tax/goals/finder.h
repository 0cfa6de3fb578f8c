/* Finds boards that meet a goal. The solver verifies each, and a seed always gives the same.
 * Lessons of format 1 hold only the seed of a class set, so for the last four goals that holds from
 * one release to the next too. */
#pragma once

#include "model/tax/goals/goal.h"

#define YK_FINDER_LEAST_SIZE 3
#define YK_FINDER_MOST_SIZE YK_GOAL_MOST_CARDS
#define YK_FINDER_LARGEST 1000000
#define YK_FINDER_MOST_BOARDS 1000
#define YK_FINDER_SECONDS 10 /* a fitting budget */

typedef struct {
  YkGoal goal;
  guint size;      /* how many cards, within the limits above */
  guint64 largest; /* no card is larger */
  guint32 seed;
} YkFinderQuery;

/* At the goal's usual size. */
YkFinderQuery yk_finder_query(YkGoal goal, guint32 seed);

/* A random seed, short enough to write down. */
guint32 yk_finder_new_seed(void);

/* `count` different boards, each a rising YkCards; a larger count only adds to the list. NULL, with
 * the reason, for a query that cannot be met or if too few are found. The caller frees them. */
GPtrArray *yk_find_boards(const YkFinderQuery *query, guint count, const YkBudget *budget,
                          GError **error);

/* The same, but where fewer boards exist it gives those: one at least. */
GPtrArray *yk_find_boards_up_to(const YkFinderQuery *query, guint count, const YkBudget *budget,
                                GError **error);
