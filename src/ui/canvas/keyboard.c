/* Keyboard travel on the canvas: the arrows move a cursor from button to button. */
#include "ui/canvas/canvas-private.h"

#include <math.h>

#define PAN_STEP 64

/* The button nearest to `from` in a direction, or in any if that is (0, 0). */
static const YkItem *nearest(const YkScene *scene, YkPoint from, YkPoint direction) {
  const gboolean anywhere = direction.x == 0 && direction.y == 0;
  const YkItem *best = NULL;
  double least = INFINITY;
  for (guint i = 0; i < yk_scene_item_count(scene); i++) {
    const YkItem *item = yk_scene_item(scene, i);
    YkPoint centre = yk_rect_centre(item->bounds);
    double dx = centre.x - from.x, dy = centre.y - from.y;
    double ahead = dx * direction.x + dy * direction.y;
    double cost = anywhere ? hypot(dx, dy) : ahead + 4 * fabs(dx * direction.y - dy * direction.x);
    if (item->role >= YK_ROLE_BUTTON && (anywhere || ahead > 1) && cost < least) {
      least = cost;
      best = item;
    }
  }
  return best;
}

/* The first button (+1) or the last (-1) of the scene, after `from` if that is given. */
static const YkItem *in_order(const YkScene *scene, const YkItem *from, int step) {
  const int count = (int)yk_scene_item_count(scene);
  int start = step > 0 ? 0 : count - 1;
  if (from)
    start = (int)(from - yk_scene_item(scene, 0)) + step;
  for (int i = start; 0 <= i && i < count; i += step)
    if (yk_scene_item(scene, (guint)i)->role >= YK_ROLE_BUTTON)
      return yk_scene_item(scene, (guint)i);
  return NULL;
}

const YkItem *yk_canvas_cursor_item(YkCanvas *canvas) {
  if (!canvas->scene)
    return NULL;
  const YkItem *item = yk_scene_find(canvas->scene, canvas->cursor);
  if (!canvas->cursor)
    item = in_order(canvas->scene, NULL, +1);
  else if (!item || item->role < YK_ROLE_BUTTON)
    item = nearest(canvas->scene, canvas->cursor_place, (YkPoint){0, 0});
  if (item)
    canvas->cursor_place = yk_rect_centre(item->bounds);
  return item;
}

static void go_to(YkCanvas *canvas, const YkItem *item) {
  if (!item)
    return;
  canvas->cursor = item->id;
  yk_canvas_reveal(canvas, item->id);
  yk_canvas_focus_cursor(canvas);
}

static void travel(YkCanvas *canvas, YkPoint direction, gboolean pan) {
  const YkItem *from = pan ? NULL : yk_canvas_cursor_item(canvas);
  const YkItem *to = from ? nearest(canvas->scene, canvas->cursor_place, direction) : NULL;
  /* Past the end of a row, left and right go on as reading does. */
  if (from && !to && direction.x != 0)
    to = in_order(canvas->scene, from, (int)direction.x);
  if (to)
    go_to(canvas, to);
  else
    yk_canvas_pan_by(canvas, -direction.x * PAN_STEP, -direction.y * PAN_STEP);
}

static gboolean activate(YkCanvas *canvas) {
  const YkItem *item = yk_canvas_cursor_item(canvas);
  if (item) {
    canvas->cursor = item->id;
    g_signal_emit_by_name(canvas, "activated", item->id);
  }
  return item != NULL;
}

static gboolean on_key(GtkEventControllerKey *keys, guint key, guint code, GdkModifierType held,
                       YkCanvas *canvas) {
  if (!canvas->scene || (held & GDK_ALT_MASK))
    return FALSE;
  const gboolean pan = (held & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    travel(canvas, (YkPoint){key == GDK_KEY_Left ? -1 : 1, 0}, pan);
    return TRUE;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    travel(canvas, (YkPoint){0, key == GDK_KEY_Up ? -1 : 1}, pan);
    return TRUE;
  case GDK_KEY_Home:
  case GDK_KEY_End:
    go_to(canvas, in_order(canvas->scene, NULL, key == GDK_KEY_Home ? +1 : -1));
    return TRUE;
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
  case GDK_KEY_space:
    return activate(canvas);
  case GDK_KEY_plus:
  case GDK_KEY_equal:
  case GDK_KEY_KP_Add:
    yk_canvas_zoom_by(canvas, 1.25);
    return TRUE;
  case GDK_KEY_minus:
  case GDK_KEY_KP_Subtract:
    yk_canvas_zoom_by(canvas, 0.8);
    return TRUE;
  case GDK_KEY_0:
  case GDK_KEY_KP_0:
    yk_canvas_fit(canvas);
    return TRUE;
  case GDK_KEY_Escape:
    g_signal_emit_by_name(canvas, "dismissed");
    return FALSE;
  default:
    return FALSE;
  }
}

void yk_canvas_add_keys(YkCanvas *canvas) {
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), canvas);
  gtk_widget_add_controller(GTK_WIDGET(canvas), keys);
}
