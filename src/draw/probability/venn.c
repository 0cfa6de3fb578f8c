#include "draw/probability/venn.h"

#include <math.h>

#define CORNERS (4 - G_PI) /* what rounding takes from a box, in squares of the radius */
#define SQUARENESS_STEPS 16
#define SLICES 256
#define OUTLINE_STEPS 128
#define ROW_VARIANTS 4

/* `squareness` runs from 0, a circle or the nearest to it that the height allows, to 1, a strip. */
static YkVennShape shape_of(double area, double squareness, double frame_height) {
  if (area <= 0)
    return (YkVennShape){0};
  double diameter = MIN(2 * sqrt(area / G_PI), frame_height);
  double height = diameter + squareness * (frame_height - diameter);
  double roundness = (1 - squareness) / 2, lost = CORNERS * roundness * roundness;
  double width = area / height + lost * height;
  /* In a tall shape the radius follows the width: solve area = width·height − lost·width². */
  if (width < height)
    width = 2 * area / (height + sqrt(height * height - 4 * lost * area));
  return (YkVennShape){0, width / 2, height / 2, roundness * MIN(width, height)};
}

/* Half the shape's width, `rise` above or below its centre. */
static double reach(const YkVennShape *shape, double rise) {
  double into_corner = MAX(0, fabs(rise) - (shape->half_height - shape->radius));
  return shape->half_width - shape->radius +
         sqrt(MAX(0, shape->radius * shape->radius - into_corner * into_corner));
}

/* How wide the shapes overlap at `rise`, with their centres `distance` apart. */
static double shared_width(const YkVennShape shapes[2], double distance, double rise) {
  double a = reach(&shapes[0], rise), b = reach(&shapes[1], rise);
  return MIN(a, distance + b) - MAX(-a, distance - b);
}

static double shared_area(const YkVennShape shapes[2], double distance) {
  double top = MIN(shapes[0].half_height, shapes[1].half_height), sum = 0;
  for (int i = 0; i < SLICES; i++)
    sum += MAX(0, shared_width(shapes, distance, top * (i + 0.5) / SLICES));
  return 2 * sum * top / SLICES;
}

static double widest_distance(const YkVenn *venn) {
  return venn->width - venn->shapes[0].half_width - venn->shapes[1].half_width;
}

/* Whether some distance within the frame makes the shapes share `area`, to within the slices. */
static gboolean can_share(const YkVenn *venn, double area) {
  const YkVennShape *shapes = venn->shapes;
  double slack = 1e-9 * venn->width;
  if (2 * MAX(shapes[0].half_width, shapes[1].half_width) > venn->width + slack)
    return FALSE;
  return shared_area(shapes, widest_distance(venn)) <= area * 1.0001 &&
         shared_area(shapes, 0) >= area * 0.9999;
}

static void choose_shapes(YkVenn *venn, double a, double b, double both) {
  for (int sum = 0; sum <= 2 * SQUARENESS_STEPS; sum++) {
    /* Shapes that look alike come first. */
    for (int gap = sum % 2; gap <= MIN(sum, 2 * SQUARENESS_STEPS - sum); gap += 2) {
      for (int sign = -1; sign <= 1; sign += 2) {
        venn->shapes[0] = shape_of(a, (sum + sign * gap) / 2.0 / SQUARENESS_STEPS, venn->height);
        venn->shapes[1] = shape_of(b, (sum - sign * gap) / 2.0 / SQUARENESS_STEPS, venn->height);
        if (can_share(venn, both))
          return;
      }
    }
  }
}

/* The farthest distance at which the shapes still share `area`. */
static double distance_sharing(const YkVenn *venn, double area) {
  double near = 0, far = venn->shapes[0].half_width + venn->shapes[1].half_width;
  for (int i = 0; i < 40; i++) {
    double middle = (near + far) / 2;
    if (shared_area(venn->shapes, middle) >= area)
      near = middle;
    else
      far = middle;
  }
  return near;
}

