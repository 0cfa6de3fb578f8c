/* For scenes that are laid out like a slide: drawn at the size of a small window in the shape of
 * the room, and enlarged as a whole, so that their text grows with the screen. */
#pragma once

#include "draw/scene.h"

/* A new scene that takes `title`, and in `stage` the area to fill: at least 760 × 420. */
static inline YkScene *yk_stage_new(YkRect room, char *title, YkRect *stage) {
  double scale = MIN(room.width / 760, room.height / 420);
  *stage = (YkRect){0, 0, room.width / scale, room.height / scale};
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = title;
  yk_scene_info(scene)->largest_zoom = scale;
  yk_scene_reserve(scene, *stage);
  return scene;
}

/* Each of these returns a strip of `area`, and leaves in it what lies beyond a `gap`. */

static inline YkRect yk_cut_top(YkRect *area, double height, double gap) {
  YkRect strip = {area->x, area->y, area->width, height};
  area->y += height + gap;
  area->height -= height + gap;
  return strip;
}

static inline YkRect yk_cut_bottom(YkRect *area, double height, double gap) {
  area->height -= height + gap;
  return (YkRect){area->x, area->y + area->height + gap, area->width, height};
}

static inline YkRect yk_cut_left(YkRect *area, double width, double gap) {
  YkRect strip = {area->x, area->y, width, area->height};
  area->x += width + gap;
  area->width -= width + gap;
  return strip;
}

static inline YkRect yk_cut_right(YkRect *area, double width, double gap) {
  area->width -= width + gap;
  return (YkRect){area->x + area->width + gap, area->y, width, area->height};
}

/* `box` without a margin at its left and right. */
static inline YkRect yk_rect_narrow(YkRect box, double margin) {
  return (YkRect){box.x + margin, box.y, box.width - 2 * margin, box.height};
}

/* Wrapped text in the middle of `box`, made smaller until it fits, which screen readers find. */
static inline void yk_stage_caption(YkScene *scene, YkRect box, YkFont font, const char *text) {
  double height = yk_text_height(font, text, box.width);
  while (height > box.height && font.size > 9) {
    font.size *= 0.92;
    height = yk_text_height(font, text, box.width);
  }
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = text});
  yk_scene_paragraph(scene, (YkPoint){box.x, box.y + (box.height - height) / 2}, box.width, font,
                     text);
  yk_scene_end(scene);
}

/* A tick or a cross in a disc, whose shape tells the verdict as well as its colour. */
static inline void yk_stage_verdict(YkScene *scene, YkPoint centre, double radius, gboolean good) {
  const YkPen pen = {.stroke = YK_INK(SURFACE), .width = radius * 0.24};
  const double x = centre.x, y = centre.y, r = radius * 0.42;
  yk_scene_ellipse(scene, yk_rect_around(centre, 2 * radius, 2 * radius),
                   (YkPen){good ? YK_INK(GOOD) : YK_INK(BAD)});
  if (good) {
    yk_scene_polyline(
        scene, (YkPoint[]){{x - r, y}, {x - r / 4, y + r * 0.8}, {x + r, y - r * 0.7}}, 3, pen);
    return;
  }
  yk_scene_line(scene, (YkPoint){x - r, y - r}, (YkPoint){x + r, y + r}, pen);
  yk_scene_line(scene, (YkPoint){x - r, y + r}, (YkPoint){x + r, y - r}, pen);
}

/* An arch from `from` to `to`, `rise` above them. */
static inline void yk_stage_arch(YkScene *scene, YkPoint from, YkPoint to, double rise, YkPen pen) {
  const double lift = rise * 4 / 3, lean = (to.x - from.x) * 0.12;
  yk_scene_curve(scene,
                 (YkPoint[]){from, {from.x + lean, from.y - lift}, {to.x - lean, to.y - lift}, to},
                 4, pen);
}
