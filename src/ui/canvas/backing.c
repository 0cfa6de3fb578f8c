#include "ui/canvas/backing.h"

#include "draw/paint.h"

#include <math.h>

#if G_BYTE_ORDER == G_LITTLE_ENDIAN
#define CAIRO_PIXELS GDK_MEMORY_B8G8R8A8_PREMULTIPLIED
#else
#define CAIRO_PIXELS GDK_MEMORY_A8R8G8B8_PREMULTIPLIED
#endif

void yk_backing_clear(YkBacking *backing) {
  g_clear_pointer(&backing->surface, cairo_surface_destroy);
  g_clear_object(&backing->texture);
}

static void paint_strip(cairo_t *cr, const YkShot *shot, YkRect strip) {
  if (strip.width <= 0 || strip.height <= 0)
    return;
  cairo_save(cr);
  cairo_rectangle(cr, strip.x, strip.y, strip.width, strip.height);
  cairo_clip(cr);
  yk_paint_ground(cr, shot->theme);
  cairo_translate(cr, shot->camera.x, shot->camera.y);
  cairo_scale(cr, shot->camera.zoom, shot->camera.zoom);
  if (shot->places)
    yk_paint_moved(cr, shot->scene, shot->theme, shot->places);
  else
    yk_paint(cr, shot->scene, shot->theme);
  cairo_restore(cr);
}

static gboolean differs_only_by_pan(const YkShot *a, const YkShot *b) {
  return !a->places && !b->places && a->camera.zoom == b->camera.zoom && a->width == b->width &&
         a->height == b->height && a->scale == b->scale && a->theme.dark == b->theme.dark &&
         a->theme.high_contrast == b->theme.high_contrast &&
         fabs(a->camera.x - b->camera.x) < a->width && fabs(a->camera.y - b->camera.y) < a->height;
}

static GdkTexture *texture_of(cairo_surface_t *surface) {
  cairo_surface_flush(surface);
  int height = cairo_image_surface_get_height(surface);
  gsize stride = (gsize)cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
      cairo_image_surface_get_data(surface), stride * (gsize)height,
      (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(surface));
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, CAIRO_PIXELS,
                                pixels, stride);
}

GdkTexture *yk_backing_paint(YkBacking *backing, YkShot shot) {
  gboolean reusable = backing->surface && differs_only_by_pan(&shot, &backing->shot);
  double dx = shot.camera.x - backing->shot.camera.x, dy = shot.camera.y - backing->shot.camera.y;
  if (reusable && dx == 0 && dy == 0)
    return backing->texture;

  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, shot.width * shot.scale, shot.height * shot.scale);
  cairo_surface_set_device_scale(surface, shot.scale, shot.scale);
  cairo_t *cr = cairo_create(surface);
  cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
  if (reusable) {
    cairo_set_source_surface(cr, backing->surface, dx, dy);
    cairo_paint(cr);
  }
  cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
  if (reusable) {
    paint_strip(cr, &shot, (YkRect){dx > 0 ? 0 : shot.width + dx, 0, fabs(dx), shot.height});
    paint_strip(cr, &shot, (YkRect){0, dy > 0 ? 0 : shot.height + dy, shot.width, fabs(dy)});
  } else {
    paint_strip(cr, &shot, (YkRect){0, 0, shot.width, shot.height});
  }
  cairo_destroy(cr);

  yk_backing_clear(backing);
  *backing = (YkBacking){shot, surface, texture_of(surface)};
  return backing->texture;
}
