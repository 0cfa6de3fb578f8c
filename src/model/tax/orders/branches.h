/* What each possible next pick leaves behind, split into *groups* that no condition links. */
#pragma once

#include "base/budget.h"
#include "model/tax/orders/precedence.h"

typedef struct {
  guint16 copies; /* how many picks, of twins, lead to the same */
  guint16 loose;  /* how many picks are left in no group, free to go at any time */
  guint first_group, end_group;
} YkBranch;

/* Begins as zeros, and can be filled again and again for one set. */
typedef struct {
  guint count;
  YkBranch *at;
  guint group_count;
  guint64 *groups;      /* a row for each group */
  guint16 *group_sizes; /* 2 or more */
  guint room, group_room;
} YkBranches;

void yk_branches_clear(YkBranches *branches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkBranches, yk_branches_clear)

gsize yk_branches_bytes(const YkBranches *branches, const YkPrecedence *precedence);

/* A branch for each pick that may go first in `rest`, whose twins are sorted. FALSE if the budget
 * ended in the middle, which is checked only for sets so large that this takes long. */
gboolean yk_branches_find(YkBranches *branches, const YkPrecedence *precedence, const guint64 *rest,
                          const YkBudget *budget);

/* One branch, which holds the groups of `rest` itself. */
void yk_branches_split(YkBranches *branches, const YkPrecedence *precedence, const guint64 *rest);
