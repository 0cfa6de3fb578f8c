/* The geometry of a Venn diagram whose four areas are in proportion to their probabilities.
 *
 * Circles cannot do that once A∪B nearly fills the frame. So each event is a rounded box that is a
 * circle if there is room, and otherwise grows only as tall and square as it must. At worst both
 * are strips of the frame's height, which always fit. */
#pragma once

#include "draw/geometry.h"
#include "model/probability/chances.h"

typedef struct {
  double x; /* of the centre, which is at half the frame's height */
  double half_width, half_height, radius;
} YkVennShape;

typedef struct {
  double width, height;
  YkVennShape shapes[2]; /* A and B; of size 0 for an event of probability 0 */
} YkVenn;

YkVenn yk_venn_fit(const YkChances *chances, double width, double height);

/* The region that holds `point`, which is within the frame. */
YkRegion yk_venn_region_at(const YkVenn *venn, YkPoint point);

/* The outline of A∩B as a polygon of YkPoint, empty if there is none. The caller frees it. */
GArray *yk_venn_overlap(const YkVenn *venn);

/* The centres of `count` boxes that lie wholly in `region` and apart, close together and in reading
 * order; NULL if they do not fit. The caller frees the array of YkPoint. */
GArray *yk_venn_spots(const YkVenn *venn, YkRegion region, guint count, double box_width,
                      double box_height);
