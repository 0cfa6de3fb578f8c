/* The story, the class's own proof and "What if?", and their pictures. */
#include "base/text/card-text.h"
#include "draw/legibility.h"
#include "figure/task-cache.h"
#include "figure/tax/proof/figures.h"
#include "model/tax/game.h"
#include "model/tax/proof/own-proof.h"
#include "model/tax/proof/prover.h"
#include "model/tax/proof/slide.h"
#include "model/tax/proof/what-if.h"
#include "tax/solver/brute-force.h"

#define WITH_CASES "1 2 5 7 10 11 15 22"

/* What a projector leaves under a step's question. */
static const YkRect projector = {0, 0, 1366, 540};
static const YkRect small_window = {0, 0, 800, 420};

#define fail(...) (g_test_message(__VA_ARGS__), g_test_fail())

static YkPage *page_of(const char *text, YkRule rule) {
  g_autoptr(YkCards) cards = *text ? yk_card_text_read(text, NULL) : yk_cards_new();
  return yk_tax_page_new("", cards, rule, NULL);
}

static YkSolution *solve(const YkBoard *board) {
  const YkBudget budget = yk_budget(60);
  g_autoptr(YkPosition) start = yk_position_new(board);
  return yk_solve(start, &budget);
}

static void assert_cards_apart(const YkScene *scene, guint cards) {
  for (guint a = 1; a <= cards; a++)
    for (guint b = 1; b < a && yk_scene_find(scene, a); b++)
      if (yk_scene_find(scene, b))
        g_assert_false(
            yk_rect_overlaps(yk_scene_find(scene, a)->bounds, yk_scene_find(scene, b)->bounds));
}

static void check_figure(const char *text, const YkPage *page, const YkFigure *figure,
                         gboolean back_row) {
  const YkBudget budget = yk_budget(60);
  g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
  YkFigureState state = yk_task_cache_state(cache, 0);
  state.paper = FALSE;
  for (; state.revealed <= yk_figure_reveal_count(figure, &state); state.revealed++) {
    g_autoptr(YkScene) scene = yk_figure_scene(figure, &state, projector);
    assert_cards_apart(scene, yk_board_size(yk_tax_board(page)));
    g_autoptr(YkScene) small = figure == &yk_why_figure
                                   ? yk_why_scene(&state, TRUE, small_window)
                                   : yk_figure_scene(figure, &state, small_window);
    const YkRect bounds = yk_scene_bounds(small);
    if (bounds.width > small_window.width + 2 ||
        (bounds.height > small_window.height + 2 && !yk_scene_info(small)->scrolls))
      fail("%s, %s %u is %g × %g", text, figure->id, state.revealed, bounds.width, bounds.height);
    const double whole = yk_whole_zoom(scene, (YkPoint){projector.width, projector.height});
    const YkTypeSizes type = yk_scene_type(scene, whole).smallest;
    if (back_row && yk_zoom_to_reach(type, YK_BACK_ROW) > whole)
      fail("%s, %s %u: %.1f, %.1f and %.1f px", text, figure->id, state.revealed,
           type.numeral * whole, type.sentence * whole, type.minor * whole);
  }
}

static void check_board(const char *text, YkRule rule, gboolean back_row) {
  g_autoptr(YkPage) page = page_of(text, rule);
  const YkBoard *board = yk_tax_board(page);
  check_figure(text, page, &yk_why_figure, back_row);
  check_figure(text, page, &yk_boxes_figure, back_row);
  check_figure(text, page, &yk_own_proof_figure, back_row);
  check_figure(text, page, &yk_what_if_figure, back_row);
  for (guint i = 0; i < yk_board_size(board); i += 1 + yk_board_size(board) / 6) {
    g_autoptr(YkPage) asking = yk_with_what_if_card(page, yk_board_card(board, i));
    check_figure(text, asking, &yk_what_if_figure, back_row);
  }
  g_autoptr(YkSolution) solution = solve(board);
  g_autoptr(YkProof) proof = yk_prove_without_cases(board, yk_solution_best(solution));
  g_autoptr(YkPage) proved = proof ? yk_own_boxes_write(page, proof->boxes, NULL) : NULL;
  if (proved)
    check_figure(text, proved, &yk_own_proof_figure, back_row);
}

static void test_back_row(void) {
  for (guint n = 2; n <= 30; n++) {
    g_autofree char *text = g_strdup_printf("1-%u", n);
    check_board(text, YK_RULE_SHARED_ONE, TRUE);
  }
  check_board(WITH_CASES, YK_RULE_SHARED_ONE, TRUE);
  check_board("1 2 4 8 5 25", YK_RULE_SHARED_ONE, TRUE);
  check_board("1 2 4 8 16 3 9 27 5 25", YK_RULE_SHARED_ONE, TRUE);
  check_board("1 2 4 8 3 9 27", YK_RULE_SEPARATE_ONES, TRUE);
}