static double choose_distance(const YkVenn *venn, const YkChances *chances, double both) {
  double touching = venn->shapes[0].half_width + venn->shapes[1].half_width;
  double widest = MAX(0, widest_distance(venn));
  if (!yk_chances_possible(chances, YK_EVENT_BOTH))
    return MIN(widest, touching + (widest - touching) / 3);
  /* An event within the other sits off its centre, which leaves one wide part for the rest. */
  if (!mpz_sgn(chances->weight[YK_REGION_ONLY_A]) || !mpz_sgn(chances->weight[YK_REGION_ONLY_B]))
    return 0.8 * distance_sharing(venn, shared_area(venn->shapes, 0) * (1 - 1e-9));
  return MIN(widest, distance_sharing(venn, both));
}

YkVenn yk_venn_fit(const YkChances *chances, double width, double height) {
  YkVenn venn = {width, height};
  double a = yk_chances_share(chances, YK_EVENT_A, YK_EVENT_ALL) * width * height;
  double b = yk_chances_share(chances, YK_EVENT_B, YK_EVENT_ALL) * width * height;
  double both = yk_chances_share(chances, YK_EVENT_BOTH, YK_EVENT_ALL) * width * height;
  choose_shapes(&venn, a, b, both);
  double distance = choose_distance(&venn, chances, both);
  double left = MIN(-venn.shapes[0].half_width, distance - venn.shapes[1].half_width);
  double right = MAX(venn.shapes[0].half_width, distance + venn.shapes[1].half_width);
  venn.shapes[0].x = (width - left - right) / 2;
  venn.shapes[1].x = venn.shapes[0].x + distance;
  return venn;
}

/* How far a point, `across` and `rise` from the shape's centre, is outside it. */
static double outside(const YkVennShape *shape, double across, double rise) {
  if (shape->half_width <= 0)
    return INFINITY;
  double x = fabs(across) - shape->half_width + shape->radius;
  double y = fabs(rise) - shape->half_height + shape->radius;
  double corner_x = MAX(x, 0), corner_y = MAX(y, 0);
  return sqrt(corner_x * corner_x + corner_y * corner_y) + MIN(MAX(x, y), 0) - shape->radius;
}

YkRegion yk_venn_region_at(const YkVenn *venn, YkPoint point) {
  YkRegion region = YK_REGION_NEITHER;
  for (guint side = 0; side < 2; side++)
    if (outside(&venn->shapes[side], point.x - venn->shapes[side].x, point.y - venn->height / 2) <
        0)
      region |= 1U << side;
  return region;
}

/* The depth of a box. Its farthest corner leaves a shape first, and its nearest enters first. */
static double box_depth(const YkVenn *venn, YkRegion region, YkPoint centre, double half_width,
                        double half_height) {
  double rise = fabs(centre.y - venn->height / 2);
  double depth = MIN(MIN(centre.x, venn->width - centre.x) - half_width,
                     venn->height / 2 - rise - half_height);
  for (guint side = 0; side < 2; side++) {
    const YkVennShape *shape = &venn->shapes[side];
    double across = fabs(centre.x - shape->x);
    double within = region >> side & 1
                        ? -outside(shape, across + half_width, rise + half_height)
                        : outside(shape, MAX(0, across - half_width), MAX(0, rise - half_height));
    depth = MIN(depth, within);
  }
  return depth;
}

GArray *yk_venn_overlap(const YkVenn *venn) {
  const YkVennShape *a = &venn->shapes[0], *b = &venn->shapes[1];
  GArray *outline = g_array_new(FALSE, FALSE, sizeof(YkPoint));
  double top = 0, above = MIN(a->half_height, b->half_height);
  for (int i = 0; i < 40; i++) {
    double middle = (top + above) / 2;
    if (shared_width(venn->shapes, b->x - a->x, middle) > 0)
      top = middle;
    else
      above = middle;
  }
  for (int side = 1; top > 0 && side >= -1; side -= 2) {
    for (int i = 0; i <= OUTLINE_STEPS; i++) {
      double rise = side * top * cos(G_PI * i / OUTLINE_STEPS);
      double x = side > 0 ? MIN(a->x + reach(a, rise), b->x + reach(b, rise))
                          : MAX(a->x - reach(a, rise), b->x - reach(b, rise));
      g_array_append_val(outline, ((YkPoint){x, venn->height / 2 + rise}));
    }
  }
  return outline;
}

