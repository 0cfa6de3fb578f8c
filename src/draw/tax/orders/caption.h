/* The words around a picture of orders: its title, its legend and its counts. */
#pragma once

#include "draw/scene.h"
#include "model/tax/solver/solution.h"

/* Entries that flow in lines. */
typedef struct {
  YkScene *scene;
  double width;
  YkPoint at; /* where the next entry may go */
} YkLegend;

/* Gives `picture` a legend, which it owns, to be filled from the top. */
YkLegend yk_legend_for(YkScene *picture, double width);

/* Adds an entry, and returns the place for its sample. */
YkRect yk_legend_add(YkLegend *legend, double sample_width, const char *text);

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
