/* Play, the class's views and Explain, on odd boards and at every reveal: each keeps to its room,
 * reads from the back row, and tells nothing early. */
#include "base/text/card-text.h"
#include "draw/legibility.h"
#include "draw/tax/board-layout.h"
#include "figure/task-cache.h"
#include "figure/tax/figures.h"
#include "model/tax/explain/commentary.h"
#include "model/tax/explain/strategy.h"
#include "model/tax/game.h"
#include "support/scene-text.h"

#include <math.h>

static const YkFigure *const figures[] = {
    &yk_tax_play_figure, &yk_vote_figure,       &yk_scoreboard_figure, &yk_review_figure,
    &yk_table_figure,    &yk_strategies_figure, &yk_rules_figure,
};

/* What a projector leaves between a step's question and the foot bar. */
static const YkRect projector = {0, 0, 1326, 520};

static void replace(YkPage **page, YkPage *edited) {
  g_assert_nonnull(edited);
  yk_page_unref(*page);
  *page = edited;
}

static YkPage *page_of(const char *text, YkRule rule) {
  g_autoptr(YkCards) cards = *text ? yk_card_text_read(text, NULL) : yk_cards_new();
  return yk_tax_page_new("", cards, rule, NULL);
}

/* Each group follows a strategy, and every fifth gives only its total. */
static void add_a_class(YkPage **page, guint groups) {
  for (guint i = 0; i < groups; i++) {
    g_autoptr(YkCards) picks = yk_strategy_play(i % YK_STRATEGY_COUNT, yk_tax_board(*page));
    const YkAttempt attempt = {i == 1 ? "A group with a very long name" : "",
                               i % 5 == 4 ? NULL : picks, yk_cards_sum(picks)};
    replace(page, yk_attempts_with(*page, i, &attempt, NULL));
    if (picks->len > 0 && i == 0)
      replace(page, yk_tax_with_picks(*page, picks, NULL));
    for (YkTally tally = YK_TALLY_GUESSES; picks->len > 0 && tally <= YK_TALLY_VOTES; tally++)
      replace(page, yk_tally_with(*page, tally, yk_cards_at(picks, 0), i + 10, NULL));
  }
}

static YkScene *scene_of(const YkFigure *figure, const YkFigureState *state, YkRect room) {
  if (figure == &yk_table_figure && !state->paper)
    return yk_table_figure_scene(state, room, (YkTableChoices){.guessing = TRUE});
  return yk_figure_scene(figure, state, room);
}

static void check(const char *board, const YkFigure *figure, YkFigureState state,
                  gboolean classroom) {
  g_autoptr(YkScene) scene = scene_of(figure, &state, projector);
  const YkRect bounds = yk_scene_bounds(scene);
  const double zoom = yk_whole_zoom(scene, (YkPoint){projector.width, projector.height});
  const gboolean may_scroll = yk_scene_info(scene)->scrolls && !state.paper && !classroom;
  const double laid_out_at = figure == &yk_tax_play_figure ? 1 : yk_scene_info(scene)->largest_zoom;
  if (zoom < 0.98 * laid_out_at && !may_scroll)
    g_test_fail_printf("%s: %s is %g × %g", board, figure->id, bounds.width, bounds.height);
  const YkTypeSizes type = yk_scene_type(scene, INFINITY).smallest;
  if (classroom && yk_zoom_to_reach(type, YK_BACK_ROW) > zoom) {
    g_test_message("%s: %s at %u has type of %.1f, %.1f and %.1f px", board, figure->id,
                   state.revealed, type.numeral * zoom, type.sentence * zoom, type.minor * zoom);
    g_test_fail();
  }
}

static void check_page(const char *board, YkRule rule, guint groups, gboolean classroom) {
  g_autoptr(YkPage) page = page_of(board, rule);
  if (!page)
    return;
  add_a_class(&page, groups);
  const YkBudget budget = yk_budget(60);
  g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
  for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
    YkFigureState state = yk_task_cache_state(cache, 0);
    const guint count = yk_figure_reveal_count(figures[i], &state);
    g_free(figures[i]->answer(&state));
    for (guint third = 0; third <= 3; third++) {
      state.revealed = count * third / 3;
      state.paper = FALSE;
      check(board, figures[i], state, classroom);
      state.paper = TRUE;
      check(board, figures[i], state, FALSE);
    }
  }
}

