/* Keyboard travel on the canvas: the arrows move a cursor from button to button. */
#include "ui/canvas/canvas-private.h"

#define PAN_STEP 64

static void go_to(YkCanvas *canvas, const YkItem *item) {
  if (!item)
    return;
  canvas->cursor = item->id;
  yk_canvas_reveal(canvas, item->id);
  yk_canvas_focus_cursor(canvas);
}

static void travel(YkCanvas *canvas, YkPoint direction, gboolean pan) {
  const YkItem *from = pan ? NULL : yk_canvas_cursor_item(canvas);
  const YkItem *to =
      from ? yk_nearest_button(canvas->scene, canvas->cursor_place, direction) : NULL;
  /* Past the end of a row, left and right go on as reading does. */
  if (from && !to && direction.x != 0)
    to = yk_button_in_order(canvas->scene, from, (int)direction.x);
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
    go_to(canvas, yk_button_in_order(canvas->scene, NULL, key == GDK_KEY_Home ? +1 : -1));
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
