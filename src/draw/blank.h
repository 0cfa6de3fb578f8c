/* The place of an answer that is not yet revealed. */
#pragma once

#include "draw/scene.h"

/* A dashed box: with a question mark on the screen, and left empty to write in on paper. */
static inline void yk_blank_draw(YkScene *scene, YkRect box, gboolean paper) {
  yk_scene_box(scene, box, MIN(box.height / 4, 10),
               (YkPen){YK_INK(SURFACE), YK_INK(MUTED), 1, .dashed = TRUE});
  if (!paper)
    yk_scene_text(scene, box, (YkFont){MIN(0.6 * box.height, 44), YK_INK(MUTED), .bold = TRUE},
                  "?");
}

/* The same within a line of text: a question mark, or a line to write on. */
static inline const char *yk_blank_text(gboolean paper) {
  return paper ? "________________" : "?";
}
