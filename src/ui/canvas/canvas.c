#include "ui/canvas/canvas-private.h"

#include "ui/compat.h"
#include "ui/state.h"
#include "ui/theme.h"

#include <math.h>

#define GLIDE_MICROSECONDS 380000.0
#define MOST_GLIDING_ITEMS 700 /* more cannot be painted afresh in every frame */
#define ORDINARY_TEXT_PIXELS 14.67
#define BAND_ROWS 48

enum { PROP_LEGIBILITY = 1 };

G_DEFINE_FINAL_TYPE(YkCanvas, yk_canvas, GTK_TYPE_WIDGET)

static void end_glide(YkCanvas *canvas) {
  if (canvas->glide_tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(canvas), canvas->glide_tick);
  canvas->glide_tick = 0;
  g_clear_pointer(&canvas->origins, g_free);
}

static gboolean on_glide_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  YkCanvas *canvas = YK_CANVAS(widget);
  double time = (double)(g_get_monotonic_time() - canvas->glide_start) / GLIDE_MICROSECONDS;
  canvas->glided = adw_easing_ease(ADW_EASE_IN_OUT_CUBIC, MIN(time, 1));
  if (time >= 1)
    end_glide(canvas);
  gtk_widget_queue_draw(widget);
  return G_SOURCE_CONTINUE;
}

/* Where an item is just now, in the scene's units. */
static YkRect place_of(YkCanvas *canvas, guint index) {
  const YkItem *item = yk_scene_item(canvas->scene, index);
  YkRect to = item->bounds;
  const YkPress *press = &canvas->press;
  if (press->moving && press->kind == YK_DRAG_CARRIES && item->id == press->id) {
    to.x += (press->last.x - press->start.x) / canvas->camera.zoom;
    to.y += (press->last.y - press->start.y) / canvas->camera.zoom;
    return to;
  }
  if (!canvas->origins)
    return to;
  YkRect from = canvas->origins[index];
  double left = 1 - canvas->glided;
  return (YkRect){to.x + (from.x - to.x) * left, to.y + (from.y - to.y) * left,
                  to.width + (from.width - to.width) * left,
                  to.height + (from.height - to.height) * left};
}

/* From each id to where its item is on screen. */
static GHashTable *places_on_screen(YkCanvas *canvas) {
  GHashTable *places = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
  for (guint i = 0; i < yk_scene_item_count(canvas->scene); i++) {
    guint64 id = yk_scene_item(canvas->scene, i)->id;
    YkRect place = yk_camera_to_screen(canvas->camera, place_of(canvas, i));
    if (id)
      g_hash_table_insert(places, g_memdup2(&id, sizeof id), g_memdup2(&place, sizeof place));
  }
  return places;
}

static void begin_glide(YkCanvas *canvas, GHashTable *before) {
  const guint count = yk_scene_item_count(canvas->scene);
  g_autofree YkRect *origins = g_new(YkRect, count);
  gboolean any = FALSE;
  for (guint i = 0; i < count; i++) {
    const YkItem *item = yk_scene_item(canvas->scene, i);
    const YkRect *from = g_hash_table_lookup(before, &item->id);
    YkRect to = yk_camera_to_screen(canvas->camera, item->bounds);
    gboolean moves =
        from && fabs(from->x - to.x) + fabs(from->y - to.y) + fabs(from->width - to.width) > 1;
    origins[i] = moves ? yk_camera_to_scene(canvas->camera, *from) : item->bounds;
    any |= moves;
  }
  if (!any)
    return;
  canvas->origins = g_steal_pointer(&origins);
  canvas->glided = 0;
  canvas->glide_start = g_get_monotonic_time();
  canvas->glide_tick = gtk_widget_add_tick_callback(GTK_WIDGET(canvas), on_glide_tick, NULL, NULL);
}

