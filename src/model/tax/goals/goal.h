/* A goal is a property of a board that the solver can check. One list serves the finder, Build and
 * class sets. */
#pragma once

#include "model/tax/solver/solution.h"

/* A larger board meets no goal, and has no level. */
#define YK_GOAL_MOST_CARDS 60

typedef enum {
  YK_GOAL_EASY,
  YK_GOAL_MIDDLE,
  YK_GOAL_HARD,
  YK_GOAL_PRIME_FAILS,       /* a prime can be picked, and the largest is no optimal first card */
  YK_GOAL_ONE_ORDER,         /* only one optimal order */
  YK_GOAL_CHAIN_PRIME_FAILS, /* a chain board on which the largest prime fails */
  YK_GOAL_SEVERAL_FIRST,     /* a chain board with several best first cards */
  YK_GOAL_ALL_FAIL,          /* all four strategies fail */
  YK_GOAL_SEVERAL_SETS,      /* several optimal sets */
  YK_GOAL_COUNT,
} YkGoal;

/* The first goals are the levels. A board has one level, or this. */
#define YK_LEVELS 3
#define YK_NO_LEVEL YK_GOAL_COUNT

static inline gboolean yk_goal_is_level(YkGoal goal) {
  return goal < YK_LEVELS;
}

/* Its name in files and on the command line, such as "all-fail", and its translated title. */
const char *yk_goal_id(YkGoal goal);
const char *yk_goal_title(YkGoal goal);

/* Its title, with what makes a level so. */
const char *yk_goal_long_title(YkGoal goal);

/* A size and a largest card at which the goal has many boards. */
guint yk_goal_usual_size(YkGoal goal);
guint64 yk_goal_usual_largest(YkGoal goal);

/* The goal with that id, or a refusal that lists them. */
gboolean yk_goal_read(const char *id, YkGoal *goal, GError **error);

/* These two take the solution of a board with no picks made. One that lacks its sets meets no goal.
 */
gboolean yk_goal_is_met(YkGoal goal, const YkSolution *solution);
YkGoal yk_level_of(const YkSolution *solution);

/* Solves a board with no picks made, on this thread and with nobody listening: the boards of goals
 * are solved sooner than a thread starts. */
YkSolution *yk_solve_small(const YkBoard *board, const YkBudget *budget);
