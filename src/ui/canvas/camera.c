/* Which part of the scene the canvas shows, and how large. */
#include "ui/canvas/canvas-private.h"

#include <math.h>

#define PADDING 14 /* units around a fitted scene */
#define LARGEST_ZOOM 8
#define SYNC_AFTER_PAN_MILLISECONDS 80

YkRect yk_canvas_room(YkCanvas *canvas) {
  return (YkRect){0, 0, MAX(canvas->size.x / canvas->unit - 2 * PADDING, 100),
                  MAX(canvas->size.y / canvas->unit - 2 * PADDING, 40)};
}

static YkRect inner_area(YkCanvas *canvas) {
  YkRect area = yk_canvas_picture_area(canvas);
  return yk_rect_inset(area, MIN(PADDING * canvas->unit, MIN(area.width, area.height) / 4));
}

static YkPoint inner_room(YkCanvas *canvas) {
  YkRect area = inner_area(canvas);
  return (YkPoint){area.width / canvas->unit, area.height / canvas->unit};
}

static double whole_zoom(YkCanvas *canvas) {
  return canvas->unit * yk_whole_zoom(canvas->scene, inner_room(canvas));
}

static double legend_zoom(YkCanvas *canvas, const YkScene *legend) {
  const YkRect bounds = yk_scene_bounds(legend);
  const double legible = yk_zoom_to_reach(yk_scene_type(legend, INFINITY).smallest, YK_BACK_ROW);
  return MIN(MAX(canvas->unit, canvas->back_row * legible),
             MIN(canvas->size.x / (bounds.width + 2 * PADDING),
                 canvas->size.y / 3 / (bounds.height + PADDING)));
}

void yk_canvas_choose_zooms(YkCanvas *canvas) {
  const YkScene *legend = canvas->scene ? yk_scene_info(canvas->scene)->legend : NULL;
  canvas->legend_zoom = legend ? legend_zoom(canvas, legend) : 1;
  canvas->legend_height =
      legend ? ceil(yk_scene_bounds(legend).height * canvas->legend_zoom + PADDING * canvas->unit)
             : 0;
  if (!canvas->scene)
    return;
  canvas->opening_zoom = canvas->unit * yk_opening_zoom(canvas->scene, inner_room(canvas),
                                                        canvas->back_row / canvas->unit);
}

/* It may reach into the padding. */
static gboolean fits_at(YkCanvas *canvas, double zoom) {
  YkRect area = yk_canvas_picture_area(canvas), bounds = yk_scene_bounds(canvas->scene);
  return bounds.width * zoom <= area.width + 1 && bounds.height * zoom <= area.height + 1;
}

gboolean yk_canvas_fits(YkCanvas *canvas) {
  return !canvas->scene || fits_at(canvas, MAX(canvas->camera.zoom, canvas->opening_zoom));
}

GVariant *yk_canvas_legibility(YkCanvas *canvas) {
  const YkScene *parts[] = {canvas->scene,
                            canvas->scene ? yk_scene_info(canvas->scene)->legend : NULL};
  const double zooms[] = {canvas->camera.zoom, canvas->legend_zoom};
  YkTypeSizes pixels = {INFINITY, INFINITY, INFINITY};
  for (gsize i = 0; i < G_N_ELEMENTS(parts) && parts[i]; i++) {
    const YkTypeSizes units = yk_scene_type(parts[i], zooms[i]).smallest;
    pixels = (YkTypeSizes){MIN(pixels.numeral, units.numeral * zooms[i]),
                           MIN(pixels.sentence, units.sentence * zooms[i]),
                           MIN(pixels.minor, units.minor * zooms[i])};
  }
  return g_variant_new("(dddb)", pixels.numeral, pixels.sentence, pixels.minor,
                       !canvas->scene || fits_at(canvas, canvas->camera.zoom));
}

/* Keeps the scene within the area if it is smaller, and over all of it if it is larger. */
static double settle(double offset, double start, double length, double area_start, double area) {
  double to_start = area_start - start, to_end = area_start + area - start - length;
  return round(CLAMP(offset, MIN(to_start, to_end), MAX(to_start, to_end)));
}

