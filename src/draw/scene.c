#include "draw/shape.h"

#include "base/text/sentence.h"

struct YkScene {
  YkSceneInfo info;
  GArray *shapes, *items;
  int open_item;
  gboolean bounded;
  YkRect bounds;
};

static void shape_clear(gpointer data) {
  YkShape *shape = data;
  if (shape->kind == YK_SHAPE_SCENE)
    yk_scene_unref(shape->data);
  else
    g_free(shape->data);
}

static void item_clear(gpointer data) {
  g_free((char *)((YkItem *)data)->label);
}

YkScene *yk_scene_new(void) {
  YkScene *scene = g_atomic_rc_box_new0(YkScene);
  scene->info.largest_zoom = 2;
  scene->open_item = -1;
  scene->shapes = g_array_new(FALSE, FALSE, sizeof(YkShape));
  scene->items = g_array_new(FALSE, FALSE, sizeof(YkItem));
  g_array_set_clear_func(scene->shapes, shape_clear);
  g_array_set_clear_func(scene->items, item_clear);
  return scene;
}

YkScene *yk_scene_ref(const YkScene *scene) {
  return g_atomic_rc_box_acquire((YkScene *)scene);
}

static void scene_clear(gpointer data) {
  YkScene *scene = data;
  g_free(scene->info.title);
  g_clear_pointer(&scene->info.legend, yk_scene_unref);
  g_clear_pointer(&scene->info.bare, yk_scene_unref);
  g_array_unref(scene->shapes);
  g_array_unref(scene->items);
}

void yk_scene_unref(YkScene *scene) {
  g_atomic_rc_box_release_full(scene, scene_clear);
}

YkSceneInfo *yk_scene_info(const YkScene *scene) {
  return &((YkScene *)scene)->info;
}

YkRect yk_scene_bounds(const YkScene *scene) {
  return scene->bounds;
}

void yk_scene_reserve(YkScene *scene, YkRect area) {
  scene->bounds = scene->bounded ? yk_rect_union(scene->bounds, area) : area;
  scene->bounded = TRUE;
}

void yk_scene_begin(YkScene *scene, YkItem item) {
  g_return_if_fail(scene->open_item < 0);
  item.label = g_strdup(item.label);
  scene->open_item = (int)scene->items->len;
  g_array_append_val(scene->items, item);
  yk_scene_reserve(scene, item.bounds);
}

void yk_scene_end(YkScene *scene) {
  scene->open_item = -1;
}

YkRect yk_shape_reach(const YkShape *shape) {
  if (shape->kind == YK_SHAPE_TEXT) {
    double height = MAX(shape->box.height, 1.2 * shape->font.size);
    return yk_rect_around(yk_rect_centre(shape->box), shape->box.width, height);
  }
  if (shape->kind > YK_SHAPE_TEXT || shape->pen.stroke.colour == YK_COLOUR_NONE)
    return shape->box;
  double across = shape->pen.arrow ? yk_pen_arrow_length(shape->pen) : yk_pen_width(shape->pen);
  return yk_rect_inset(shape->box, -across / 2);
}

static void add(YkScene *scene, YkShape shape) {
  shape.item = scene->open_item;
  g_array_append_val(scene->shapes, shape);
  yk_scene_reserve(scene, yk_shape_reach(&shape));
}

void yk_scene_box(YkScene *scene, YkRect box, double radius, YkPen pen) {
  add(scene, (YkShape){.kind = YK_SHAPE_BOX, .box = box, .pen = pen, .radius = radius});
}

void yk_scene_ellipse(YkScene *scene, YkRect box, YkPen pen) {
  add(scene, (YkShape){.kind = YK_SHAPE_ELLIPSE, .box = box, .pen = pen});
}

