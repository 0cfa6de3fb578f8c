#include "draw/tax/explain/props.h"

#include "base/text/number-text.h"

void yk_stage_scroll(YkScene *scene) {
  yk_scene_info(scene)->scrolls = TRUE;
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
  g_autofree char *label = g_strdup_vprintf(format, values);
  va_end(values);
  yk_scene_begin(scene, (YkItem){id, YK_ROLE_BUTTON, box, label});
}

void yk_stage_name(YkScene *scene, YkRect box, const char *format, ...) {
  va_list values;
  va_start(values, format);
  g_autofree char *label = g_strdup_vprintf(format, values);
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

char *yk_total_text(guint64 total, gboolean proven) {
  g_autofree char *number = yk_number_text(total);
  return g_strconcat(proven ? "" : "≥ ", number, NULL);
}
