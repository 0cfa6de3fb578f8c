/* A scene is a picture as data: shapes to paint, in order, and items that give some of them an id,
 * a role and a label. The screen, hit-testing, exports and the printer all use the same scene.
 * Ref-counted. Any thread may build one; once built, it does not change. */
#pragma once

#include "draw/text.h"

typedef struct {
  YkInk fill, stroke; /* either may be left out */
  double width;       /* of the stroke; 1.5 if left out */
  gboolean dashed;
  gboolean arrow; /* a head on the last point of a line or curve */
} YkPen;

typedef enum {
  YK_ROLE_GROUP,  /* only moves as one, and takes drops */
  YK_ROLE_LABEL,  /* is read out by screen readers */
  YK_ROLE_BUTTON, /* can also be clicked, and reached by keyboard */
  YK_ROLE_TOGGLE, /* a button that is on or off */
} YkRole;

typedef enum {
  YK_DRAG_PANS,    /* a drag that starts on the item moves the view */
  YK_DRAG_PAINTS,  /* … reports each such item that it crosses */
  YK_DRAG_CARRIES, /* … carries the item, to be dropped on another */
} YkDrag;

typedef struct {
  /* Unique in its scene. An item with the same id in the next scene glides there. Only an item that
   * is no button may have the id 0, which means none. */
  guint64 id;
  YkRole role;
  YkRect bounds;
  const char *label; /* translated; copied by the scene; never tells a hidden answer */
  gboolean on;
  YkDrag drag;
} YkItem;

typedef struct YkScene YkScene;

/* What a scene says of itself as a whole. Set the fields while building it. */
typedef struct {
  char *title;         /* owned; names the picture to screen readers and heads its exports */
  YkScene *legend;     /* owned; stays in view under the picture */
  YkScene *bare;       /* owned; its cards alone, to be copied into a worksheet; may be left out */
  YkPoint anchor;      /* kept in view if it opens in part (draw/legibility.h); else the top left */
  gboolean scrolls;    /* as wide as its room, but longer: it opens at its full width */
  gboolean overview;   /* its shape matters more than its text: it always opens whole */
  double largest_zoom; /* fitting enlarges no further; 2 unless changed */
  gboolean paper;      /* a preview of print, which stays light in a dark window */
} YkSceneInfo;

YkScene *yk_scene_new(void);
YkScene *yk_scene_ref(const YkScene *scene);
void yk_scene_unref(YkScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkScene, yk_scene_unref)

YkSceneInfo *yk_scene_info(const YkScene *scene);

/* Around all that has been added. yk_scene_reserve() widens it, to keep a picture from jumping. */
YkRect yk_scene_bounds(const YkScene *scene);
void yk_scene_reserve(YkScene *scene, YkRect area);

/* The shapes added between these two belong to the item. Items do not nest. */
void yk_scene_begin(YkScene *scene, YkItem item);
void yk_scene_end(YkScene *scene);

void yk_scene_box(YkScene *scene, YkRect box, double radius, YkPen pen);
void yk_scene_ellipse(YkScene *scene, YkRect box, YkPen pen);
void yk_scene_line(YkScene *scene, YkPoint from, YkPoint to, YkPen pen);

/* Straight from point to point. This and the next are closed if the pen fills. */
void yk_scene_polyline(YkScene *scene, const YkPoint *points, guint count, YkPen pen);

/* Cubic Béziers: a start, then two control points and an end for each piece. */
void yk_scene_curve(YkScene *scene, const YkPoint *points, guint count, YkPen pen);

/* One line in the middle of `box`, shrunk if it is too wide, so it never spills. */
void yk_scene_text(YkScene *scene, YkRect box, YkFont font, const char *text);
void yk_scene_printf(YkScene *scene, YkRect box, YkFont font, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The same as yk_scene_text(), as an item of its own that screen readers find. */
void yk_scene_label(YkScene *scene, YkRect box, YkFont font, const char *text);

/* Text wrapped between words, from `corner` down. Returns its height. */
double yk_scene_paragraph(YkScene *scene, YkPoint corner, double width, YkFont font,
                          const char *text);

/* Another scene, centred in `box` and scaled to fit it, but by no more than `largest`. Its items do
 * not become this scene's. Returns where it went. */
YkRect yk_scene_place(YkScene *scene, YkRect box, double largest, const YkScene *picture);

/* Shapes within `box` that are worked out only when they come into view, and in no more detail than
 * `zoom` (pixels a unit) can show. `data` is copied, and holds no pointers. */
typedef void (*YkDetailFunc)(YkScene *scene, YkRect box, double zoom, gconstpointer data);
void yk_scene_detail(YkScene *scene, YkRect box, YkDetailFunc detail, gconstpointer data,
                     gsize size);

guint yk_scene_item_count(const YkScene *scene);
const YkItem *yk_scene_item(const YkScene *scene, guint index);

/* NULL if there is none. */
const YkItem *yk_scene_find(const YkScene *scene, guint64 id);
