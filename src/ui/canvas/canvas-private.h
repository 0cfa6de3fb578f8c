/* Shared by the files of the canvas. */
#pragma once

#include "draw/legibility.h"
#include "ui/canvas/backing.h"
#include "ui/canvas/canvas.h"
#include "ui/widget.h"

typedef enum {
  YK_FRAMING_OPENING, /* fitted, but no smaller than the scene can be read */
  YK_FRAMING_WHOLE,
  YK_FRAMING_FREE,
} YkFraming;

typedef struct {
  guint64 id; /* the button under the press, or 0 */
  YkDrag kind;
  gboolean moving, cancelled;
  YkPoint start, last; /* in pixels */
  guint64 painted;
  double pinch;
} YkPress;

struct _YkCanvas {
  GtkWidget parent;
  YkComposeFunc compose;
  gpointer data;
  YkScene *scene;
  gboolean stale;
  YkPoint size;    /* of the widget when the scene was composed */
  double unit;     /* pixels a unit, at the size of ordinary text */
  double back_row; /* while presenting, the window's size as a share of YK_PROJECTOR; or else 0 */
  double opening_zoom, legend_zoom; /* in pixels a unit, for this scene and size */

  double legend_height; /* in pixels; 0 if there is none */
  YkCamera camera;
  YkFraming framing;
  guint64 pinned;
  YkBacking backing;

  YkRect *origins; /* during a glide, where each item came from */
  gint64 glide_start;
  double glided;
  guint glide_tick;

  YkPress press;
  YkPoint pointer;

  GPtrArray *accessible_items; /* the pool of child widgets */
  guint sync_source;
  guint64 cursor; /* the button that has, or would get, the keyboard */
  YkPoint cursor_place;
};

static inline YkRect yk_canvas_picture_area(YkCanvas *canvas) {
  return (YkRect){0, 0, canvas->size.x, canvas->size.y - canvas->legend_height};
}

/* camera.c */
YkRect yk_canvas_room(YkCanvas *canvas);
void yk_canvas_choose_zooms(YkCanvas *canvas);
GVariant *yk_canvas_legibility(YkCanvas *canvas);
void yk_canvas_frame(YkCanvas *canvas);
void yk_canvas_pan_by(YkCanvas *canvas, double dx, double dy);
void yk_canvas_zoom_at(YkCanvas *canvas, double factor, YkPoint centre);

/* gestures.c */
void yk_canvas_add_gestures(YkCanvas *canvas);

/* keyboard.c */
void yk_canvas_add_keys(YkCanvas *canvas);

/* cursor.c */
const YkItem *yk_nearest_button(const YkScene *scene, YkPoint from, YkPoint direction);
const YkItem *yk_button_in_order(const YkScene *scene, const YkItem *from, int step);
const YkItem *yk_canvas_cursor_item(YkCanvas *canvas);

/* accessible-items.c */
void yk_canvas_sync_soon(YkCanvas *canvas, guint milliseconds);
void yk_canvas_place_accessible_items(YkCanvas *canvas);
gboolean yk_canvas_focus_cursor(YkCanvas *canvas);
