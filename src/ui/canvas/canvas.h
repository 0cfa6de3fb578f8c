/* The one widget that shows a scene: it pans, zooms, fits and pinches, glides items between scenes,
 * and makes them reachable by keyboard and screen reader. In a template it is a "YkCanvas".
 *
 * Signals, each with ids of items as guint64:
 *   activated (id)          a button was clicked, tapped or pressed by key
 *   painted (id, first)     a drag crossed a YK_DRAG_PAINTS item; `first` is where it began
 *   dropped (id, target)    a YK_DRAG_CARRIES item was let go over the topmost other item, or 0
 *   dismissed ()            a click on no button, or Escape
 *   settled ()              soon after a new scene, a pan or a zoom
 *
 * The property "legibility" gives the three YkTypeSizes in pixels on screen, and whether the whole
 * scene is in view. */
#pragma once

#include "draw/scene.h"

#include <gtk/gtk.h>

#define YK_TYPE_CANVAS (yk_canvas_get_type())
G_DECLARE_FINAL_TYPE(YkCanvas, yk_canvas, YK, CANVAS, GtkWidget)

/* Returns a new scene, or NULL for none. `room` is the space there is, in units. A scene of that
 * size fills the canvas, one of any other size is scaled to fit, and a unit grows with the window's
 * type. It is called again when the room changes. */
typedef YkScene *(*YkComposeFunc)(gpointer data, YkRect room);

void yk_canvas_set_composer(YkCanvas *canvas, YkComposeFunc compose, gpointer data);

typedef enum {
  YK_REFRESH_STILL = 0,
  YK_REFRESH_GLIDE = 1, /* items travel from where they were, unless motion is reduced */
  YK_REFRESH_FIT = 2,   /* forget how the view was panned and zoomed */
} YkRefresh;

/* Composes the scene again: now if the canvas is showing, or else when it does. */
void yk_canvas_refresh(YkCanvas *canvas, YkRefresh how);

/* Borrowed; NULL before the canvas first shows. */
const YkScene *yk_canvas_scene(YkCanvas *canvas);

/* Pans just enough to show an item. */
void yk_canvas_reveal(YkCanvas *canvas, guint64 id);

/* Until the view is next fitted, the item stays where it is on screen through the next refresh,
 * and the zoom stays too. For a tree that opens under the pointer. */
void yk_canvas_pin(YkCanvas *canvas, guint64 id);

/* Whether the whole scene is in view, and is large enough so to be read. */
gboolean yk_canvas_fits(YkCanvas *canvas);

/* Shows the whole scene, however small. */
void yk_canvas_fit(YkCanvas *canvas);
void yk_canvas_zoom_by(YkCanvas *canvas, double factor);
