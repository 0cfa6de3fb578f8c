/* The words around a picture of orders: its title, its legend and its counts. */
#pragma once

#include "draw/legend.h"
#include "model/tax/solver/solution.h"

/* The colour of a card's lines: that of its largest prime factor. The second puts it in a legend.
 */
YkInk yk_line_hue(guint64 card);
void yk_legend_add_hues(YkLegend *legend);

/* Names the picture after its kind, its board and the best total. */
void yk_caption_title(YkScene *picture, const char *kind, const YkSolution *solution);

/* What stands in for every picture of a board with no legal pick. */
YkScene *yk_caption_no_picks(const YkSolution *solution);

/* Such as "2,376 orders". The caller frees it. */
char *yk_orders_text(mpz_srcptr count);

/* How much a picture of `size` is enlarged to fill `room`. */
static inline double yk_scale_in(YkPoint room, YkRect size) {
  return MIN(room.x / size.width, room.y / size.height);
}
