/* Why, on odd boards: it stays within its room. */
#include "base/text/card-text.h"
#include "draw/tax/explain/why-scene.h"
#include "draw/typeset.h"

static const YkRect room = {0, 0, 800, 420};

static void assert_fits(const char *board, YkScene *taken, gboolean may_scroll) {
  g_autoptr(YkScene) scene = taken;
  const YkRect bounds = yk_scene_bounds(scene);
  const gboolean scrolls = may_scroll && yk_scene_info(scene)->scrolls;
  if (bounds.width > room.width + 2 || (bounds.height > room.height + 2 && !scrolls))
    g_test_fail_printf("%s: “%s” is %g × %g", board, yk_scene_info(scene)->title, bounds.width,
                       bounds.height);
}

static void check_sections(const char *text, const YkBoard *board) {
  const YkBudget budget = yk_budget(60);
  g_autoptr(YkPosition) start = yk_position_new(board);
  g_autoptr(YkSolution) solution = yk_solve(start, &budget);
  g_autoptr(YkArgument) argument = yk_argument_new(solution);
  for (guint step = 0; step < argument->steps->len; step++)
    assert_fits(text, yk_why_scene(argument, step, step % 2 == 0, room), FALSE);
}

static void test_sections_fit(void) {
  static const char *const boards[] = {
      "",
      "1",
      "3 5",
      "1 2",
      "1 2 4 8 5 25",
      "1 2 4 3 9",
      "2 4 8",
      "1 2 8",
      "1-12",
      "1-70",
      "1 2 3 5 7 11 121 1331 13 169 17 289 19 361",
      "1 2 4 8 16 32 64 128 256 512 1024 999983 999983^2 999999999989",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(YkCards) cards = *boards[i] ? yk_card_text_read(boards[i], NULL) : yk_cards_new();
    g_autoptr(YkBoard) shared = yk_board_new(cards);
    g_autoptr(YkBoard) separate = yk_chains_separate_board(cards, NULL);
    check_sections(boards[i], shared);
    if (separate)
      check_sections(boards[i], separate);
  }
}

static YkRect typeset_size(const char *formula) {
  g_autoptr(YkScene) scene = yk_typeset(formula, 20);
  return yk_scene_bounds(scene);
}

static void test_typesetting_stacks(void) {
  const YkRect line = typeset_size("a + b"), fraction = typeset_size("\\frac{a + b}{c}");
  g_assert_cmpfloat(fraction.height, >, 2 * line.height);
  g_assert_cmpfloat(fraction.width, <, 1.2 * line.width);
  g_assert_cmpfloat_with_epsilon(typeset_size("p_i^{mn}").width, typeset_size("p^{mn}").width,
                                 0.01);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lesson-scenes/sections-fit", test_sections_fit);
  g_test_add_func("/lesson-scenes/typesetting-stacks", test_typesetting_stacks);
  return g_test_run();
}
