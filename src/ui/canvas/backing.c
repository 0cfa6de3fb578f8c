#include "ui/canvas/backing.h"

#include "draw/changes.h"
#include "draw/paint.h"

#include <math.h>

void yk_backing_clear(YkBacking *backing) {
  if (!backing->surface)
    return;
  cairo_surface_destroy(backing->surface);
  cairo_surface_destroy(backing->spare);
  yk_scene_unref((YkScene *)backing->shot.scene);
  g_free((YkRect *)backing->shot.places);
  *backing = (YkBacking){0};
}

/* `area` is in pixels, and is widened to whole ones. */
static void paint_area(cairo_t *cr, const YkShot *shot, YkRect area) {
  double left = MAX(0, floor(area.x)), right = MIN(shot->width, ceil(area.x + area.width));
  double top = MAX(0, floor(area.y)), bottom = MIN(shot->height, ceil(area.y + area.height));
  if (right <= left || bottom <= top)
    return;
  cairo_save(cr);
  cairo_rectangle(cr, left, top, right - left, bottom - top);
  cairo_clip(cr);
  yk_paint_ground(cr, shot->theme);
  cairo_translate(cr, shot->camera.x, shot->camera.y);
  cairo_scale(cr, shot->camera.zoom, shot->camera.zoom);
  yk_paint_moved(cr, shot->scene, yk_scene_info(shot->scene)->paper ? (YkTheme){0} : shot->theme,
                 shot->places);
  cairo_restore(cr);
}

static gboolean share_pixels(const YkShot *a, const YkShot *b) {
  return a->camera.zoom == b->camera.zoom && a->width == b->width && a->height == b->height &&
         a->theme.dark == b->theme.dark && a->theme.high_contrast == b->theme.high_contrast &&
         fabs(a->camera.x - b->camera.x) < a->width && fabs(a->camera.y - b->camera.y) < a->height;
}

/* NULL if nothing of the old pixels is of use. */
static GArray *changes_since(const YkShot *before, const YkShot *shot) {
  if (!share_pixels(before, shot) ||
      yk_scene_info(before->scene)->paper != yk_scene_info(shot->scene)->paper)
    return NULL;
  if (before->scene == shot->scene && !before->places && !shot->places)
    return g_array_new(FALSE, FALSE, sizeof(YkRect));
  return yk_changes_between((YkPainting){before->scene, before->places},
                            (YkPainting){shot->scene, shot->places});
}

cairo_surface_t *yk_backing_paint(YkBacking *backing, YkShot shot) {
  g_autoptr(GArray) changes = backing->surface ? changes_since(&backing->shot, &shot) : NULL;
  double dx = shot.camera.x - backing->shot.camera.x, dy = shot.camera.y - backing->shot.camera.y;
  gboolean in_place = changes && dx == 0 && dy == 0;
  const gboolean panned = changes && !in_place;
  cairo_surface_t *surface = cairo_surface_reference(in_place ? backing->surface
                                                     : panned ? backing->spare
                                                              : NULL);
  if (!surface)
    surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, shot.width, shot.height);
  cairo_t *cr = cairo_create(surface);
  if (!changes) {
    paint_area(cr, &shot, (YkRect){0, 0, shot.width, shot.height});
  } else if (panned) {
    cairo_set_source_surface(cr, backing->surface, dx, dy);
    cairo_paint(cr);
    paint_area(cr, &shot, (YkRect){dx > 0 ? 0 : shot.width + dx, 0, fabs(dx), shot.height});
    paint_area(cr, &shot, (YkRect){0, dy > 0 ? 0 : shot.height + dy, shot.width, fabs(dy)});
  }
  for (guint i = 0; changes && i < changes->len; i++)
    paint_area(cr, &shot, yk_camera_to_screen(shot.camera, g_array_index(changes, YkRect, i)));
  cairo_destroy(cr);

  yk_scene_ref(shot.scene);
  shot.places = g_memdup2(shot.places, yk_scene_item_count(shot.scene) * sizeof(YkRect));
  cairo_surface_t *spare = panned ? cairo_surface_reference(backing->surface) : NULL;
  yk_backing_clear(backing);
  *backing = (YkBacking){shot, surface, spare};
  return surface;
}
