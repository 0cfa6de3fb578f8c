/* Every section of Explain, on odd boards: it stays within its room, and hides what is covered. */
#include "base/text/card-text.h"
#include "draw/shape.h"
#include "draw/tax/explain/review-scene.h"
#include "draw/tax/explain/rules-scene.h"
#include "draw/tax/explain/strategy-scene.h"
#include "draw/tax/explain/table-scene.h"
#include "draw/tax/explain/why-scene.h"
#include "draw/typeset.h"
#include "model/tax/explain/strategy.h"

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
  g_autoptr(YkFirstTable) table = yk_first_table_new(solution, &budget);
  g_autoptr(YkCards) rows = yk_position_legal_picks(start);
  g_autofree guint64 *guesses = g_new0(guint64, yk_board_size(board));
  assert_fits(text, yk_table_scene(&(YkTableShown){board, rows, table}, room), TRUE);
  assert_fits(text, yk_table_scene(&(YkTableShown){board, rows, .guesses = guesses}, room), TRUE);

  g_autoptr(YkArgument) argument = yk_argument_new(solution);
  for (guint step = 0; step < argument->steps->len; step++)
    assert_fits(text, yk_why_scene(argument, step, step % 2 == 0, room), FALSE);

  g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++)
    g_ptr_array_add(games, yk_strategy_play(strategy, board));
  assert_fits(text, yk_strategy_scene(games, solution, table, FALSE, room), FALSE);
  assert_fits(text, yk_rules_scene(board, room), FALSE);

  g_autoptr(YkPosition) end = yk_position_new_after(board, games->pdata[0], NULL);
  g_autoptr(YkReview) review = yk_review_new(solution, end, &budget);
  YkGameShown shown[9];
  for (gsize i = 0; i < G_N_ELEMENTS(shown); i++)
    shown[i] = (YkGameShown){"A group with a very long name", end, i % 2 ? NULL : review};
  assert_fits(text, yk_review_scene(shown, 9, 8, yk_game_opening_move(shown), FALSE, room), FALSE);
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

/* A table that knows its answers but covers them is drawn just like one that knows none. */
static void test_covered_rows_change_nothing(void) {
  g_autoptr(YkCards) cards = yk_card_text_read("1 2 4 8 5 25", NULL);
  g_autoptr(YkBoard) board = yk_board_new(cards);
  g_autoptr(YkPosition) start = yk_position_new(board);
  const YkBudget budget = yk_budget(60);
  g_autoptr(YkSolution) solution = yk_solve(start, &budget);
  g_autoptr(YkFirstTable) table = yk_first_table_new(solution, &budget);
  g_autoptr(YkCards) rows = yk_position_legal_picks(start);
  const guint8 revealed[6] = {0};
  const guint64 guesses[6] = {0, 35, 30};
  g_autoptr(YkScene) known =
      yk_table_scene(&(YkTableShown){board, rows, table, revealed, guesses}, room);
  g_autoptr(YkScene) unknown =
      yk_table_scene(&(YkTableShown){board, rows, NULL, revealed, guesses}, room);
  guint count = 0, other_count = 0;
  const YkShape *a = yk_scene_shapes(known, &count), *b = yk_scene_shapes(unknown, &other_count);
  g_assert_cmpuint(count, ==, other_count);
  for (guint i = 0; i < count; i++) {
    g_assert_cmpfloat(a[i].box.width, ==, b[i].box.width);
    if (a[i].kind == YK_SHAPE_TEXT)
      g_assert_cmpstr(a[i].data, ==, b[i].data);
  }
}

/* What the last line says of the two rules is true of their first cards and totals. */
static void test_the_rules_are_compared_truly(void) {
  static const char *const boards[] = {"1 2",   "1 2 4",     "1 2 4 8",      "1 2 4 3",
                                       "1 2 3", "1 2 4 3 9", "1 2 4 8 5 25", "1 2 4 8 3 5 25"};
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(YkCards) cards = yk_card_text_read(boards[i], NULL);
    g_autoptr(YkBoard) board = yk_board_new(cards);
    g_autoptr(YkChains) chains = yk_chains_find(cards, NULL);
    g_autoptr(YkChainAnswer) shared = yk_chain_answer_new(chains, YK_RULE_SHARED_ONE);
    g_autoptr(YkChainAnswer) separate = yk_chain_answer_new(chains, YK_RULE_SEPARATE_ONES);
    g_autoptr(YkScene) scene = yk_rules_scene(board, room);
    const char *said = yk_scene_item(scene, yk_scene_item_count(scene) - 1)->label;
    const gboolean rises = mpz_cmp(separate->best, shared->best) > 0;
    g_assert_cmpint(strstr(said, "total rises") != NULL, ==, rises);
    g_assert_cmpint(strstr(said, "need not go first") != NULL, ==,
                    !rises && separate->first->len > shared->first->len);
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
  g_test_add_func("/lesson-scenes/covered-rows-change-nothing", test_covered_rows_change_nothing);
  g_test_add_func("/lesson-scenes/typesetting-stacks", test_typesetting_stacks);
  g_test_add_func("/lesson-scenes/rules-compared", test_the_rules_are_compared_truly);
  return g_test_run();
}
