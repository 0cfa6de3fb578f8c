/* Outside the areas that yk_changes_between() gives, two paintings are the same to the pixel. */
#include "core/sample.h"
#include "draw/changes.h"
#include "draw/paint.h"
#include "draw/tax/play-scene.h"

enum { WIDTH = 800, HEIGHT = 450 };

static cairo_surface_t *painted(YkPainting painting, const GArray *blanked) {
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(image);
  yk_paint_moved(cr, painting.scene, (YkTheme){0}, painting.places);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_source_rgb(cr, 0, 0, 0);
  for (guint i = 0; i < blanked->len; i++) {
    YkRect area = g_array_index(blanked, YkRect, i);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_fill(cr);
  }
  cairo_destroy(cr);
  cairo_surface_flush(image);
  return image;
}

/* Returns the share of the picture that was spared. */
static double check(YkPainting before, YkPainting after) {
  g_autoptr(GArray) areas = yk_changes_between(before, after);
  if (!areas)
    return 0;
  cairo_surface_t *a = painted(before, areas), *b = painted(after, areas);
  g_assert_cmpint(memcmp(cairo_image_surface_get_data(a), cairo_image_surface_get_data(b),
                         (gsize)WIDTH * HEIGHT * 4),
                  ==, 0);
  cairo_surface_destroy(a);
  cairo_surface_destroy(b);
  double spared = 1;
  for (guint i = 0; i < areas->len; i++)
    spared -= g_array_index(areas, YkRect, i).width * g_array_index(areas, YkRect, i).height /
              WIDTH / HEIGHT;
  return spared;
}

static void test_a_game(void) {
  const YkRect room = {0, 0, WIDTH, HEIGHT};
  g_autoptr(YkPage) page = sample_page("", "1-30", "");
  g_autoptr(YkPosition) game = yk_position_copy(yk_tax_position(page));
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  while (!yk_position_is_stuck(game)) {
    g_autoptr(YkCards) legal = yk_position_legal_picks(game);
    guint64 card = yk_cards_at(legal, (guint)g_rand_int_range(random, 0, (int)legal->len));
    g_autoptr(YkCards) starred = yk_cards_new_from(&card, 1);
    g_autoptr(YkScene) still = yk_play_scene(game, room, (YkPlayLook){0});
    g_autoptr(YkScene) hinted = yk_play_scene(game, room, (YkPlayLook){.starred = starred});
    g_autoptr(YkScene) selected = yk_play_scene(game, room, (YkPlayLook){.selected = card});
    yk_position_pick(game, card, NULL);
    g_autoptr(YkScene) picked = yk_play_scene(game, room, (YkPlayLook){0});
    g_assert_cmpfloat(check((YkPainting){still}, (YkPainting){hinted}), >, 0.9);
    check((YkPainting){hinted}, (YkPainting){selected});
    check((YkPainting){selected}, (YkPainting){picked});

    g_autofree YkRect *places = g_new(YkRect, yk_scene_item_count(picked));
    for (guint i = 0; i < yk_scene_item_count(picked); i++) {
      const YkItem *item = yk_scene_item(picked, i);
      places[i] = item->id == card ? yk_scene_find(still, card)->bounds : item->bounds;
    }
    g_assert_cmpfloat(check((YkPainting){picked, places}, (YkPainting){picked}), >, 0.5);
  }
}

static YkScene *two_boxes(gboolean swapped) {
  YkScene *scene = yk_scene_new();
  for (int i = 0; i < 2; i++) {
    int which = swapped ? 1 - i : i;
    yk_scene_box(scene, (YkRect){20.0 * which, 0, 80, 80}, 0,
                 (YkPen){which ? YK_INK(BAD) : YK_INK(GOOD)});
  }
  return scene;
}

static void test_the_order_of_shapes_counts(void) {
  g_autoptr(YkScene) before = two_boxes(FALSE), after = two_boxes(TRUE);
  g_assert_cmpfloat(check((YkPainting){before}, (YkPainting){after}), >, 0.9);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/changes/a-game", test_a_game);
  g_test_add_func("/changes/order-of-shapes", test_the_order_of_shapes_counts);
  return g_test_run();
}
