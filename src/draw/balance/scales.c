#include "draw/balance/scales.h"

#include <math.h>

#define FULL_LEAN 0.15 /* radians */

/* Every length is a share of the balance's width, which is 1.75 times its height. */
#define ARM 0.325
#define PAN_WIDTH 0.34
#define STRINGS 0.35

static const YkPen brass = {{YK_COLOUR_SPARK, 25}, {YK_COLOUR_GOLD}};

YkScales yk_scales_place(YkRect box, double lean) {
  const double width = MIN(box.width, 1.75 * box.height);
  YkScales scales = {yk_rect_around(yk_rect_centre(box), width, width / 1.75)};
  scales.pivot = (YkPoint){yk_rect_centre(box).x, scales.box.y + 0.065 * width};
  for (guint pan = 0; pan < 2; pan++) {
    const double reach = (pan ? ARM : -ARM) * width;
    const YkPoint hook = {scales.pivot.x + reach * cos(FULL_LEAN * lean),
                          scales.pivot.y + reach * sin(FULL_LEAN * lean)};
    scales.hook[pan] = hook;
    scales.load[pan] =
        (YkRect){hook.x - PAN_WIDTH * width / 2, hook.y, PAN_WIDTH * width, STRINGS * width};
  }
  return scales;
}

static YkPen outlined(YkPen pen, const YkScales *scales) {
  pen.width = MAX(0.8, scales->box.width / 280);
  return pen;
}

static void draw_stand(YkScene *scene, const YkScales *scales) {
  const double w = scales->box.width, x = scales->pivot.x, top = scales->pivot.y;
  const double floor = scales->box.y + scales->box.height;
  const YkPen steel = outlined((YkPen){{YK_COLOUR_MUTED, 72}, YK_INK(MUTED)}, scales);
  const YkPoint column[] = {{x - 0.012 * w, top},
                            {x - 0.012 * w, floor - 0.12 * w},
                            {x - 0.012 * w, floor - 0.03 * w},
                            {x - 0.08 * w, floor - 0.025 * w},
                            {x, floor - 0.02 * w},
                            {x, floor - 0.02 * w},
                            {x + 0.08 * w, floor - 0.025 * w},
                            {x + 0.012 * w, floor - 0.03 * w},
                            {x + 0.012 * w, floor - 0.12 * w},
                            {x + 0.012 * w, top}};
  yk_scene_curve(scene, column, G_N_ELEMENTS(column), steel);
  yk_scene_box(scene, (YkRect){x - 0.12 * w, floor - 0.027 * w, 0.24 * w, 0.025 * w}, 0.01 * w,
               steel);
  /* The dial that the needle swings over. */
  yk_scene_box(scene, yk_rect_around((YkPoint){x, top + 0.215 * w}, 0.11 * w, 0.05 * w), 0.012 * w,
               outlined((YkPen){YK_INK(SURFACE), YK_INK(MUTED)}, scales));
  for (int mark = -2; mark <= 2; mark++)
    yk_scene_line(scene, (YkPoint){x + mark * 0.017 * w, top + (mark ? 0.218 : 0.205) * w},
                  (YkPoint){x + mark * 0.017 * w, top + 0.23 * w}, steel);
}

static void draw_pan(YkScene *scene, const YkScales *scales, guint pan, gboolean chosen) {
  const YkRect load = scales->load[pan];
  const double floor = load.y + load.height, depth = 0.15 * load.width;
  const YkPoint left = {load.x, floor}, right = {load.x + load.width, floor};
  const YkPoint strings[] = {left, scales->hook[pan], right};
  const YkPoint bowl[] = {
      left, {left.x + depth, floor + depth}, {right.x - depth, floor + depth}, right};
  const YkPen selected = {{YK_COLOUR_ACCENT, 60}, YK_INK(ACCENT)};
  if (chosen)
    yk_scene_polyline(scene, strings, 3, (YkPen){.fill = yk_ink_faded(YK_INK(ACCENT), 92)});
  yk_scene_polyline(scene, strings, 3,
                    outlined((YkPen){.stroke = chosen ? YK_INK(ACCENT) : YK_INK(MUTED)}, scales));
  yk_scene_curve(scene, bowl, G_N_ELEMENTS(bowl), outlined(chosen ? selected : brass, scales));
}