static void test_odd_boards(void) {
  static const char *const boards[] = {
      "",
      "1",
      "3 5",
      "2 4 8",
      "1 2 8",
      "1-70",
      "3 18 27 72 81 1944",
      "1 2 3 5 7 11 121 1331 13 169 17 289 19 361",
      "1 2 4 8 16 32 64 128 256 512 1024 999983 999983^2 999999999989"};
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++)
    check_board(boards[i], YK_RULE_SHARED_ONE, FALSE);
}

/* Every sum, limit and crossing waits for its slide. */
static void test_questions_come_first(void) {
  g_autoptr(YkPage) page = page_of("1-12", YK_RULE_SHARED_ONE);
  const YkBudget budget = yk_budget(60);
  g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
  static const struct {
    const char *answer;
    guint first;
  } answers[] = {{"Card 1, crossed out", 1}, {"at most 1", 3},           {"Card 7, crossed out", 4},
                 {"at most 2", 6},           {"Card 6, crossed out", 7}, {"50", 9},
                 {"Card 11, yours", 10}};
  for (gsize a = 0; a < G_N_ELEMENTS(answers); a++)
    for (guint revealed = 0; revealed <= answers[a].first; revealed++) {
      YkFigureState state = yk_task_cache_state(cache, revealed);
      state.paper = FALSE;
      g_autoptr(YkScene) scene = yk_figure_scene(&yk_boxes_figure, &state, projector);
      gboolean shows = FALSE;
      for (guint i = 0; i < yk_scene_item_count(scene); i++)
        shows |= strstr(yk_scene_item(scene, i)->label, answers[a].answer) != NULL;
      if (shows != (revealed == answers[a].first))
        fail("“%s” at %u", answers[a].answer, revealed);
    }
}

/* What the slides cross out adds up to what the checker found, and a long proof is summed up. */
static void test_stories_add_up(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  const YkBudget budget = yk_budget(60);
  guint impossible = 0;
  for (guint round = 0; round < 300; round++) {
    g_autoptr(YkBoard) board = random_board(random, 16);
    g_autoptr(YkSolution) solution = solve(board);
    g_autoptr(YkProofStory) story = yk_proof_story_new(solution, &budget);
    for (guint i = 0; i < yk_proof_story_length(story, TRUE); i++) {
      g_autoptr(YkProofSlide) slide =
          yk_proof_slide_new(story, yk_proof_story_place(story, TRUE, i));
      const YkProofCase *c = yk_proof_story_case(story, slide->place.case_index);
      g_assert_null(strstr(slide->headline, " ."));
      if (slide->adds_up)
        g_assert_cmpuint(yk_boxes_ceiling(board, NULL, slide->marks), ==, c->ceiling);
      if (strstr(slide->headline, "cannot happen"))
        g_assert_true(c->impossible && ++impossible);
    }
    g_assert_true(!yk_proof_story_is_long(story) || yk_proof_story_length(story, FALSE) == 2);
  }
  g_assert_cmpuint(impossible, >, 0);
}

static void add_box(YkBoxes **boxes, const YkBoard *board, const YkBox *box) {
  g_autoptr(YkBoxes) before = *boxes;
  *boxes = yk_own_boxes_with(board, before, box);
  g_assert_true(yk_boxes_hold(board, *boxes));
}

static void add_keys(YkBoxes **boxes, const YkBoard *board, const YkCards *keys) {
  g_autoptr(YkBox) box = yk_own_box_for_keys(board, *boxes, keys);
  if (box->at_most < box->cards->len)
    add_box(boxes, board, box);
}

/* The keys of the prover's boxes are enough, in either order. */
static void test_keys_make_the_proof(void) {
  for (guint n = 2; n <= 40; n++) {
    g_autofree char *text = g_strdup_printf("1-%u", n);
    g_autoptr(YkPage) page = page_of(text, YK_RULE_SHARED_ONE);
    const YkBoard *board = yk_tax_board(page);
    g_autoptr(YkSolution) solution = solve(board);
    g_autoptr(YkProof) proof = yk_prove_without_cases(board, yk_solution_best(solution));
    for (guint backwards = 0; backwards < 2; backwards++) {
      g_autoptr(YkBoxes) boxes = yk_boxes_new();
      for (guint i = 0; i < proof->boxes->len; i++)
        add_keys(&boxes, board,
                 yk_boxes_at(proof->boxes, backwards ? proof->boxes->len - 1 - i : i)->keys);
      if (yk_own_ceiling(board, boxes) != yk_solution_best(solution))
        fail("%s, backwards %u", text, backwards);
    }
  }
}