static void keep_pinned_in_place(YkCanvas *canvas, const YkScene *before) {
  const YkItem *was = before ? yk_scene_find(before, canvas->pinned) : NULL;
  const YkItem *is = canvas->scene ? yk_scene_find(canvas->scene, canvas->pinned) : NULL;
  canvas->pinned = 0;
  if (!was || !is)
    return;
  canvas->framing = YK_FRAMING_FREE;
  canvas->camera.x += (was->bounds.x - is->bounds.x) * canvas->camera.zoom;
  canvas->camera.y += (was->bounds.y - is->bounds.y) * canvas->camera.zoom;
}

static gboolean can_glide(const YkScene *scene) {
  return scene && yk_scene_item_count(scene) <= MOST_GLIDING_ITEMS;
}

static double back_row_of(GtkWidget *widget) {
  GdkSurface *window = gtk_native_get_surface(gtk_widget_get_native(widget));
  return yk_presenting() ? MIN(gdk_surface_get_width(window) / YK_PROJECTOR.x,
                               gdk_surface_get_height(window) / YK_PROJECTOR.y)
                         : 0;
}

static void compose(YkCanvas *canvas, gboolean glide) {
  glide = glide && can_glide(canvas->scene) && adw_get_enable_animations(GTK_WIDGET(canvas));
  g_autoptr(GHashTable) places = glide ? places_on_screen(canvas) : NULL;
  g_autoptr(YkScene) before = canvas->scene;
  end_glide(canvas);
  canvas->stale = FALSE;
  if (yk_presenting() != (canvas->back_row > 0))
    canvas->framing = YK_FRAMING_OPENING;
  canvas->back_row = back_row_of(GTK_WIDGET(canvas));
  canvas->scene = canvas->compose ? canvas->compose(canvas->data, yk_canvas_room(canvas)) : NULL;
  yk_canvas_choose_zooms(canvas);
  keep_pinned_in_place(canvas, before);
  yk_canvas_frame(canvas);
  if (glide && can_glide(canvas->scene))
    begin_glide(canvas, places);
  yk_canvas_sync_soon(canvas, 0);
  gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

void yk_canvas_refresh(YkCanvas *canvas, YkRefresh how) {
  /* A click that changes the set-up keeps its place if it has pinned its item. */
  if ((how & YK_REFRESH_FIT) && !canvas->pinned)
    canvas->framing = YK_FRAMING_OPENING;
  if (gtk_widget_get_mapped(GTK_WIDGET(canvas)) && canvas->size.x > 0 && !canvas->stale) {
    compose(canvas, (how & YK_REFRESH_GLIDE) != 0);
  } else {
    canvas->stale = TRUE;
    gtk_widget_queue_allocate(GTK_WIDGET(canvas));
  }
}

void yk_canvas_set_composer(YkCanvas *canvas, YkComposeFunc composer, gpointer data) {
  canvas->compose = composer;
  canvas->data = data;
  yk_canvas_refresh(canvas, YK_REFRESH_FIT);
}

const YkScene *yk_canvas_scene(YkCanvas *canvas) {
  return canvas->scene;
}

/* The system's text size and the window's own enlarging both arrive as the size of the font. */
static double unit_of(GtkWidget *widget) {
  PangoContext *context = gtk_widget_get_pango_context(widget);
  const PangoFontDescription *font = pango_context_get_font_description(context);
  double pixels = pango_units_to_double(pango_font_description_get_size(font));
  if (!pango_font_description_get_size_is_absolute(font))
    pixels *= MAX(pango_cairo_context_get_resolution(context), 96) / 72;
  return MAX(1, pixels / ORDINARY_TEXT_PIXELS);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  YkCanvas *canvas = YK_CANVAS(widget);
  double unit = unit_of(widget);
  if (width != canvas->size.x || height != canvas->size.y || unit != canvas->unit ||
      back_row_of(widget) != canvas->back_row) {
    canvas->size = (YkPoint){width, height};
    canvas->unit = unit;
    canvas->stale = TRUE;
  }
  if (canvas->stale && width > 0 && height > 0)
    compose(canvas, FALSE);
  yk_canvas_place_accessible_items(canvas);
}

static void snapshot_area(GtkSnapshot *snapshot, YkRect area, YkInk ink) {
  YkRgba c = yk_theme_colour(yk_current_theme(), ink);
  gtk_snapshot_append_color(
      snapshot, &(GdkRGBA){(float)c.red, (float)c.green, (float)c.blue, (float)c.alpha},
      &GRAPHENE_RECT_INIT((float)area.x, (float)area.y, (float)area.width, (float)area.height));
}

/* The least area around `area` whose edges lie between the screen's own pixels. */
static YkRect on_pixel_grid(GtkWidget *widget, YkRect area, double scale) {
  GtkNative *native = gtk_widget_get_native(widget);
  graphene_point_t within;
  if (!gtk_widget_compute_point(widget, GTK_WIDGET(native), graphene_point_zero(), &within))
    return area;
  YkPoint origin;
  gtk_native_get_surface_transform(native, &origin.x, &origin.y);
  origin = (YkPoint){origin.x + within.x, origin.y + within.y};
  const double left = floor((origin.x + area.x) * scale), top = floor((origin.y + area.y) * scale);
  const double right = ceil((origin.x + area.x + area.width) * scale);
  const double bottom = ceil((origin.y + area.y + area.height) * scale);
  return (YkRect){left / scale - origin.x, top / scale - origin.y, (right - left) / scale,
                  (bottom - top) / scale};
}

/* Paints pixel for pixel of the screen, since any scaling would be slow and blurred. */
static void snapshot_shot(GtkWidget *widget, GtkSnapshot *snapshot, YkBacking *backing, YkShot shot,
                          YkRect area) {
  if (area.width < 1 || area.height < 1)
    return;
  const double scale = yk_display_scale(widget);
  area = on_pixel_grid(widget, area, scale);
  shot.theme = yk_current_theme();
  shot.width = (int)round(area.width * scale);
  shot.height = (int)round(area.height * scale);
  shot.camera = (YkCamera){shot.camera.zoom * scale, round(shot.camera.x * scale),
                           round(shot.camera.y * scale)};
  cairo_surface_t *pixels = yk_backing_paint(backing, shot);
  /* Not as a texture, which GTK 4.8 converts pixel by pixel when it has no GPU. cairo copies each
   * node to a new image first, which is quick only if that fits the processor's cache. The bands
   * overlap, so that no seam shows. */
  for (int row = 0; row < shot.height; row += BAND_ROWS) {
    const int rows = MIN(BAND_ROWS + 2, shot.height - row);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT((float)area.x, (float)(area.y + row / scale),
                                      (float)area.width, (float)(rows / scale)));
    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, 1 / scale, 1 / scale);
    cairo_set_source_surface(cr, pixels, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_destroy(cr);
  }
}

