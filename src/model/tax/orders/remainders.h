/* What each possible next pick leaves behind, split into *groups* that no condition links. */
#pragma once

#include "base/budget.h"
#include "model/tax/orders/precedence.h"

typedef struct {
  guint16 copies; /* how many picks, of twins, lead to the same */
  guint16 loose;  /* how many picks are left in no group, free to go at any time */
  guint first_group, end_group;
} YkRemainder;

/* Begins as zeros, and can be filled again and again for one set. */
typedef struct {
  guint count;
  YkRemainder *at;
  guint group_count;
  guint64 *groups;      /* a row for each group */
  guint16 *group_sizes; /* 2 or more */
  guint room, group_room;
} YkRemainders;

void yk_remainders_clear(YkRemainders *remainders);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkRemainders, yk_remainders_clear)

gsize yk_remainders_bytes(const YkRemainders *remainders, const YkPrecedence *precedence);

/* A remainder for each pick that may go first in `rest`, whose twins are sorted. FALSE if the
 * budget ended in the middle, which is checked only for sets so large that this takes long. */
gboolean yk_remainders_find(YkRemainders *remainders, const YkPrecedence *precedence,
                            const guint64 *rest, const YkBudget *budget);

/* One remainder, which holds the groups of `rest` itself. */
void yk_remainders_split(YkRemainders *remainders, const YkPrecedence *precedence,
                         const guint64 *rest);
