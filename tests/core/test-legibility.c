#include "draw/card.h"
#include "draw/legibility.h"

#include <math.h>

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 0.01)

static const YkPoint room = {1000, 500};

static YkTypeSizes sizes_of(const YkScene *scene) {
  return yk_scene_type(scene, INFINITY).smallest;
}

static void test_text_is_measured_as_painted(void) {
  g_autoptr(YkScene) inner = yk_scene_new();
  const YkFont font = {30};
  yk_scene_text(inner, (YkRect){0, 0, yk_text_width(font, "1,000") / 2, 40}, font, "1,000");
  yk_scene_text(inner, (YkRect){0, 0, 400, 40}, font, "12를 고르면");
  yk_scene_text(inner, (YkRect){0, 0, 400, 40}, (YkFont){5}, "→");
  assert_near(sizes_of(inner).numeral, 15);
  assert_near(sizes_of(inner).sentence, 30);
  g_assert_true(isinf(sizes_of(inner).minor));

  g_autoptr(YkScene) outer = yk_scene_new();
  yk_scene_place(outer, (YkRect){0, 0, 200, 200}, 1, inner);
  yk_scene_text(outer, (YkRect){0, 0, 400, 40}, (YkFont){20, .markup = TRUE}, "2<sup>3</sup>");
  assert_near(sizes_of(outer).numeral, 7.5);
  assert_near(sizes_of(outer).sentence, 15);
  g_assert_cmpfloat(sizes_of(outer).minor, <, 18);
}

static YkScene *cards_new(guint count, guint columns, double height) {
  YkScene *scene = yk_scene_new();
  for (guint i = 0; i < count; i++) {
    const guint row = i / columns;
    yk_card_draw(scene, (YkRect){i % columns * height, row * height, height, height}, i + 1,
                 (YkCardLook){0});
  }
  return scene;
}

static void test_a_small_card_has_no_factors(void) {
  g_autoptr(YkScene) scene = cards_new(12, 6, 100);
  assert_near(sizes_of(scene).numeral, 44);
  assert_near(sizes_of(scene).minor, 22.88);
  g_assert_true(isinf(yk_scene_type(scene, 0.2).smallest.minor));
}

static void test_what_cannot_be_read_whole_opens_in_part(void) {
  g_autoptr(YkScene) row = cards_new(30, 30, 100);
  assert_near(yk_opening_zoom(row, room, 0), yk_whole_zoom(row, room));
  assert_near(yk_opening_zoom(row, (YkPoint){100, 100}, 0) * sizes_of(row).numeral, 10);
  assert_near(yk_opening_zoom(row, room, 1) * sizes_of(row).minor, 16);
  assert_near(yk_opening_zoom(row, room, 1.5) * sizes_of(row).minor, 24);
  yk_scene_info(row)->overview = TRUE;
  assert_near(yk_opening_zoom(row, room, 1), yk_whole_zoom(row, room));
}

static void test_hundreds_of_cards(void) {
  g_autoptr(YkScene) chart = cards_new(800, 40, 25);
  assert_near(yk_opening_zoom(chart, room, 1), 1);
  g_autoptr(YkScene) board = cards_new(400, 20, 100);
  assert_near(yk_opening_zoom(board, room, 1) * sizes_of(board).numeral, 24);
  yk_scene_info(board)->scrolls = TRUE;
  assert_near(yk_opening_zoom(board, room, 0), 0.5);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/legibility/as-painted", test_text_is_measured_as_painted);
  g_test_add_func("/legibility/small-card", test_a_small_card_has_no_factors);
  g_test_add_func("/legibility/in-part", test_what_cannot_be_read_whole_opens_in_part);
  g_test_add_func("/legibility/hundreds", test_hundreds_of_cards);
  return g_test_run();
}
