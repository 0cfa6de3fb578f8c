#include "draw/tax/lesson/stage.h"

/* The least room in which every scene is laid out in full. */
#define STAGE_WIDTH 760.0
#define STAGE_HEIGHT 390.0

YkScene *yk_stage_new(YkRect *room, const char *title) {
  const double zoom = MIN(room->width / STAGE_WIDTH, room->height / STAGE_HEIGHT);
  *room = zoom > 0 ? (YkRect){0, 0, room->width / zoom, room->height / zoom}
                   : (YkRect){0, 0, STAGE_WIDTH, STAGE_HEIGHT};
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = g_strdup(title);
  yk_scene_info(scene)->largest_zoom = zoom > 0 ? zoom : 1;
  yk_scene_reserve(scene, *room);
  return scene;
}

void yk_stage_scroll(YkScene *scene) {
  yk_scene_info(scene)->least_zoom = yk_scene_info(scene)->largest_zoom;
}

YkScene *yk_stage_notice(YkRect room, const char *title, const char *text) {
  YkScene *scene = yk_stage_new(&room, title);
  const YkFont font = {20, YK_INK(MUTED)};
  const double width = 560, height = yk_text_height(font, text, width);
  yk_stage_paragraph(scene, (YkPoint){(room.width - width) / 2, (room.height - height) / 2}, width,
                     font, text);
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

YkRect yk_cut_left(YkRect *row, double width) {
  const YkRect piece = {row->x, row->y, width, row->height};
  row->x += width;
  row->width -= width;
  return piece;
}

YkRect yk_cut_top(YkRect *column, double height) {
  const YkRect piece = {column->x, column->y, column->width, height};
  column->y += height;
  column->height -= height;
  return piece;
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

void yk_stage_mark(YkScene *scene, YkPoint centre, double radius, YkMark mark) {
  static const YkPoint signs[][4] = {
      [YK_MARK_TICK] = {{-0.45, 0.02}, {-0.12, 0.36}, {-0.12, 0.36}, {0.46, -0.32}},
      [YK_MARK_CROSS] = {{-0.36, -0.36}, {0.36, 0.36}, {-0.36, 0.36}, {0.36, -0.36}},
      [YK_MARK_PLAY] = {{-0.28, -0.46}, {0.5, 0}, {-0.28, 0.46}},
  };
  const YkInk discs[] = {YK_INK(GOOD), YK_INK(BAD), yk_ink_pale(YK_INK(ACCENT))};
  YkPoint at[4];
  for (gsize i = 0; i < G_N_ELEMENTS(at); i++)
    at[i] = (YkPoint){centre.x + signs[mark][i].x * radius, centre.y + signs[mark][i].y * radius};
  yk_scene_ellipse(scene, yk_rect_around(centre, 2 * radius, 2 * radius), (YkPen){discs[mark]});
  if (mark == YK_MARK_PLAY) {
    yk_scene_polyline(scene, at, 3, (YkPen){YK_INK(ACCENT)});
    return;
  }
  const YkPen pen = {.stroke = YK_INK(SURFACE), .width = radius * 0.22};
  yk_scene_line(scene, at[0], at[1], pen);
  yk_scene_line(scene, at[2], at[3], pen);
}
