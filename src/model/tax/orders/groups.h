/* The picks still to play, split into *groups* that no condition links. */
#pragma once

#include "model/tax/orders/precedence.h"

/* Begins as zeros, and can be filled again and again for one set. */
typedef struct {
  guint count, room;
  guint loose;    /* how many picks are in no group, free to go at any time */
  guint64 *picks; /* a row for each group */
  guint16 *sizes; /* 2 or more */
} YkGroups;

void yk_groups_clear(YkGroups *groups);

void yk_groups_split(YkGroups *groups, const YkPrecedence *precedence, const guint64 *rest);

/* Splits what `source` leaves of a game's `state`, which has `size` picks. FALSE if no legal order
 * goes on with it. */
gboolean yk_groups_split_after(YkGroups *groups, const YkPrecedence *precedence,
                               const guint64 *state, guint size, guint source);