static void test_classroom_boards_read_from_the_back_row(void) {
  static const char *const boards[] = {"1-6",
                                       "1-12",
                                       "1-20",
                                       "1-30",
                                       "1 2 4 8 5 25",
                                       "1 2 4 8 16 3 9 27 5 25",
                                       "1 2 3 5 7 11 13 17 19 23"};
  static const guint groups[] = {1, 7, 16, YK_MAX_ATTEMPTS};
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    check_page(boards[i], YK_RULE_SEPARATE_ONES, 0, TRUE);
    for (gsize g = 0; g < G_N_ELEMENTS(groups); g++)
      check_page(boards[i], YK_RULE_SHARED_ONE, groups[g], TRUE);
  }
}

static void test_odd_boards_keep_to_their_room(void) {
  static const char *const boards[] = {
      "",
      "1",
      "3 5",
      "1 2",
      "2 4 8",
      "1 2 8",
      "1-70",
      "1 2 3 5 7 11 121 1331 13 169 17 289 19 361",
      "1 2 4 8 16 32 64 128 256 512 1024 999983 999983^2 999999999989"};
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    check_page(boards[i], YK_RULE_SHARED_ONE, 9, FALSE);
    check_page(boards[i], YK_RULE_SEPARATE_ONES, 1, FALSE);
  }
}

static gconstpointer know_nothing(gpointer source, const YkTask *task, GVariant *argument,
                                  const GError **error) {
  return NULL;
}

static char *describe(const YkScene *scene) {
  GString *text = g_string_new(NULL);
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(scene, &count);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(text, "%.0f×%.0f\n", shapes[i].box.width, shapes[i].box.height);
  append_painted_text(text, scene);
  append_spoken_text(text, scene);
  return g_string_free(text, FALSE);
}

/* A question is drawn the same whether or not its answers are known, and each press changes it. */
static void test_a_question_tells_nothing(void) {
  g_autoptr(YkPage) page = page_of("1 2 4 8 5 25", YK_RULE_SHARED_ONE);
  add_a_class(&page, 1);
  const YkBudget budget = yk_budget(60);
  g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
  for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
    YkFigureState state = yk_task_cache_state(cache, 0);
    state.paper = FALSE;
    g_autoptr(YkScene) blind =
        scene_of(figures[i], &(YkFigureState){page, .ask = know_nothing}, projector);
    g_autofree char *before = describe(blind);
    g_assert_null(strstr(before, " 35"));
    for (; state.revealed <= yk_figure_reveal_count(figures[i], &state); state.revealed++) {
      g_autoptr(YkScene) scene = scene_of(figures[i], &state, projector);
      g_autofree char *now = describe(scene);
      g_assert_cmpint(g_str_equal(now, before), ==, state.revealed == 0);
      g_free(before);
      before = g_steal_pointer(&now);
    }
  }
}

static void test_a_step_s_question_is_not_repeated(void) {
  g_autoptr(YkPage) page = page_of("1 2 4 8 5 25", YK_RULE_SHARED_ONE);
  for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
    g_autoptr(YkScene) scene =
        scene_of(figures[i], &(YkFigureState){page, .asked = TRUE, .ask = know_nothing}, projector);
    g_autofree char *text = describe(scene);
    g_assert_false(g_regex_match_simple("[a-z]\\?", text, 0, 0));
  }
}

static char *painted(const YkFigure *figure, YkFigureState state) {
  g_autoptr(YkScene) scene = scene_of(figure, &state, projector);
  GString *text = g_string_new("\n");
  append_painted_text(text, scene);
  return g_string_free(text, FALSE);
}

static void test_a_question_shows_its_cards(void) {
  g_autoptr(YkPage) page = page_of("1 2 4 8 5 25", YK_RULE_SHARED_ONE);
  for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
    g_autofree char *text =
        painted(figures[i], (YkFigureState){page, .asked = TRUE, .ask = know_nothing});
    if (!strstr(text, "25"))
      g_test_fail_printf("%s lacks the board", figures[i]->id);
  }
}