static void add_path(YkScene *scene, YkShapeKind kind, const YkPoint *points, guint count,
                     YkPen pen) {
  if (count < 2)
    return;
  YkRect box = {points[0].x, points[0].y, 0, 0};
  for (guint i = 1; i < count; i++)
    box = yk_rect_union(box, (YkRect){points[i].x, points[i].y, 0, 0});
  gpointer copy = g_memdup2(points, count * sizeof *points);
  add(scene, (YkShape){.kind = kind, .box = box, .data = copy, .pen = pen, .points = count});
}

void yk_scene_line(YkScene *scene, YkPoint from, YkPoint to, YkPen pen) {
  add_path(scene, YK_SHAPE_POLYLINE, (YkPoint[]){from, to}, 2, pen);
}

void yk_scene_polyline(YkScene *scene, const YkPoint *points, guint count, YkPen pen) {
  add_path(scene, YK_SHAPE_POLYLINE, points, count, pen);
}

void yk_scene_curve(YkScene *scene, const YkPoint *points, guint count, YkPen pen) {
  g_return_if_fail(count % 3 == 1);
  add_path(scene, YK_SHAPE_CURVE, points, count, pen);
}

void yk_scene_text(YkScene *scene, YkRect box, YkFont font, const char *text) {
  add(scene, (YkShape){.kind = YK_SHAPE_TEXT, .box = box, .data = g_strdup(text), .font = font});
}

void yk_scene_printf(YkScene *scene, YkRect box, YkFont font, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = yk_sentence_valist(format, arguments);
  va_end(arguments);
  yk_scene_text(scene, box, font, text);
}

void yk_scene_label(YkScene *scene, YkRect box, YkFont font, const char *text) {
  g_autofree char *plain = NULL;
  if (font.markup)
    pango_parse_markup(text, -1, 0, NULL, &plain, NULL, NULL);
  yk_scene_begin(scene,
                 (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = plain ? plain : text});
  yk_scene_text(scene, box, font, text);
  yk_scene_end(scene);
}

double yk_scene_paragraph(YkScene *scene, YkPoint corner, double width, YkFont font,
                          const char *text) {
  YkRect box = {corner.x, corner.y, width, yk_text_height(font, text, width)};
  add(scene,
      (YkShape){.kind = YK_SHAPE_PARAGRAPH, .box = box, .data = g_strdup(text), .font = font});
  return box.height;
}

YkRect yk_scene_place(YkScene *scene, YkRect box, double largest, const YkScene *picture) {
  YkRect size = picture->bounds;
  if (size.width <= 0 || size.height <= 0 || box.width <= 0 || box.height <= 0)
    return yk_rect_around(yk_rect_centre(box), 0, 0);
  double scale = MIN(largest, MIN(box.width / size.width, box.height / size.height));
  box = yk_rect_around(yk_rect_centre(box), size.width * scale, size.height * scale);
  add(scene, (YkShape){.kind = YK_SHAPE_SCENE, .box = box, .data = yk_scene_ref(picture)});
  return box;
}

void yk_scene_detail(YkScene *scene, YkRect box, YkDetailFunc detail, gconstpointer data,
                     gsize size) {
  gpointer copy = g_memdup2(data, size);
  add(scene, (YkShape){.kind = YK_SHAPE_DETAIL,
                       .box = box,
                       .data = copy,
                       .detail = detail,
                       .detail_size = size});
}

const YkShape *yk_scene_shapes(const YkScene *scene, guint *count) {
  *count = scene->shapes->len;
  return (const YkShape *)scene->shapes->data;
}

guint yk_scene_item_count(const YkScene *scene) {
  return scene->items->len;
}

const YkItem *yk_scene_item(const YkScene *scene, guint index) {
  return &g_array_index(scene->items, YkItem, index);
}

const YkItem *yk_scene_find(const YkScene *scene, guint64 id) {
  for (guint i = 0; id && i < scene->items->len; i++)
    if (yk_scene_item(scene, i)->id == id)
      return yk_scene_item(scene, i);
  return NULL;
}
