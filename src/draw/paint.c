#include "draw/paint.h"

#include "draw/shape.h"

#include <math.h>

/* In pixels. Smaller text is a smudge, and smaller shapes show no corners. */
#define LEAST_TEXT 3.5
#define LEAST_SHAPE 5.0
/* In pixels from the clip. cairo's coordinates wrap round at 2^23, which a line of a large tree can
 * pass at full zoom. */
#define FURTHEST 4e6

typedef struct {
  cairo_t *cr;
  YkTheme theme;
  YkRect clip;
  double zoom; /* pixels a unit; paper has no pixels to run out of */
} Painter;

static Painter painter_for(cairo_t *cr, YkTheme theme) {
  double left = 0, top = 0, right = 0, bottom = 0, dx = 1, dy = 0, scale_x = 1, scale_y = 1;
  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  cairo_user_to_device_distance(cr, &dx, &dy);
  cairo_surface_get_device_scale(cairo_get_target(cr), &scale_x, &scale_y);
  double zoom = hypot(dx, dy) * scale_x * (theme.paper ? 8 : 1);
  YkRect clip = {left, top, right - left, bottom - top};
  return (Painter){cr, theme, yk_rect_inset(clip, -YK_SHAPE_OVERHANG), zoom};
}

static gboolean use_ink(const Painter *painter, YkInk ink) {
  if (ink.colour == YK_COLOUR_NONE)
    return FALSE;
  YkRgba colour = yk_theme_colour(painter->theme, ink);
  cairo_set_source_rgba(painter->cr, colour.red, colour.green, colour.blue, colour.alpha);
  return TRUE;
}

static void fill_and_stroke(const Painter *painter, YkPen pen) {
  cairo_t *cr = painter->cr;
  if (use_ink(painter, pen.fill))
    cairo_fill_preserve(cr);
  if (use_ink(painter, pen.stroke)) {
    double width = yk_pen_width(pen);
    gboolean fine = width * painter->zoom >= 0.75;
    double dashes[] = {2 + 2 * width, 2 + 2.5 * width};
    cairo_set_dash(cr, dashes, pen.dashed && width * painter->zoom > 0.3 ? 2 : 0, 0);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, fine ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(cr, fine ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_BEVEL);
    cairo_stroke(cr);
  }
  cairo_new_path(cr);
}