static void test_rows_from_a_form_show_name_and_picks(void) {
  static const char *const names[] = {"2027. 1. 2 오후 3:10:22 김하늘",
                                      "1/2/2027 15:11:22 mina@school.example Mina"};
  g_autoptr(YkPage) page = page_of("1-12", YK_RULE_SHARED_ONE);
  g_autoptr(YkCards) picks = yk_cards_new_from((const guint64[]){11, 9, 8, 10, 12}, 5);
  for (guint i = 0; i < 4; i++)
    replace(&page, yk_attempts_with(page, i, &(YkAttempt){(char *)names[i % 2], picks, 50}, NULL));
  for (guint i = 0; i < 2; i++) {
    g_autofree char *text = painted(i ? &yk_review_figure : &yk_scoreboard_figure,
                                    (YkFigureState){page, .ask = know_nothing});
    g_assert_nonnull(strstr(text, "김하늘\n"));
    g_assert_nonnull(strstr(text, "Mina\n"));
    g_assert_true(i == 0 || strstr(text, "\n11\n9\n8\n10\n12\n"));
  }
}

static guint cards_in_first_row(const char *text, YkRect area, gboolean plain) {
  g_autoptr(YkPage) page = page_of(text, YK_RULE_SHARED_ONE);
  const YkBoard *board = yk_tax_board(page);
  g_autofree YkBoardLayout *layout = yk_board_layout(board, area, (YkBoardFit){plain, 100});
  guint count = 0;
  for (guint i = 0; i < yk_board_size(board); i++) {
    count += layout->boxes[i].y == layout->boxes[0].y;
    g_assert_true(yk_rect_holds(area, yk_rect_centre(layout->boxes[i])));
    for (guint j = 0; j < i; j++)
      g_assert_false(yk_rect_overlaps(layout->boxes[i], layout->boxes[j]));
  }
  return count;
}

static void test_a_board_has_one_shape(void) {
  static const YkRect areas[] = {{0, 0, 1300, 300}, {10, 20, 300, 700}};
  for (gsize i = 0; i < G_N_ELEMENTS(areas); i++) {
    g_assert_cmpuint(cards_in_first_row("1-6", areas[i], FALSE), ==, 6);
    g_assert_cmpuint(cards_in_first_row("1-12", areas[i], FALSE), ==, 5);
    g_assert_cmpuint(cards_in_first_row("1-30", areas[i], FALSE), ==, 10);
    g_assert_cmpuint(cards_in_first_row("1-100", areas[i], FALSE), ==, 10);
    g_assert_cmpuint(cards_in_first_row("1-400", areas[i], FALSE) % 10, ==, 0);
    g_assert_cmpuint(cards_in_first_row("1 2 4 8 5 25", areas[i], FALSE), ==, 1);
    g_assert_cmpuint(cards_in_first_row("1 2 4 8 5 25", areas[i], TRUE), ==, 3);
  }
}

/* What is said of the two rules is true of their first cards and totals. */
static void test_the_rules_are_compared_truly(void) {
  static const char *const boards[] = {"1 2",   "1 2 4",     "1 2 4 8",      "1 2 4 3",
                                       "1 2 3", "1 2 4 3 9", "1 2 4 8 5 25", "1 2 4 8 3 5 25"};
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(YkCards) cards = yk_card_text_read(boards[i], NULL);
    g_autoptr(YkChains) chains = yk_chains_find(cards, NULL);
    g_autoptr(YkChainAnswer) shared = yk_chain_answer_new(chains, YK_RULE_SHARED_ONE);
    g_autoptr(YkChainAnswer) separate = yk_chain_answer_new(chains, YK_RULE_SEPARATE_ONES);
    g_autofree char *said = yk_comment_on_rules(chains, shared);
    const gulong rise = mpz_get_ui(separate->best) - mpz_get_ui(shared->best);
    g_autofree char *claim = g_strdup_printf("total rises by %lu.", rise);
    g_assert_cmpint(strstr(said, rise ? claim : "total rises") != NULL, ==, rise > 0);
    g_assert_cmpint(strstr(said, "need not go first") != NULL, ==,
                    !rise && separate->first->len > shared->first->len);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/figures/odd-boards", test_odd_boards_keep_to_their_room);
  g_test_add_func("/figures/a-question-tells-nothing", test_a_question_tells_nothing);
  g_test_add_func("/figures/one-question", test_a_step_s_question_is_not_repeated);
  g_test_add_func("/figures/a-question-shows-its-cards", test_a_question_shows_its_cards);
  g_test_add_func("/figures/rows-from-a-form", test_rows_from_a_form_show_name_and_picks);
  g_test_add_func("/figures/one-shape", test_a_board_has_one_shape);
  g_test_add_func("/figures/rules-compared", test_the_rules_are_compared_truly);
  g_test_add_func("/figures/back-row", test_classroom_boards_read_from_the_back_row);
  return g_test_run();
}