static void draw_beam(YkScene *scene, const YkScales *scales) {
  const double w = scales->box.width;
  const YkPoint pivot = scales->pivot, *hook = scales->hook;
  /* A unit vector at right angles to the beam, pointing down. */
  const YkPoint down = {(pivot.y - hook[1].y) / (ARM * w), (hook[1].x - pivot.x) / (ARM * w)};
  const double thick = 0.017 * w, thin = 0.005 * w;
  const YkPoint beam[] = {{hook[0].x - thin * down.x, hook[0].y - thin * down.y},
                          {pivot.x - thick * down.x, pivot.y - thick * down.y},
                          {hook[1].x - thin * down.x, hook[1].y - thin * down.y},
                          {hook[1].x + thin * down.x, hook[1].y + thin * down.y},
                          {pivot.x + thick * down.x, pivot.y + thick * down.y},
                          {hook[0].x + thin * down.x, hook[0].y + thin * down.y}};
  const YkPoint needle[] = {{pivot.x - 0.009 * w, pivot.y},
                            {pivot.x + 0.009 * w, pivot.y},
                            {pivot.x + 0.225 * w * down.x, pivot.y + 0.225 * w * down.y}};
  yk_scene_polyline(scene, needle, 3, (YkPen){.fill = YK_INK(BAD)});
  yk_scene_polyline(scene, beam, G_N_ELEMENTS(beam), outlined(brass, scales));
  for (guint pan = 0; pan < 2; pan++)
    yk_scene_ellipse(scene, yk_rect_around(hook[pan], 0.026 * w, 0.026 * w),
                     outlined(brass, scales));
  yk_scene_ellipse(scene, yk_rect_around(pivot, 0.056 * w, 0.056 * w), outlined(brass, scales));
  yk_scene_ellipse(scene, yk_rect_around(pivot, 0.018 * w, 0.018 * w),
                   (YkPen){.fill = YK_INK(GOLD)});
}

void yk_scales_draw(YkScene *scene, const YkScales *scales, int chosen) {
  draw_stand(scene, scales);
  for (int pan = 0; pan < 2; pan++)
    draw_pan(scene, scales, (guint)pan, pan == chosen);
  draw_beam(scene, scales);
}

YkRect yk_scales_ball(const YkScales *scales, guint pan, guint index, guint count) {
  const YkRect load = scales->load[pan];
  guint base = MIN(count, 3);
  while (base * (base + 1) / 2 < count)
    base++;
  const double size = load.width * MIN(0.27, 1.0 / base);
  guint row = 0;
  for (; index >= base - row; row++)
    index -= base - row;
  const double x = yk_rect_centre(load).x + size * (index - (base - row) / 2.0);
  return (YkRect){x, load.y + load.height - 1 - size * (1 + row * sqrt(3) / 2), size, size};
}

void yk_tilt_draw(YkScene *scene, YkRect box, YkTilt tilt, YkInk ink) {
  const YkPoint centre = {yk_rect_centre(box).x, box.y + 0.48 * box.height};
  const double reach = 0.46 * box.width, drop = 0.3 * box.height * yk_tilt_lean(tilt);
  const double foot = 0.17 * box.width, floor = box.y + box.height;
  const YkPoint wedge[] = {centre, {centre.x + foot, floor}, {centre.x - foot, floor}};
  yk_scene_polyline(scene, wedge, 3, (YkPen){.fill = YK_INK(LINE)});
  yk_scene_line(scene, (YkPoint){centre.x - reach, centre.y - drop},
                (YkPoint){centre.x + reach, centre.y + drop},
                (YkPen){.stroke = ink, .width = 0.16 * box.height});
}

YkInk yk_suspicion_ink(YkSuspicion suspicion) {
  const YkInk inks[YK_SUSPICIONS] = {
      YK_INK(MUTED), YK_INK(RIVAL), {YK_COLOUR_HUE + 5}, {YK_COLOUR_HUE + 9}};
  return inks[suspicion];
}

void yk_ball_draw(YkScene *scene, YkRect box, guint ball, YkSuspicion suspicion) {
  const YkInk ink = yk_suspicion_ink(suspicion);
  const YkPoint centre = yk_rect_centre(box);
  const double size = box.width;
  const int arrow = (suspicion == YK_BALL_MAYBE_HEAVY) - (suspicion == YK_BALL_MAYBE_LIGHT);
  const gboolean normal = suspicion == YK_BALL_NORMAL, hollow = arrow < 0;
  const YkInk mark = normal ? ink : hollow ? YK_INK(TEXT) : YK_INK(SURFACE);
  YkPen pen = {.fill = ink};
  if (normal)
    pen = (YkPen){YK_INK(GROUND), ink, 0.03 * size};
  if (hollow)
    pen = (YkPen){{ink.colour, 76}, ink, 0.09 * size};
  yk_scene_ellipse(scene, yk_rect_inset(box, (hollow ? 0.075 : 0.03) * size), pen);
  if (arrow) {
    const double y = centre.y + arrow * 0.2 * size;
    const YkPoint head[] = {{centre.x - 0.16 * size, y},
                            {centre.x + 0.16 * size, y},
                            {centre.x, y + arrow * 0.19 * size}};
    yk_scene_polyline(scene, head, 3, (YkPen){.fill = mark});
  }
  if (ball)
    yk_scene_printf(scene,
                    yk_rect_around((YkPoint){centre.x, centre.y - arrow * 0.07 * size},
                                   (hollow ? 0.72 : 0.8) * size, 0.5 * size),
                    (YkFont){0.54 * size, mark, .bold = !normal}, "%u", ball);
}