static void trace_box(cairo_t *cr, YkRect box, double radius) {
  double r = MIN(radius, MIN(box.width, box.height) / 2);
  if (r <= 0) {
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    return;
  }
  double right = box.x + box.width, bottom = box.y + box.height;
  cairo_arc(cr, right - r, box.y + r, r, -G_PI_2, 0);
  cairo_arc(cr, right - r, bottom - r, r, 0, G_PI_2);
  cairo_arc(cr, box.x + r, bottom - r, r, G_PI_2, G_PI);
  cairo_arc(cr, box.x + r, box.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}

static void trace_ellipse(cairo_t *cr, YkRect box) {
  if (box.width < 1e-6 || box.height < 1e-6)
    return;
  cairo_save(cr);
  cairo_translate(cr, box.x + box.width / 2, box.y + box.height / 2);
  cairo_scale(cr, box.width / 2, box.height / 2);
  cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_close_path(cr);
  cairo_restore(cr);
}

static void paint_figure(const Painter *painter, const YkShape *shape) {
  YkPen pen = shape->pen;
  if (MAX(shape->box.width, shape->box.height) * painter->zoom < LEAST_SHAPE) {
    trace_box(painter->cr, shape->box, 0);
    pen = (YkPen){.fill = pen.stroke.colour == YK_COLOUR_NONE ? pen.fill : pen.stroke};
  } else if (shape->kind == YK_SHAPE_BOX) {
    trace_box(painter->cr, shape->box, shape->radius * painter->zoom < 1.5 ? 0 : shape->radius);
  } else {
    trace_ellipse(painter->cr, shape->box);
  }
  fill_and_stroke(painter, pen);
}

/* Paints the head, and returns where the line must end so that it does not blunt the tip. */
static YkPoint paint_arrowhead(const Painter *painter, const YkShape *shape) {
  const YkPoint *points = shape->data;
  YkPoint tip = points[shape->points - 1], along = {0, 0};
  for (guint i = shape->points - 1; i-- > 0 && hypot(along.x, along.y) < 1e-6;)
    along = (YkPoint){tip.x - points[i].x, tip.y - points[i].y};
  double scale = yk_pen_arrow_length(shape->pen) / MAX(hypot(along.x, along.y), 1e-6);
  double dx = along.x * scale, dy = along.y * scale, spread = 0.42;
  cairo_move_to(painter->cr, tip.x, tip.y);
  cairo_line_to(painter->cr, tip.x - dx - dy * spread, tip.y - dy + dx * spread);
  cairo_line_to(painter->cr, tip.x - dx + dy * spread, tip.y - dy - dx * spread);
  fill_and_stroke(painter, (YkPen){.fill = shape->pen.stroke});
  return (YkPoint){tip.x - 0.8 * dx, tip.y - 0.8 * dy};
}

static YkPoint within_reach(const Painter *painter, YkPoint point) {
  const YkRect reach = yk_rect_inset(painter->clip, -FURTHEST / painter->zoom);
  return (YkPoint){CLAMP(point.x, reach.x, reach.x + reach.width),
                   CLAMP(point.y, reach.y, reach.y + reach.height)};
}

static void paint_path(const Painter *painter, const YkShape *shape) {
  cairo_t *cr = painter->cr;
  const YkPoint *points = shape->data;
  const guint last = shape->points - 1, step = shape->kind == YK_SHAPE_CURVE ? 3 : 1;
  YkPoint end = shape->pen.arrow ? paint_arrowhead(painter, shape) : points[last];
  gboolean bends = MIN(shape->box.width, shape->box.height) * painter->zoom >= LEAST_SHAPE;
  const YkPoint start = within_reach(painter, points[0]);
  cairo_move_to(cr, start.x, start.y);
  for (guint i = step; i <= last; i += step) {
    YkPoint to = within_reach(painter, i == last ? end : points[i]);
    if (step == 3 && bends)
      cairo_curve_to(cr, points[i - 2].x, points[i - 2].y, points[i - 1].x, points[i - 1].y, to.x,
                     to.y);
    else
      cairo_line_to(cr, to.x, to.y);
  }
  if (shape->pen.fill.colour != YK_COLOUR_NONE)
    cairo_close_path(cr);
  fill_and_stroke(painter, shape->pen);
}

static void paint_text(const Painter *painter, const YkShape *shape) {
  if (shape->font.size * painter->zoom < LEAST_TEXT)
    return;
  if (!use_ink(painter, shape->font.ink))
    use_ink(painter, YK_INK(TEXT));
  if (shape->kind == YK_SHAPE_TEXT)
    yk_text_paint_line(painter->cr, shape->font, shape->data, shape->box);
  else
    yk_text_paint_wrapped(painter->cr, shape->font, shape->data, shape->box);
}

/* Saves `cr`, and makes what would be painted in `from` land in `to`. */
static Painter map_onto(const Painter *painter, YkRect from, YkRect to) {
  cairo_save(painter->cr);
  cairo_translate(painter->cr, to.x, to.y);
  if (MIN(MIN(from.width, from.height), MIN(to.width, to.height)) > 1e-6)
    cairo_scale(painter->cr, to.width / from.width, to.height / from.height);
  cairo_translate(painter->cr, -from.x, -from.y);
  return painter_for(painter->cr, painter->theme);
}

static void paint_all(const Painter *painter, const YkScene *scene);

static void paint_shape(const Painter *painter, const YkShape *shape) {
  if (!yk_rect_overlaps(yk_shape_reach(shape), painter->clip))
    return;
  switch (shape->kind) {
  case YK_SHAPE_BOX:
  case YK_SHAPE_ELLIPSE:
    paint_figure(painter, shape);
    break;
  case YK_SHAPE_POLYLINE:
  case YK_SHAPE_CURVE:
    paint_path(painter, shape);
    break;
  case YK_SHAPE_TEXT:
  case YK_SHAPE_PARAGRAPH:
    paint_text(painter, shape);
    break;
  case YK_SHAPE_SCENE: {
    Painter inner = map_onto(painter, yk_scene_bounds(shape->data), shape->box);
    paint_all(&inner, shape->data);
    cairo_restore(painter->cr);
    break;
  }
  case YK_SHAPE_DETAIL: {
    g_autoptr(YkScene) detail = yk_scene_new();
    shape->detail(detail, shape->box, painter->zoom, shape->data);
    paint_all(painter, detail);
    break;
  }
  }
}

static void paint_all(const Painter *painter, const YkScene *scene) {
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(scene, &count);
  for (guint i = 0; i < count; i++)
    paint_shape(painter, &shapes[i]);
}

void yk_paint(cairo_t *cr, const YkScene *scene, YkTheme theme) {
  Painter painter = painter_for(cr, theme);
  cairo_new_path(cr);
  paint_all(&painter, scene);
}

void yk_paint_moved(cairo_t *cr, const YkScene *scene, YkTheme theme, const YkRect *places) {
  Painter painter = painter_for(cr, theme);
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(scene, &count);
  for (guint i = 0; i < count; i++)
    if (!yk_shape_is_moved(&shapes[i], scene, places))
      paint_shape(&painter, &shapes[i]);
  for (guint i = 0; i < count; i++) {
    int item = shapes[i].item;
    if (!yk_shape_is_moved(&shapes[i], scene, places))
      continue;
    Painter moved = map_onto(&painter, yk_scene_item(scene, (guint)item)->bounds, places[item]);
    paint_shape(&moved, &shapes[i]);
    cairo_restore(cr);
  }
}

void yk_paint_ground(cairo_t *cr, YkTheme theme) {
  use_ink(&(Painter){.cr = cr, .theme = theme}, YK_INK(GROUND));
  cairo_paint(cr);
}
