#include "draw/ropes/rope.h"

#include <math.h>

#define HEMP ((YkInk){YK_COLOUR_HUE + 8, 0, 0})

typedef struct {
  YkRect box;
  guint rope;
  double radius; /* at its usual thickness */
} RopeShape;

/* Ropes take turns to be slow at the left and at the right, and each has lumps of its own. */
static double skew(guint rope) {
  return (rope % 2 ? -1 : 1) * (0.2 - 0.015 * (rope % 3));
}

static double lumps(guint rope) {
  return 6 + 2 * (rope / 2 % 2);
}

static double share_of_time(guint rope, double place) {
  return place + skew(rope) * sin(G_PI * place) +
         0.07 * sin(lumps(rope) * G_PI * place) / lumps(rope);
}

/* The derivative of the above, which is never below 0.15. A slow stretch is drawn thick. */
static double slowness(guint rope, double place) {
  return 1 + G_PI * (skew(rope) * cos(G_PI * place) + 0.07 * cos(lumps(rope) * G_PI * place));
}

double yk_rope_flame_place(guint rope, double share) {
  double low = 0, high = 1;
  for (int round = 0; round < 24; round++) {
    const double middle = (low + high) / 2;
    *(share_of_time(rope, middle) < share ? &low : &high) = middle;
  }
  return low;
}

static YkPoint point_at(const RopeShape *shape, double place) {
  const double wave = sin(G_PI * place) * sin(3 * G_PI * place + 1.7 * shape->rope);
  return (YkPoint){shape->box.x + shape->box.width * place,
                   yk_rect_centre(shape->box).y + 0.7 * shape->radius * wave};
}

static double radius_at(const RopeShape *shape, double place) {
  return shape->radius * (0.62 + 0.38 * slowness(shape->rope, place));
}

/* One turn of a strand: a leaf that leans across the rope. */
static void draw_strand(YkScene *scene, YkPoint at, double radius, double pitch, guint8 wash) {
  const YkPoint low = {at.x - 1.05 * pitch, at.y + radius},
                high = {at.x + 1.05 * pitch, at.y - radius};
  const YkPoint leaf[] = {low,
                          {low.x + 0.25 * pitch, at.y + 0.1 * radius},
                          {at.x - 0.5 * pitch, high.y - 0.1 * radius},
                          high,
                          {high.x - 0.25 * pitch, at.y - 0.1 * radius},
                          {at.x + 0.5 * pitch, low.y + 0.1 * radius},
                          low};
  yk_scene_curve(scene, leaf, G_N_ELEMENTS(leaf),
                 (YkPen){.fill = {HEMP.colour, wash}, .stroke = HEMP, .width = 0.11 * pitch});
}

static void draw_ash(YkScene *scene, YkPoint at, double radius, guint index) {
  const double size = radius * (0.42 + 0.22 * sin(2.4 * index));
  at.y += 0.25 * radius * sin(1.3 * index);
  yk_scene_ellipse(scene, yk_rect_around(at, 1.7 * size, size), (YkPen){.fill = YK_INK(LINE)});
}

static void draw_body(YkScene *scene, const RopeShape *shape, double from, double to) {
  const guint count = (guint)(shape->box.width / (1.15 * shape->radius));
  for (guint i = 0; i < count; i++) {
    const double place = (i + 0.5) / count;
    if (from <= place && place <= to)
      draw_strand(scene, point_at(shape, place), radius_at(shape, place), shape->box.width / count,
                  i % 3 ? 58 : 42);
    else
      draw_ash(scene, point_at(shape, place), shape->radius, i);
  }
}

static void draw_tongue(YkScene *scene, YkPoint base, double height, double lean, YkPen pen) {
  const double x = base.x, y = base.y, w = 0.36 * height, h = height;
  const YkPoint tip = {x + lean * h, y - h};
  const YkPoint outline[] = {tip,
                             {x + 0.25 * w, y - 0.72 * h},
                             {x + w, y - 0.6 * h},
                             {x + w, y - 0.3 * h},
                             {x + w, y + 0.1 * h},
                             {x - w, y + 0.1 * h},
                             {x - w, y - 0.3 * h},
                             {x - w, y - 0.58 * h},
                             {x - 0.35 * w, y - 0.68 * h},
                             tip};
  yk_scene_curve(scene, outline, G_N_ELEMENTS(outline), pen);
}

void yk_flame_draw(YkScene *scene, YkPoint base, double height, double lean) {
  /* Without its outline, a flame is the same grey as the rope. */
  draw_tongue(scene, base, height, lean, (YkPen){YK_INK(FLAME), YK_INK(TEXT), 0.06 * height});
  draw_tongue(scene, (YkPoint){base.x, base.y - 0.06 * height}, 0.56 * height, lean,
              (YkPen){.fill = YK_INK(SPARK)});
}

/* The flicker follows the flame's place, so a still picture needs no clock. */
static void draw_fire(YkScene *scene, const RopeShape *shape, double place) {
  const YkPoint at = point_at(shape, place);
  const double size = 4.4 * shape->radius, flicker = 90 * place + shape->rope;
  yk_scene_ellipse(scene,
                   yk_rect_around((YkPoint){at.x, at.y - 0.15 * size}, 1.15 * size, 1.15 * size),
                   (YkPen){.fill = yk_ink_faded(YK_INK(SPARK), 75)});
  yk_flame_draw(scene, (YkPoint){at.x, at.y + 0.28 * size}, size * (1 + 0.08 * sin(flicker)),
                0.12 * cos(1.7 * flicker));
}

static void draw_smoke(YkScene *scene, const RopeShape *shape, double place) {
  const YkPoint at = point_at(shape, place);
  const double r = shape->radius;
  const YkPoint wisp[] = {{at.x, at.y - 0.7 * r},
                          {at.x + 1.5 * r, at.y - 1.7 * r},
                          {at.x - 1.5 * r, at.y - 2.2 * r},
                          {at.x + 0.2 * r, at.y - 3.3 * r}};
  yk_scene_curve(scene, wisp, G_N_ELEMENTS(wisp), (YkPen){.stroke = YK_INK(LINE), .width = r / 4});
  yk_scene_ellipse(scene, yk_rect_around(at, r, r), (YkPen){.fill = YK_INK(FLAME)});
}

void yk_rope_draw(YkScene *scene, YkRect box, const YkBurnFrame *frame, guint rope) {
  const RopeShape shape = {box, rope, 0.16 * box.height};
  const YkTicks *lit = frame->burn->lit[rope], out = yk_burn_out_time(frame->burn, rope);
  const gboolean burning = out > frame->moment;
  double place[2] = {0, 1};
  for (YkRopeEnd end = YK_END_LEFT; end <= YK_END_RIGHT; end++) {
    if (lit[end] > frame->moment)
      continue;
    const double ticks =
        (double)(MIN(frame->moment, out) - lit[end]) + (burning ? frame->beyond : 0);
    const double share = ticks / (double)frame->burn->set->time[rope];
    place[end] = yk_rope_flame_place(rope, end == YK_END_LEFT ? share : 1 - share);
  }
  draw_body(scene, &shape, burning ? place[YK_END_LEFT] : 1, place[YK_END_RIGHT]);
  for (YkRopeEnd end = YK_END_LEFT; end <= YK_END_RIGHT; end++)
    if (burning && lit[end] <= frame->moment)
      draw_fire(scene, &shape, place[end]);
  if (out == frame->moment)
    draw_smoke(scene, &shape, place[YK_END_LEFT]);
}
