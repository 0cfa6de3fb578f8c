/* Where the parts of a Map stand. It runs to the right. */
#pragma once

#include "draw/geometry.h"
#include "model/tax/pictures/order-map.h"

#define YK_MAP_PADDING 3 /* around the cards of a position */

typedef struct {
  YkRect *positions;
  YkRect *cards; /* of each step: the place of its card, in the position that it leads to */
} YkMapLayout;

/* If `stacked`, a position has room for the card of every step that leads to it, or else for one.
 */
YkMapLayout yk_map_layout(const YkOrderMap *map, gboolean stacked, YkPoint room);
void yk_map_layout_clear(YkMapLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkMapLayout, yk_map_layout_clear)
