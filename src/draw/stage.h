/* For scenes that are laid out like a slide: drawn at the size of a small window in the shape of
 * the room, and enlarged as a whole, so that their text grows with the screen. */
#pragma once

#include "draw/scene.h"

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

/* A new scene that takes `title`, and in `stage` the area to fill: at least 760 × 420. */
YkScene *yk_stage_new(YkRect room, char *title, YkRect *stage);

/* The same, unless `paper_height` is above 0. Then the stage is 940 wide and only that high, so
 * that several share a sheet and their type is no larger than its questions. */
YkScene *yk_stage_new_for(YkRect room, char *title, double paper_height, YkRect *stage);

/* Wrapped text in the middle of `box`, made smaller until it fits, which screen readers find. */
void yk_stage_caption(YkScene *scene, YkRect box, YkFont font, const char *text);

/* A tick or a cross in a disc, whose shape tells the verdict as well as its colour. */
void yk_stage_verdict(YkScene *scene, YkPoint centre, double radius, gboolean good);

/* An arch from `from` to `to`, `rise` above them. */
void yk_stage_arch(YkScene *scene, YkPoint from, YkPoint to, double rise, YkPen pen);

/* A stage with only a sentence on it. */
YkScene *yk_stage_notice(YkRect room, const char *title, const char *text);

/* Wrapped text that screen readers find. Returns its height. */
double yk_stage_paragraph(YkScene *scene, YkPoint corner, double width, YkFont font,
                          const char *text);

/* Like yk_scene_place(), but against the top left corner of `box`. Returns the height used. */
double yk_stage_place_first(YkScene *scene, YkRect box, double largest, const YkScene *picture);

/* Begins a button; end it with yk_scene_end(). */
void yk_stage_button(YkScene *scene, guint64 id, YkRect box, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* An item that only gives what lies in `box` a name. */
void yk_stage_name(YkScene *scene, YkRect box, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The sign of a button that replays a game. */
void yk_stage_play_sign(YkScene *scene, YkPoint centre, double radius);

/* The thin line between two rows of a table. */
void yk_stage_rule_above(YkScene *scene, YkRect row);
