/* Where the parts of a Map stand. */
#pragma once

#include "draw/geometry.h"
#include "draw/tree/tree-layout.h"
#include "model/tax/pictures/order-map.h"

#define YK_MAP_FONT_SIZE 19
#define YK_MAP_LARGEST_ZOOM 2.5

typedef struct {
  YkTreeDirection direction;
  YkRect *positions;
  YkRect *cells; /* of each step: its part of the box that it leaves */
} YkMapLayout;

/* Runs the way that makes it largest in `room`. Its corner is at (0, 0). */
YkMapLayout yk_map_layout(const YkOrderMap *map, YkPoint room);
void yk_map_layout_clear(YkMapLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkMapLayout, yk_map_layout_clear)
