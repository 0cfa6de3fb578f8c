/* All the words of a scene, for tests of what it tells. */
#pragma once

#include "draw/shape.h"

static inline gboolean shape_is_text(const YkShape *shape) {
  return shape->kind == YK_SHAPE_TEXT || shape->kind == YK_SHAPE_PARAGRAPH;
}

/* Appends a line for each text that is painted, also on cards and in the scenes placed in it. */
static inline void append_painted_text(GString *text, const YkScene *scene) {
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(scene, &count);
  for (guint i = 0; i < count; i++) {
    if (shape_is_text(&shapes[i])) {
      g_string_append_printf(text, "%s\n", (const char *)shapes[i].data);
    } else if (shapes[i].kind == YK_SHAPE_SCENE) {
      append_painted_text(text, shapes[i].data);
    } else if (shapes[i].kind == YK_SHAPE_DETAIL) {
      g_autoptr(YkScene) detail = yk_scene_new();
      shapes[i].detail(detail, shapes[i].box, 4, shapes[i].data);
      append_painted_text(text, detail);
    }
  }
}

/* Appends a line for each name that a screen reader finds. */
static inline void append_spoken_text(GString *text, const YkScene *scene) {
  if (yk_scene_info(scene)->title)
    g_string_append_printf(text, "%s\n", yk_scene_info(scene)->title);
  for (guint i = 0; i < yk_scene_item_count(scene); i++)
    if (yk_scene_item(scene, i)->label)
      g_string_append_printf(text, "%s\n", yk_scene_item(scene, i)->label);
}
