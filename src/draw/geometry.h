/* Points and rectangles in a scene's units. At the size of ordinary text, a unit is a pixel. */
#pragma once

#include <glib.h>

typedef struct {
  double x, y;
} YkPoint;

typedef struct {
  double x, y, width, height;
} YkRect;

static inline YkRect yk_rect_around(YkPoint centre, double width, double height) {
  return (YkRect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline YkPoint yk_rect_centre(YkRect rect) {
  return (YkPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* Smaller by `by` on every side; larger if that is negative. */
static inline YkRect yk_rect_inset(YkRect rect, double by) {
  return (YkRect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline gboolean yk_rect_holds(YkRect rect, YkPoint point) {
  return rect.x <= point.x && point.x <= rect.x + rect.width && rect.y <= point.y &&
         point.y <= rect.y + rect.height;
}

/* Rectangles that only touch do not overlap. */
static inline gboolean yk_rect_overlaps(YkRect a, YkRect b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static inline YkRect yk_rect_union(YkRect a, YkRect b) {
  double x = MIN(a.x, b.x), y = MIN(a.y, b.y);
  return (YkRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                  MAX(a.y + a.height, b.y + b.height) - y};
}

/* Equal cells in rows, as large as fit. */
typedef struct {
  YkPoint origin;
  double width, height, gap; /* of a cell */
  guint columns, count;
} YkGrid;

/* Centres `count` cells of the shape of `largest` in `area`, shrunk as far as needed, gap and all.
 */
YkGrid yk_grid_fit(YkRect area, guint count, YkPoint largest, double gap);
YkRect yk_grid_cell(const YkGrid *grid, guint index);
