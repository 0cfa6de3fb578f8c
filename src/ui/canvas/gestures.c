/* Mouse and touch on the canvas. */
#include "ui/canvas/canvas-private.h"

#include <math.h>

#define SLOP 8 /* pixels that a click may wander */
#define WHEEL_STEP 56

static const YkItem *item_at(YkCanvas *canvas, YkPoint pixel, YkRole least, guint64 except) {
  if (!canvas->scene || !yk_rect_holds(yk_canvas_picture_area(canvas), pixel))
    return NULL;
  YkRect spot = yk_camera_to_scene(canvas->camera, (YkRect){pixel.x, pixel.y, 0, 0});
  for (guint i = yk_scene_item_count(canvas->scene); i-- > 0;) {
    const YkItem *item = yk_scene_item(canvas->scene, i);
    if (item->role >= least && item->id && item->id != except &&
        yk_rect_holds(item->bounds, (YkPoint){spot.x, spot.y}))
      return item;
  }
  return NULL;
}

static void on_press(GtkGestureDrag *drag, double x, double y, YkCanvas *canvas) {
  const YkItem *item = item_at(canvas, (YkPoint){x, y}, YK_ROLE_BUTTON, 0);
  canvas->press = (YkPress){.id = item ? item->id : 0,
                            .kind = item ? item->drag : YK_DRAG_PANS,
                            .start = {x, y},
                            .last = {x, y}};
  if (item)
    canvas->cursor = item->id;
  gtk_widget_grab_focus(GTK_WIDGET(canvas));
}

/* A quick stroke reports few points, so look between them too. */
static void paint_towards(YkCanvas *canvas, YkPoint to) {
  YkPress *press = &canvas->press;
  YkPoint from = press->last;
  int steps = 1 + (int)(hypot(to.x - from.x, to.y - from.y) / SLOP);
  for (int step = 0; step <= steps; step++) {
    YkPoint at = {from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps};
    const YkItem *item = item_at(canvas, at, YK_ROLE_BUTTON, 0);
    if (!item || item->drag != YK_DRAG_PAINTS || item->id == press->painted)
      continue;
    gboolean first = press->painted == 0;
    press->painted = item->id;
    g_signal_emit_by_name(canvas, "painted", item->id, first);
  }
}

static void on_drag(GtkGestureDrag *drag, double dx, double dy, YkCanvas *canvas) {
  YkPress *press = &canvas->press;
  press->moving |= hypot(dx, dy) > SLOP;
  if (!press->moving || press->cancelled)
    return;
  YkPoint to = {press->start.x + round(dx), press->start.y + round(dy)};
  if (press->kind == YK_DRAG_PANS)
    yk_canvas_pan_by(canvas, to.x - press->last.x, to.y - press->last.y);
  else if (press->kind == YK_DRAG_PAINTS)
    paint_towards(canvas, to);
  press->last = to;
  gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

static void on_release(GtkGestureDrag *drag, double dx, double dy, YkCanvas *canvas) {
  g_autoptr(YkCanvas) held = g_object_ref(canvas); /* a handler may close the page */
  const YkPress press = canvas->press;
  const YkPoint end = {press.start.x + dx, press.start.y + dy};
  const YkItem *item = item_at(canvas, end, YK_ROLE_BUTTON, 0);
  /* A finger that wanders and lets go on the card where it began still means that card. */
  gboolean click = !press.moving || (press.kind != YK_DRAG_PAINTS && item && item->id == press.id &&
                                     hypot(dx, dy) < 3 * SLOP);
  /* A new scene may have come while the button was down, without the item. */
  gboolean live =
      !press.cancelled && (!press.id || (canvas->scene && yk_scene_find(canvas->scene, press.id)));
  if (live && click) {
    canvas->press.moving = FALSE;
    g_signal_emit_by_name(held, press.id ? "activated" : "dismissed", press.id);
  } else if (live && press.kind == YK_DRAG_CARRIES) {
    const YkItem *target = item_at(canvas, press.last, YK_ROLE_GROUP, press.id);
    g_signal_emit_by_name(held, "dropped", press.id, target ? target->id : (guint64)0);
  }
  canvas->press.moving = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

static void on_cancel(GtkGesture *gesture, GdkEventSequence *sequence, YkCanvas *canvas) {
  canvas->press.cancelled = TRUE;
}

static void on_pinch_begin(GtkGesture *pinch, GdkEventSequence *sequence, YkCanvas *canvas) {
  canvas->press.cancelled = TRUE;
  canvas->press.pinch = 1;
  gtk_gesture_get_bounding_box_center(pinch, &canvas->pointer.x, &canvas->pointer.y);
}

static void on_pinch(GtkGesture *pinch, double scale, YkCanvas *canvas) {
  YkPoint centre = canvas->pointer;
  gtk_gesture_get_bounding_box_center(pinch, &centre.x, &centre.y);
  yk_canvas_pan_by(canvas, centre.x - canvas->pointer.x, centre.y - canvas->pointer.y);
  yk_canvas_zoom_at(canvas, scale / canvas->press.pinch, centre);
  canvas->press.pinch = scale;
  canvas->pointer = centre;
}

static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx, double dy,
                          YkCanvas *canvas) {
  GdkModifierType keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
  gboolean wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
  double step = wheel ? WHEEL_STEP : 2;
  YkCamera before = canvas->camera;
  if (keys & GDK_CONTROL_MASK) {
    yk_canvas_zoom_at(canvas, exp(-dy * step / 300), canvas->pointer);
    return TRUE;
  }
  if (keys & GDK_SHIFT_MASK)
    yk_canvas_pan_by(canvas, -(dx + dy) * step, 0);
  else
    yk_canvas_pan_by(canvas, -dx * step, -dy * step);
  return before.x != canvas->camera.x || before.y != canvas->camera.y;
}

static void on_motion(GtkEventControllerMotion *motion, double x, double y, YkCanvas *canvas) {
  canvas->pointer = (YkPoint){x, y};
  gboolean over = item_at(canvas, canvas->pointer, YK_ROLE_BUTTON, 0) != NULL;
  if (over != (gtk_widget_get_cursor(GTK_WIDGET(canvas)) != NULL))
    gtk_widget_set_cursor_from_name(GTK_WIDGET(canvas), over ? "pointer" : NULL);
}

/* The drag claims no finger, which would deny it to the pinch. Nor are the two a group, in which
 * the drag's denial of a second finger would hold for both. */
void yk_canvas_add_gestures(YkCanvas *canvas) {
  GtkGesture *drag = gtk_gesture_drag_new(), *pinch = gtk_gesture_zoom_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), canvas);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), canvas);
  g_signal_connect(drag, "drag-end", G_CALLBACK(on_release), canvas);
  g_signal_connect(drag, "cancel", G_CALLBACK(on_cancel), canvas);
  g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), canvas);
  g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), canvas);
  g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), canvas);
  g_signal_connect(motion, "motion", G_CALLBACK(on_motion), canvas);
  gtk_widget_add_controller(GTK_WIDGET(canvas), GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(GTK_WIDGET(canvas), GTK_EVENT_CONTROLLER(pinch));
  gtk_widget_add_controller(GTK_WIDGET(canvas), scroll);
  gtk_widget_add_controller(GTK_WIDGET(canvas), motion);
}
