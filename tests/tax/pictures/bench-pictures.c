/* Times the pictures of the optimal orders, as the window makes and paints them. */
#include "draw/paint.h"
#include "draw/tax/orders/caption.h"
#include "draw/tax/orders/list-scene.h"
#include "draw/tax/orders/tree-scene.h"
#include "figure/tax/orders/figures.h"
#include "tax/solver/reference.h"

#include <math.h>
#include <stdio.h>

#define WIDTH 1366
#define HEIGHT 620
#define FRAMES 40
#define PAN 40 /* pixels a frame, in each direction: a brisk drag */

static YkBudget budget;
static gboolean missed;

static double milliseconds_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / 1000;
}

/* A `target` of 0 is none. */
static void report(const char *what, double milliseconds, double target) {
  printf("%-62s %8.1f ms", what, milliseconds);
  if (target > 0)
    printf("   target %.0f ms%s", target, milliseconds < target ? "" : "   MISSED");
  printf("\n");
  missed |= target > 0 && milliseconds >= target;
}

static void paint(cairo_t *cr, const YkScene *scene, YkRect area, YkPoint centre, double zoom) {
  cairo_save(cr);
  cairo_rectangle(cr, area.x, area.y, area.width, area.height);
  cairo_clip(cr);
  yk_paint_ground(cr, (YkTheme){0});
  cairo_translate(cr, WIDTH / 2.0, HEIGHT / 2.0);
  cairo_scale(cr, zoom, zoom);
  cairo_translate(cr, -centre.x, -centre.y);
  yk_paint(cr, scene, (YkTheme){0});
  cairo_restore(cr);
}

static void paint_fitted(cairo_t *cr, const YkOrderBrowser *browser) {
  g_autoptr(YkScene) scene = yk_order_browser_scene(browser);
  g_assert(yk_scene_item_count(scene) > 0);
  YkRect bounds = yk_scene_bounds(scene);
  paint(cr, scene, (YkRect){0, 0, WIDTH, HEIGHT}, yk_rect_centre(bounds),
        yk_scale_in((YkPoint){WIDTH, HEIGHT}, bounds));
}

static YkOrderBrowser *after(const YkOrderBrowser *browser, YkOrderPicture picture,
                             YkBrowseRequestKind kind) {
  g_autoptr(YkBrowseRequest) request = yk_browse_request_new(picture, kind, 1);
  if (kind == YK_BROWSE_COUNTED)
    request->orders = yk_orders_count(browser->solution, &budget);
  return yk_order_browser_after(browser, request, &budget);
}

static YkOrderBrowser *open_board(cairo_t *cr, const char *board, YkCards *cards, double target) {
  gint64 start = g_get_monotonic_time();
  g_autoptr(YkPosition) position = position_of(cards);
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  YkOrderBrowser *browser =
      yk_order_browser_new(solution, yk_list_page_size(solution, YK_PICTURE_ROOM), &budget);
  paint_fitted(cr, browser);
  g_autofree char *what = g_strdup_printf("%s: solve, draw and paint the Tree", board);
  report(what, milliseconds_since(start), target);
  return browser;
}

static void time_pictures(cairo_t *cr, const YkOrderBrowser *browser, const char *board,
                          double target) {
  static const char *const names[] = {"Tree", "Map", "Before", "List"};
  for (guint picture = 0; picture < G_N_ELEMENTS(names); picture++) {
    gint64 start = g_get_monotonic_time();
    g_autoptr(YkOrderBrowser) shown = after(browser, picture, YK_BROWSE_SHOW);
    paint_fitted(cr, shown);
    g_autofree char *what = g_strdup_printf("%s: switch to %s", board, names[picture]);
    report(what, milliseconds_since(start), target);
  }
}

/* The canvas keeps its pixels while panning, and paints the two strips that come into view. */
static void time_panning(cairo_t *cr, const YkScene *scene, double zoom) {
  YkRect bounds = yk_scene_bounds(scene);
  double slowest = 0;
  for (guint frame = 0; frame < FRAMES; frame++) {
    /* The tips, which are the densest part, lie in the strip at the side. */
    YkPoint centre = {bounds.x + bounds.width - WIDTH / 2.0 / zoom,
                      bounds.y + bounds.height * frame / FRAMES};
    gint64 start = g_get_monotonic_time();
    paint(cr, scene, (YkRect){WIDTH - PAN, 0, PAN, HEIGHT}, centre, zoom);
    paint(cr, scene, (YkRect){0, HEIGHT - PAN, WIDTH, PAN}, centre, zoom);
    slowest = fmax(slowest, milliseconds_since(start));
  }
  g_autofree char *what = g_strdup_printf("  slowest frame while panning at zoom %.3f", zoom);
  report(what, slowest, 16);
}

static void time_large_tree(cairo_t *cr) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(40));
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  g_autoptr(YkOrders) orders = yk_orders_count(solution, &budget);
  gint64 start = g_get_monotonic_time();
  g_autoptr(YkOrderTree) tree = yk_order_tree_new(solution);
  for (guint index = 0; tree->nodes->len < YK_MAX_TREE_NODES; index++)
    yk_order_tree_open(tree, index);
  yk_order_tree_count(tree, orders, &budget);
  g_autoptr(YkScene) scene = yk_tree_scene_new(tree, 0, G_MAXUINT, YK_PICTURE_ROOM);
  g_assert(yk_scene_item_count(scene) >= YK_MAX_TREE_NODES);
  report("1-40: open, count and draw 10,000 nodes of the Tree", milliseconds_since(start), 0);
  const double zooms[] = {1, 0.3, 0.05,
                          yk_scale_in((YkPoint){WIDTH, HEIGHT}, yk_scene_bounds(scene))};
  for (guint i = 0; i < G_N_ELEMENTS(zooms); i++)
    time_panning(cr, scene, zooms[i]);
}

int main(void) {
  budget = yk_budget(INFINITY);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(surface);
  yk_order_browser_unref(
      open_board(cr, "1-12", cards_up_to(12), 0)); /* this one also loads the fonts */
  yk_order_browser_unref(open_board(cr, "1-30", cards_up_to(30), 200));
  g_autoptr(YkOrderBrowser) hundred = open_board(cr, "1-100", cards_up_to(100), 200);
  g_autoptr(YkOrderBrowser) counted = after(hundred, YK_PICTURE_TREE, YK_BROWSE_COUNTED);
  time_pictures(cr, counted, "1-100", 200);
  g_autoptr(YkOrderBrowser) large = open_board(cr, "1-500", cards_up_to(500), 0);
  time_pictures(cr, large, "1-500, not counted", 0);
  g_autoptr(YkOrderBrowser) parts = open_board(cr, "4,998 cards", cards_with_ties(833, 1), 0);
  time_pictures(cr, parts, "4,998 cards", 0);
  g_autoptr(YkOrderBrowser) chosen = after(parts, YK_PICTURE_LIST, YK_BROWSE_SET);
  time_pictures(cr, chosen, "4,998 cards, a whole order chosen", 0);
  time_large_tree(cr);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return missed;
}