typedef struct {
  YkPoint centre;
  double depth;
  double rise;   /* from the middle of the frame, which settles ties */
  double middle; /* of its stretch of the row */
} Seat;

/* Centres as many boxes as fit in each stretch of the row at `y` that lies in the region. */
static void spot_row(const YkVenn *venn, YkRegion region, double y, double width, double height,
                     GArray *spots) {
  double step = width / 8, first = NAN;
  for (int i = 0; (i - 1) * step <= venn->width; i++) {
    gboolean fits = box_depth(venn, region, (YkPoint){i * step, y}, width / 2, height / 2) >= 0;
    if (fits && isnan(first))
      first = i * step;
    if (fits || isnan(first))
      continue;
    double span = (i - 1) * step - first;
    int gaps = (int)(span / width + 1e-9);
    for (int k = 0; k <= gaps; k++) {
      Seat spot = {{first + (span - gaps * width) / 2 + k * width, y},
                   .rise = fabs(y - venn->height / 2),
                   .middle = first + span / 2};
      spot.depth = box_depth(venn, region, spot.centre, width / 2, height / 2);
      g_array_append_val(spots, spot);
    }
    first = NAN;
  }
}

/* Rows lie evenly about the middle. Spreading them lets the outer ones reach the corners. */
static GArray *spot_rows(const YkVenn *venn, YkRegion region, int rows, double pitch, double width,
                         double height) {
  GArray *spots = g_array_new(FALSE, FALSE, sizeof(Seat));
  for (int row = 0; row < rows; row++)
    spot_row(venn, region, venn->height / 2 + (row - (rows - 1) / 2.0) * pitch, width, height,
             spots);
  return spots;
}

static int deepest_first(gconstpointer a, gconstpointer b) {
  const Seat *p = a, *q = b;
  double difference = fabs(q->depth - p->depth) > 1e-6 ? q->depth - p->depth : p->rise - q->rise;
  return (difference > 1e-6) - (difference < -1e-6);
}

static int reading_order(gconstpointer a, gconstpointer b) {
  const YkPoint *p = &((const Seat *)a)->centre, *q = &((const Seat *)b)->centre;
  return p->y != q->y ? (p->y > q->y) - (p->y < q->y) : (p->x > q->x) - (p->x < q->x);
}

/* The spots of each stretch close up about its middle. */
static GArray *closed_up(GArray *spots, double width) {
  GArray *centres = g_array_new(FALSE, FALSE, sizeof(YkPoint));
  g_array_sort(spots, reading_order);
  const Seat *spot = &g_array_index(spots, Seat, 0);
  for (guint first = 0, end = 0; first < spots->len; first = end) {
    while (end < spots->len && spot[end].centre.y == spot[first].centre.y &&
           spot[end].middle == spot[first].middle)
      end++;
    for (guint i = first; i < end; i++) {
      YkPoint centre = {spot[i].middle + (i - (first + end - 1) / 2.0) * width, spot[i].centre.y};
      g_array_append_val(centres, centre);
    }
  }
  return centres;
}

GArray *yk_venn_spots(const YkVenn *venn, YkRegion region, guint count, double box_width,
                      double box_height) {
  GArray *centres = count ? NULL : g_array_new(FALSE, FALSE, sizeof(YkPoint));
  double best = -1;
  for (int variant = 0; count && variant < ROW_VARIANTS; variant++) {
    int rows = (int)(venn->height / box_height) - variant % 2;
    double spread = rows > 1 ? (venn->height - box_height) / (rows - 1) * (1 - 1e-9) : 0;
    g_autoptr(GArray) spots =
        spot_rows(venn, region, rows, variant < 2 ? box_height : spread, box_width, box_height);
    if (spots->len < count)
      continue;
    g_array_sort(spots, deepest_first);
    if (g_array_index(spots, Seat, count - 1).depth <= best)
      continue;
    best = g_array_index(spots, Seat, count - 1).depth;
    g_clear_pointer(&centres, g_array_unref);
    centres = closed_up(g_array_set_size(spots, count), box_width);
  }
  return centres;
}