void yk_canvas_frame(YkCanvas *canvas) {
  if (!canvas->scene)
    return;
  const YkSceneInfo *info = yk_scene_info(canvas->scene);
  YkRect area = inner_area(canvas), bounds = yk_scene_bounds(canvas->scene);
  YkCamera *camera = &canvas->camera;
  if (canvas->framing != YK_FRAMING_FREE) {
    camera->zoom =
        canvas->framing == YK_FRAMING_OPENING ? canvas->opening_zoom : whole_zoom(canvas);
    YkPoint middle = yk_rect_centre(bounds);
    const gboolean in_part = !fits_at(canvas, camera->zoom);
    if (in_part && bounds.width * camera->zoom > area.width + 1)
      middle.x = info->anchor.x;
    if (in_part && bounds.height * camera->zoom > area.height + 1)
      middle.y = info->anchor.y;
    camera->x = yk_rect_centre(area).x - middle.x * camera->zoom;
    camera->y = yk_rect_centre(area).y - middle.y * camera->zoom;
  }
  const double zoom = camera->zoom;
  camera->x = settle(camera->x, bounds.x * zoom, bounds.width * zoom, area.x, area.width);
  camera->y = settle(camera->y, bounds.y * zoom, bounds.height * zoom, area.y, area.height);
}

static void moved(YkCanvas *canvas, YkFraming framing) {
  canvas->framing = framing;
  yk_canvas_frame(canvas);
  yk_canvas_sync_soon(canvas, SYNC_AFTER_PAN_MILLISECONDS);
  gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

void yk_canvas_pan_by(YkCanvas *canvas, double dx, double dy) {
  if (!canvas->scene)
    return;
  YkRect area = inner_area(canvas), bounds = yk_scene_bounds(canvas->scene);
  /* What fits stays put, so that a slip of the finger does not shift the board. */
  dx = bounds.width * canvas->camera.zoom > area.width + 1 ? dx : 0;
  dy = bounds.height * canvas->camera.zoom > area.height + 1 ? dy : 0;
  if (dx == 0 && dy == 0)
    return;
  canvas->camera.x += dx;
  canvas->camera.y += dy;
  moved(canvas, YK_FRAMING_FREE);
}

void yk_canvas_zoom_at(YkCanvas *canvas, double factor, YkPoint centre) {
  if (!canvas->scene)
    return;
  YkCamera *camera = &canvas->camera;
  double zoom = MIN(camera->zoom * factor, LARGEST_ZOOM * canvas->unit);
  if (zoom <= whole_zoom(canvas)) {
    yk_canvas_fit(canvas);
    return;
  }
  camera->x = centre.x - (centre.x - camera->x) * zoom / camera->zoom;
  camera->y = centre.y - (centre.y - camera->y) * zoom / camera->zoom;
  camera->zoom = zoom;
  moved(canvas, YK_FRAMING_FREE);
}

void yk_canvas_zoom_by(YkCanvas *canvas, double factor) {
  yk_canvas_zoom_at(canvas, factor, yk_rect_centre(yk_canvas_picture_area(canvas)));
}

void yk_canvas_fit(YkCanvas *canvas) {
  moved(canvas, YK_FRAMING_WHOLE);
}

static double shift_into(double start, double length, double area_start, double area) {
  if (start < area_start || length > area)
    return area_start - start;
  return MIN(0, area_start + area - start - length);
}

void yk_canvas_reveal(YkCanvas *canvas, guint64 id) {
  const YkItem *item = canvas->scene ? yk_scene_find(canvas->scene, id) : NULL;
  if (!item)
    return;
  YkRect area = inner_area(canvas), box = yk_camera_to_screen(canvas->camera, item->bounds);
  yk_canvas_pan_by(canvas, shift_into(box.x, box.width, area.x, area.width),
                   shift_into(box.y, box.height, area.y, area.height));
}

void yk_canvas_pin(YkCanvas *canvas, guint64 id) {
  canvas->pinned = id;
}
