#include "draw/stage.h"

#include "base/text/sentence.h"

YkScene *yk_stage_new(YkRect room, char *title, YkRect *stage) {
  return yk_stage_new_for(room, title, 0, stage);
}

YkScene *yk_stage_new_for(YkRect room, char *title, double paper_height, YkRect *stage) {
  const YkPoint least = paper_height > 0 ? (YkPoint){940, paper_height} : (YkPoint){760, 420};
  const double scale = MIN(room.width / least.x, room.height / least.y);
  *stage = paper_height > 0 ? (YkRect){0, 0, least.x, least.y}
                            : (YkRect){0, 0, room.width / scale, room.height / scale};
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = title;
  yk_scene_info(scene)->largest_zoom = scale;
  yk_scene_reserve(scene, *stage);
  return scene;
}

void yk_stage_caption(YkScene *scene, YkRect box, YkFont font, const char *text) {
  if (!*text)
    return;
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

void yk_stage_verdict(YkScene *scene, YkPoint centre, double radius, gboolean good) {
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

void yk_stage_arch(YkScene *scene, YkPoint from, YkPoint to, double rise, YkPen pen) {
  const double lift = rise * 4 / 3, lean = (to.x - from.x) * 0.12;
  yk_scene_curve(scene,
                 (YkPoint[]){from, {from.x + lean, from.y - lift}, {to.x - lean, to.y - lift}, to},
                 4, pen);
}

YkScene *yk_stage_notice(YkRect room, const char *title, const char *text) {
  YkScene *scene = yk_stage_new(room, g_strdup(title), &room);
  yk_stage_caption(scene, yk_rect_narrow(room, (room.width - 600) / 2), (YkFont){22, YK_INK(MUTED)},
                   text);
  return scene;
}

double yk_stage_paragraph(YkScene *scene, YkPoint corner, double width, YkFont font,
                          const char *text) {
  const double height = yk_scene_paragraph(scene, corner, width, font, text);
  yk_stage_name(scene, (YkRect){corner.x, corner.y, width, height}, "%s", text);
  return height;
}

double yk_stage_place_first(YkScene *scene, YkRect box, double largest, const YkScene *picture) {
  const YkRect size = yk_scene_bounds(picture);
  if (size.width <= 0 || box.height <= 0)
    return 0;
  const double scale = MIN(largest, MIN(box.width / size.width, box.height / size.height));
  return yk_scene_place(scene, (YkRect){box.x, box.y, size.width * scale, size.height * scale},
                        scale, picture)
      .height;
}

void yk_stage_button(YkScene *scene, guint64 id, YkRect box, const char *format, ...) {
  va_list values;
  va_start(values, format);
  g_autofree char *label = yk_sentence_valist(format, values);
  va_end(values);
  yk_scene_begin(scene, (YkItem){id, YK_ROLE_BUTTON, box, label});
}

void yk_stage_name(YkScene *scene, YkRect box, const char *format, ...) {
  va_list values;
  va_start(values, format);
  g_autofree char *label = yk_sentence_valist(format, values);
  va_end(values);
  yk_scene_begin(scene, (YkItem){0, YK_ROLE_LABEL, box, label});
  yk_scene_end(scene);
}

void yk_stage_play_sign(YkScene *scene, YkPoint centre, double radius) {
  const YkPoint corners[] = {{centre.x - 0.28 * radius, centre.y - 0.46 * radius},
                             {centre.x + 0.5 * radius, centre.y},
                             {centre.x - 0.28 * radius, centre.y + 0.46 * radius}};
  yk_scene_ellipse(scene, yk_rect_around(centre, 2 * radius, 2 * radius),
                   (YkPen){yk_ink_pale(YK_INK(ACCENT))});
  yk_scene_polyline(scene, corners, G_N_ELEMENTS(corners), (YkPen){YK_INK(ACCENT)});
}

void yk_stage_rule_above(YkScene *scene, YkRect row) {
  yk_scene_line(scene, (YkPoint){row.x, row.y}, (YkPoint){row.x + row.width, row.y},
                (YkPen){.stroke = yk_ink_faded(YK_INK(LINE), 50), .width = 1});
}