static void test_hints_mend_any_start(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  for (guint round = 0; round < 400; round++) {
    g_autoptr(YkBoard) board = random_board(random, 20);
    g_autoptr(YkSolution) solution = solve(board);
    g_autoptr(YkProof) proof = yk_prove_without_cases(board, yk_solution_best(solution));
    g_autoptr(YkBoxes) boxes = yk_boxes_new();
    for (guint i = 0; i < 8 && yk_board_size(board) > 0; i++) {
      g_autoptr(YkCards) keys = yk_cards_new();
      while (keys->len <= i % 4)
        yk_cards_add(keys,
                     yk_board_card(board, (guint)g_rand_int_range(
                                              random, 0, (int)(yk_board_size(board) + 1) / 2)));
      yk_cards_sort(keys);
      add_keys(&boxes, board, keys);
      g_assert_cmpuint(yk_own_ceiling(board, boxes), >=, yk_solution_best(solution));
    }
    const YkBox *hint = NULL;
    for (guint hints = 0; proof && (hint = yk_own_boxes_hint(board, boxes, proof)); hints++) {
      g_assert_cmpuint(hints, <, 2 * proof->boxes->len);
      add_box(&boxes, board, hint);
    }
    g_assert_true(!proof || yk_own_ceiling(board, boxes) == yk_solution_best(solution));
  }
}

static void test_a_false_proof_is_not_opened(void) {
  g_autoptr(YkPage) page = page_of("1-12", YK_RULE_SHARED_ONE);
  static const char *const proofs[] = {
      "[{\"cards\": \"4 6 8 12\", \"keys\": \"4 6\", \"at_most\": 2}]",
      "[{\"cards\": \"4 6 8 12\", \"keys\": \"4 6\", \"at_most\": 1}]",
      "[{\"cards\": \"4 6 80\", \"keys\": \"4 6\", \"at_most\": 2}]",
      "[{\"cards\": \"4 6\", \"at_most\": 1}]",
      "[{\"cards\": 4}]",
      "[3]",
      "{}"};
  for (gsize i = 0; i < G_N_ELEMENTS(proofs); i++) {
    g_autoptr(YkPage) opened =
        yk_page_with_value(page, "proof", json_from_string(proofs[i], NULL), NULL);
    g_assert_true((opened != NULL) == (i == 0));
  }
}

/* `best[i][had]` is the most that a game scores without card i, or with it. */
static void play_all(const YkPosition *position, guint picked, guint8 *seen, guint64 (*best)[2]) {
  for (guint i = 0; i < yk_board_size(position->board); i++) {
    best[i][picked >> i & 1] = MAX(best[i][picked >> i & 1], position->score);
    if (!yk_position_can_pick(position, i) || seen[picked | 1U << i])
      continue;
    seen[picked | 1U << i] = TRUE;
    g_autoptr(YkPosition) next = yk_position_copy(position);
    yk_position_pick(next, yk_board_card(position->board, i), NULL);
    play_all(next, picked | 1U << i, seen, best);
  }
}

static void test_what_if(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  const YkBudget budget = yk_budget(60);
  guint boxes = 0;
  for (guint round = 0; round < 300; round++) {
    g_autoptr(YkBoard) board = random_board(random, 14);
    g_autoptr(YkSolution) solution = solve(board);
    g_autofree guint8 *seen = g_new0(guint8, (gsize)1 << yk_board_size(board));
    guint64 best[32][2] = {{0}};
    play_all(yk_solution_position(solution), 0, seen, best);
    for (guint i = 0; i < yk_board_size(board); i++) {
      g_autoptr(YkWhatIf) what_if = yk_what_if_new(solution, yk_board_card(board, i), &budget);
      g_autoptr(YkPosition) game = yk_position_new_after(board, what_if->order, NULL);
      g_assert_true(what_if->proven && yk_boxes_hold(board, what_if->boxes));
      g_assert_cmpuint(game->score, ==, best[i][what_if->insists]);
      g_assert_true((game->holder[i] == YK_HOLDER_PLAYER) ==
                    (what_if->insists && !what_if->impossible));
      boxes += what_if->boxes->len;
    }
  }
  g_assert_cmpuint(boxes, >, 100);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/proof/back-row", test_back_row);
  g_test_add_func("/proof/odd-boards", test_odd_boards);
  g_test_add_func("/proof/questions-come-first", test_questions_come_first);
  g_test_add_func("/proof/stories-add-up", test_stories_add_up);
  g_test_add_func("/own-proof/keys-make-the-proof", test_keys_make_the_proof);
  g_test_add_func("/own-proof/hints-mend-any-start", test_hints_mend_any_start);
  g_test_add_func("/own-proof/a-false-proof-is-not-opened", test_a_false_proof_is_not_opened);
  g_test_add_func("/what-if/agrees-with-brute-force", test_what_if);
  return g_test_run();
}
