/* The painted pixels of a scene. A pan shifts them and paints only the strips that come into view,
 * and a new scene paints only where it differs, so neither costs more on a larger scene. */
#pragma once

#include "draw/scene.h"

/* A point of the scene is at `zoom` times itself plus (x, y) on screen. */
typedef struct {
  double zoom, x, y;
} YkCamera;

static inline YkRect yk_camera_to_screen(YkCamera camera, YkRect rect) {
  return (YkRect){rect.x * camera.zoom + camera.x, rect.y * camera.zoom + camera.y,
                  rect.width * camera.zoom, rect.height * camera.zoom};
}

static inline YkRect yk_camera_to_scene(YkCamera camera, YkRect rect) {
  return (YkRect){(rect.x - camera.x) / camera.zoom, (rect.y - camera.y) / camera.zoom,
                  rect.width / camera.zoom, rect.height / camera.zoom};
}

/* In the screen's own pixels. */
typedef struct {
  const YkScene *scene;
  const YkRect *places; /* see yk_paint_moved(); may be NULL */
  YkTheme theme;
  YkCamera camera; /* with a whole number of pixels for x and y */
  int width, height;
} YkShot;

typedef struct {
  YkShot shot; /* with a reference to its scene, and its own copy of the places */
  cairo_surface_t *surface;
  cairo_surface_t *spare; /* the one before, of the same size: a pan copies back and forth */
} YkBacking;

/* Borrowed. */
cairo_surface_t *yk_backing_paint(YkBacking *backing, YkShot shot);
void yk_backing_clear(YkBacking *backing);