static void snapshot_legend(YkCanvas *canvas, GtkSnapshot *snapshot) {
  const YkScene *legend = yk_scene_info(canvas->scene)->legend;
  if (!legend)
    return;
  const YkRect area = {0, canvas->size.y - canvas->legend_height, canvas->size.x,
                       canvas->legend_height};
  g_autoptr(YkScene) placed = yk_scene_new();
  yk_scene_place(placed, yk_rect_inset((YkRect){0, 0, area.width, area.height}, 6),
                 canvas->legend_zoom, legend);
  YkBacking once = {0};
  snapshot_shot(GTK_WIDGET(canvas), snapshot, &once, (YkShot){placed, .camera.zoom = 1}, area);
  yk_backing_clear(&once);
}

/* Thin bars tell that there is more, and where the view is in it. */
static void snapshot_bars(YkCanvas *canvas, GtkSnapshot *snapshot) {
  const YkInk ink = yk_ink_faded(YK_INK(MUTED), 50);
  const double thick = 4, least = 24;
  YkRect area = yk_canvas_picture_area(canvas);
  YkRect all =
      yk_rect_union(area, yk_camera_to_screen(canvas->camera, yk_scene_bounds(canvas->scene)));
  if (all.width > area.width + 1) {
    double length = MAX(least, area.width * area.width / all.width);
    double x = -all.x / (all.width - area.width) * (area.width - length);
    snapshot_area(snapshot, (YkRect){x, area.height - thick - 1, length, thick}, ink);
  }
  if (all.height > area.height + 1) {
    double length = MAX(least, area.height * area.height / all.height);
    double y = -all.y / (all.height - area.height) * (area.height - length);
    snapshot_area(snapshot, (YkRect){area.width - thick - 1, y, thick, length}, ink);
  }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  YkCanvas *canvas = YK_CANVAS(widget);
  if (!canvas->scene) {
    snapshot_area(snapshot, (YkRect){0, 0, canvas->size.x, canvas->size.y}, YK_INK(GROUND));
    return;
  }
  g_autofree YkRect *places = NULL;
  if (canvas->origins || (canvas->press.moving && canvas->press.kind == YK_DRAG_CARRIES)) {
    places = g_new(YkRect, yk_scene_item_count(canvas->scene));
    for (guint i = 0; i < yk_scene_item_count(canvas->scene); i++)
      places[i] = place_of(canvas, i);
  }
  snapshot_shot(widget, snapshot, &canvas->backing,
                (YkShot){canvas->scene, places, .camera = canvas->camera},
                yk_canvas_picture_area(canvas));
  snapshot_bars(canvas, snapshot);
  snapshot_legend(canvas, snapshot);
  /* The accessible items draw nothing but a focus ring, which waits for a pan to end. */
  if (gtk_widget_get_focus_child(widget) && !canvas->sync_source)
    gtk_widget_snapshot_child(widget, gtk_widget_get_focus_child(widget), snapshot);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int other, int *least,
                    int *natural, int *least_baseline, int *natural_baseline) {
  *least = *natural = 48;
}

