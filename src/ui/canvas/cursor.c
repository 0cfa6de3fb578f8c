/* Finding the button that has the keyboard, and its neighbours. */
#include "ui/canvas/canvas-private.h"

#include <math.h>

/* The button nearest to `from` in a direction, or in any if that is (0, 0). */
const YkItem *yk_nearest_button(const YkScene *scene, YkPoint from, YkPoint direction) {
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
const YkItem *yk_button_in_order(const YkScene *scene, const YkItem *from, int step) {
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
    item = yk_button_in_order(canvas->scene, NULL, +1);
  else if (!item || item->role < YK_ROLE_BUTTON)
    item = yk_nearest_button(canvas->scene, canvas->cursor_place, (YkPoint){0, 0});
  if (item)
    canvas->cursor_place = yk_rect_centre(item->bounds);
  return item;
}
