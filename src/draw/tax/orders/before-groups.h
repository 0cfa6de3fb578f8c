/* The picks of a Before picture in groups, layers and pieces, ready to be laid out. */
#pragma once

#include "model/tax/pictures/before.h"

/* Picks with the same arrows in and out. */
typedef struct YkPickGroup {
  GArray *picks;              /* of guint, rising */
  GPtrArray *earlier, *later; /* the groups at the other ends of its arrows */
  guint layer;                /* from 0 in each piece */
  guint place;                /* in its piece */
} YkPickGroup;

/* The pieces that no arrow joins, largest first. Each is a GPtrArray that owns its groups. */
GPtrArray *yk_before_pieces(const YkBefore *before);

static inline guint yk_pick_group_first(const YkPickGroup *group) {
  return g_array_index(group->picks, guint, 0);
}