/* The canvas is one stop for Tab; the arrow keys travel within it. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction) {
  return !yk_holds_focus(widget) && gtk_widget_grab_focus(widget);
}

static gboolean grab_focus(GtkWidget *widget) {
  return yk_canvas_focus_cursor(YK_CANVAS(widget)) ||
         GTK_WIDGET_CLASS(yk_canvas_parent_class)->grab_focus(widget);
}

static void unmap(GtkWidget *widget) {
  end_glide(YK_CANVAS(widget));
  yk_backing_clear(&YK_CANVAS(widget)->backing);
  GTK_WIDGET_CLASS(yk_canvas_parent_class)->unmap(widget);
}

static void dispose(GObject *object) {
  YkCanvas *canvas = YK_CANVAS(object);
  canvas->compose = NULL;
  g_clear_pointer(&canvas->accessible_items, g_ptr_array_unref);
  g_clear_handle_id(&canvas->sync_source, g_source_remove);
  g_clear_pointer(&canvas->scene, yk_scene_unref);
  G_OBJECT_CLASS(yk_canvas_parent_class)->dispose(object);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_variant(value, yk_canvas_legibility(YK_CANVAS(object)));
}

static void yk_canvas_class_init(YkCanvasClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->get_property = get_property;
  g_object_class_install_property(G_OBJECT_CLASS(class), PROP_LEGIBILITY,
                                  g_param_spec_variant("legibility", NULL, NULL,
                                                       G_VARIANT_TYPE("(dddb)"), NULL,
                                                       G_PARAM_READABLE));
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot;
  widget_class->focus = focus;
  widget_class->grab_focus = grab_focus;
  widget_class->unmap = unmap;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  const struct {
    const char *name;
    guint count;
    GType second;
  } signals[] = {{"activated", 1},
                 {"painted", 2, G_TYPE_BOOLEAN},
                 {"dropped", 2, G_TYPE_UINT64},
                 {"dismissed", 0},
                 {"settled", 0}};
  for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
    g_signal_new(signals[i].name, YK_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, signals[i].count, G_TYPE_UINT64, signals[i].second);
}

static void yk_canvas_init(YkCanvas *canvas) {
  GtkWidget *widget = GTK_WIDGET(canvas);
  canvas->unit = canvas->camera.zoom = 1;
  canvas->accessible_items = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_hexpand(widget, TRUE);
  gtk_widget_set_vexpand(widget, TRUE);
  yk_canvas_add_gestures(canvas);
  yk_canvas_add_keys(canvas);
  yk_redraw_with_theme(widget);
}
