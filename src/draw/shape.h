/* How a scene holds its shapes. For painting, and for tests of what a scene shows. */
#pragma once

#include "draw/scene.h"

typedef enum {
  YK_SHAPE_BOX,
  YK_SHAPE_ELLIPSE,
  YK_SHAPE_POLYLINE,
  YK_SHAPE_CURVE,
  YK_SHAPE_TEXT,
  YK_SHAPE_PARAGRAPH,
  YK_SHAPE_SCENE,
  YK_SHAPE_DETAIL,
} YkShapeKind;

typedef struct {
  YkShapeKind kind;
  int item; /* the index of its item, or -1 */
  YkRect box;
  gpointer data; /* owned: the points, the text, the scene, or the detail's data */
  union {
    struct {
      YkPen pen;
      double radius;
      guint points;
    };
    YkFont font;
    struct {
      YkDetailFunc detail;
      gsize detail_size;
    };
  };
} YkShape;

const YkShape *yk_scene_shapes(const YkScene *scene, guint *count);

/* Around all the ink of a shape, with its stroke and its arrowhead. */
YkRect yk_shape_reach(const YkShape *shape);

/* How far a glyph, or a detail's stroke or badge, may stick out of that. */
#define YK_SHAPE_OVERHANG 16

/* Whether `places`, which may be NULL, puts the shape's item elsewhere. */
static inline gboolean yk_shape_is_moved(const YkShape *shape, const YkScene *scene,
                                         const YkRect *places) {
  if (!places || shape->item < 0)
    return FALSE;
  YkRect home = yk_scene_item(scene, (guint)shape->item)->bounds, place = places[shape->item];
  return home.x != place.x || home.y != place.y || home.width != place.width;
}

static inline double yk_pen_width(YkPen pen) {
  return pen.width > 0 ? pen.width : 1.5;
}

static inline double yk_pen_arrow_length(YkPen pen) {
  return 6 + 2 * yk_pen_width(pen);
}
