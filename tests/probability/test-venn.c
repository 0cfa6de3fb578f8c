/* Areas are measured here by counting points, which the geometry itself never does. */
#include "draw/probability/venn.h"

#include <math.h>

#define WIDTH 600.0
#define HEIGHT 400.0
#define POINTS 10946 /* a Fibonacci number: the points form an even lattice with no rows */

static gboolean within(const YkVennShape *shape, double x, double y) {
  double across = fabs(x - shape->x), rise = fabs(y - HEIGHT / 2);
  if (across >= shape->half_width || rise >= shape->half_height)
    return FALSE;
  across -= shape->half_width - shape->radius;
  rise -= shape->half_height - shape->radius;
  return across <= 0 || rise <= 0 || hypot(across, rise) < shape->radius;
}

static YkRegion region_at(const YkVenn *venn, double x, double y) {
  return within(&venn->shapes[0], x, y) | within(&venn->shapes[1], x, y) << 1;
}

static double polygon_area(const GArray *points) {
  double twice = 0;
  for (guint i = 0; i < points->len; i++) {
    YkPoint p = g_array_index(points, YkPoint, i);
    YkPoint q = g_array_index(points, YkPoint, (i + 1) % points->len);
    twice += p.x * q.y - q.x * p.y;
  }
  return fabs(twice) / 2;
}

static void check_areas(const guint count[YK_REGIONS]) {
  g_autoptr(YkChances) chances = yk_chances_new_counted(count);
  YkVenn venn = yk_venn_fit(chances, WIDTH, HEIGHT);
  guint hits[YK_REGIONS] = {0};
  for (guint i = 0; i < POINTS; i++)
    hits[region_at(&venn, WIDTH * (i + 0.5) / POINTS,
                   HEIGHT * (i * 6765 % POINTS + 0.5) / POINTS)]++;
  double total = count[0] + count[1] + count[2] + count[3];
  for (YkRegion region = 0; region < YK_REGIONS; region++)
    g_assert_cmpfloat_with_epsilon((double)hits[region] / POINTS, count[region] / total,
                                   count[region] ? 0.003 : 0.0002);
  for (guint side = 0; side < 2; side++) {
    const YkVennShape *shape = &venn.shapes[side];
    g_assert_cmpfloat(fabs(shape->x - WIDTH / 2) + shape->half_width, <, WIDTH / 2 + 0.001);
    g_assert_cmpfloat(shape->half_height, <, HEIGHT / 2 + 0.001);
  }
  g_autoptr(GArray) overlap = yk_venn_overlap(&venn);
  g_assert_cmpfloat_with_epsilon(polygon_area(overlap) / (WIDTH * HEIGHT),
                                 count[YK_REGION_BOTH] / total, 0.0005);
}

static void test_every_split_of_ten(void) {
  for (guint a = 0; a <= 10; a++)
    for (guint b = 0; a + b <= 10; b++)
      for (guint both = 0; a + b + both <= 10; both++)
        check_areas((guint[]){10 - a - b - both, a, b, both});
}

static void test_lopsided(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  for (int round = 0; round < 200; round++) {
    guint count[YK_REGIONS];
    for (YkRegion region = 0; region < YK_REGIONS; region++)
      count[region] = (guint)pow(10, g_rand_double_range(random, -1, 4));
    count[round % YK_REGIONS]++;
    check_areas(count);
  }
}

static void test_opens_on_circles(void) {
  g_autoptr(YkChances) chances = yk_chances_new_counted((guint[]){2, 3, 3, 2});
  YkVenn venn = yk_venn_fit(chances, WIDTH, HEIGHT);
  for (guint side = 0; side < 2; side++) {
    g_assert_cmpfloat_with_epsilon(venn.shapes[side].half_width, venn.shapes[side].radius, 1e-6);
    g_assert_cmpfloat_with_epsilon(venn.shapes[side].half_height, venn.shapes[side].radius, 1e-6);
  }
}

static void check_spots(const YkVenn *venn, YkRegion region, guint count, double size) {
  g_autoptr(GArray) spots = yk_venn_spots(venn, region, count, size, size);
  g_assert_nonnull(spots);
  g_assert_cmpuint(spots->len, ==, count);
  for (guint i = 0; i < count; i++) {
    YkPoint spot = g_array_index(spots, YkPoint, i);
    g_assert_cmpint(yk_venn_region_at(venn, spot), ==, region);
    for (int across = -1; across <= 1; across++)
      for (int down = -1; down <= 1; down++)
        g_assert_cmpint(region_at(venn, spot.x + across * size * 0.49, spot.y + down * size * 0.49),
                        ==, region);
    for (guint k = 0; k < i; k++) {
      YkPoint other = g_array_index(spots, YkPoint, k);
      g_assert_cmpfloat(MAX(fabs(spot.x - other.x), fabs(spot.y - other.y)), >, size - 0.001);
    }
  }
}

static void test_cards_sit_in_their_regions(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(11);
  for (int round = 0; round < 40; round++) {
    guint count[YK_REGIONS];
    for (YkRegion region = 0; region < YK_REGIONS; region++)
      count[region] = (guint)g_rand_int_range(random, region == 0, 8);
    g_autoptr(YkChances) chances = yk_chances_new_counted(count);
    YkVenn venn = yk_venn_fit(chances, WIDTH, HEIGHT);
    for (YkRegion region = 0; region < YK_REGIONS; region++)
      check_spots(&venn, region, count[region], 16);
    g_assert_null(yk_venn_spots(&venn, YK_REGION_BOTH, 2, HEIGHT, HEIGHT));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/venn/every-split-of-ten", test_every_split_of_ten);
  g_test_add_func("/venn/lopsided", test_lopsided);
  g_test_add_func("/venn/opens-on-circles", test_opens_on_circles);
  g_test_add_func("/venn/cards-sit-in-their-regions", test_cards_sit_in_their_regions);
  return g_test_run();
}
