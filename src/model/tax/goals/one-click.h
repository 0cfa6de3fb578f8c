/* The numbers that would reach a goal if one click put them on a board or took them off. */
#pragma once

#include "model/tax/goals/goal.h"

typedef struct {
  gboolean met;        /* by the board as it is */
  YkCards *numbers;    /* rising */
  guint64 first, last; /* those to try */
  gboolean too_large;  /* no click leaves a board small enough for a goal */
  gboolean complete;   /* every number has been tried */
} YkOneClick;

/* Tries the numbers from `first` to `last` on rising `cards`. A board that is no chain board falls
 * back to the usual rule, as it does when it is edited. What has been found so far goes to
 * `budget->publish`, if set, which takes it. */
YkOneClick *yk_one_click_new(const YkCards *cards, YkRule rule, YkGoal goal, guint64 first,
                             guint64 last, const YkBudget *budget);
void yk_one_click_free(YkOneClick *found);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOneClick, yk_one_click_free)

/* A new sentence that tells the teacher what to do. */
char *yk_one_click_text(const YkOneClick *found);
