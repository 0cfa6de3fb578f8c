#include "model/tax/proof/checker.h"
#include "model/tax/proof/prover.h"
#include "tax/solver/brute-force.h"
#include "tax/solver/reference.h"

static YkProof *prove(const YkBoard *board, guint64 total) {
  const YkBudget budget = yk_budget(120);
  return yk_prove(board, total, &budget);
}

static void test_consecutive(void) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", "consecutive.tsv", NULL);
  g_autoptr(GArray) rows = reference_consecutive(path);
  for (guint n = 1; n <= 60; n++) {
    g_autoptr(YkPosition) start = position_of(cards_up_to(n));
    g_autoptr(YkProof) proof = prove(start->board, g_array_index(rows, Consecutive, n).best);
    g_assert_nonnull(proof);
    if (n <= 40) {
      g_assert_nonnull(proof->boxes);
      g_assert_cmpuint(proof->boxes->len, <=, n == 12 || n == 30 ? 2 : 4);
    }
  }
}

/* The file's numbers of cases are those of a simpler prover. */
static void test_reference(void) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", "proof-boards.jsonl", NULL);
  g_autoptr(GPtrArray) boards = reference_boards(path);
  gint64 cases = 0, their_cases = 0;
  for (guint i = 0; i < boards->len; i++) {
    JsonObject *row = boards->pdata[i];
    g_autoptr(YkPosition) start =
        position_of(reference_cards(json_object_get_array_member(row, "cards")));
    const guint64 best = (guint64)json_object_get_int_member(row, "best");
    g_autoptr(YkProof) proof = prove(start->board, best);
    g_autoptr(YkProof) quick = yk_prove_without_cases(start->board, best);
    g_assert_nonnull(proof);
    g_assert_true((quick != NULL) == (proof->boxes != NULL));
    g_assert_true(proof->boxes || json_object_get_int_member(row, "cases") > 1);
    cases += yk_proof_case_count(proof);
    their_cases += json_object_get_int_member(row, "cases");
  }
  g_assert_cmpint(cases, <, their_cases);
}

static void gather_boxes(const YkProof *proof, GPtrArray *all) {
  if (proof->boxes) {
    g_ptr_array_extend(all, proof->boxes, NULL, NULL);
    return;
  }
  gather_boxes(proof->yours, all);
  gather_boxes(proof->not_yours, all);
}

/* Plays every set of picks that can be played. `seen` has a flag for each. */
static void play_all(const YkPosition *position, guint picked, guint8 *seen, GPtrArray *boxes) {
  if (seen[picked])
    return;
  seen[picked] = TRUE;
  for (guint b = 0; b < boxes->len; b++) {
    const YkBox *box = boxes->pdata[b];
    guint yours = 0;
    for (guint i = 0; i < position->picks->len; i++)
      yours += yk_cards_find(box->cards, yk_cards_at(position->picks, i)) >= 0;
    g_assert_cmpuint(yours, <=, box->at_most);
  }
  for (guint i = 0; i < yk_board_size(position->board); i++) {
    if (!yk_position_can_pick(position, i))
      continue;
    g_autoptr(YkPosition) next = yk_position_copy(position);
    yk_position_pick(next, yk_board_card(position->board, i), NULL);
    play_all(next, picked | 1U << i, seen, boxes);
  }
}

static YkCards *random_cards(GRand *random, const YkBoard *board, guint count) {
  YkCards *cards = cards_sampled(random, yk_cards_copy(yk_board_cards(board)), count);
  yk_cards_sort(cards);
  return cards;
}

/* The prover's boxes, and any others that the checker would accept. */
static void test_no_game_breaks_a_box(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(15);
  guint separate = 0, with_cases = 0, limiting = 0;
  for (guint round = 0; round < 400; round++) {
    g_autoptr(YkBoard) board = random_board(random, 14);
    g_autoptr(YkPosition) start = yk_position_new(board);
    const guint64 best = brute_force_best(start);
    g_autoptr(YkProof) proof = prove(board, best);
    g_assert_nonnull(proof);
    g_assert_true(best == 0 || !yk_proof_check(proof, board, best - 1));
    g_assert_true(best == 0 || !prove(board, best - 1));
    g_autoptr(YkBoxes) others = yk_boxes_new();
    for (guint i = 0; i < 40; i++) {
      YkCards *cards = random_cards(random, board, 2 + i % 4);
      YkCards *keys = i % 5 ? random_cards(random, board, i % 5) : NULL;
      const guint limit = yk_box_limit(board, cards, keys);
      limiting += limit < cards->len;
      g_ptr_array_add(others, yk_box_new(cards, keys, limit));
    }
    g_autoptr(GPtrArray) boxes = g_ptr_array_new();
    g_ptr_array_extend(boxes, others, NULL, NULL);
    gather_boxes(proof, boxes);
    g_autofree guint8 *seen = g_new0(guint8, (gsize)1 << yk_board_size(board));
    play_all(start, 0, seen, boxes);
    separate += yk_board_rule(board) == YK_RULE_SEPARATE_ONES;
    with_cases += !proof->boxes;
  }
  g_assert_cmpuint(MIN(separate, MIN(with_cases, limiting)), >=, 10);
}

static void test_no_time(void) {
  g_autoptr(YkPosition) start = position_of(cards_dividing(720));
  const YkBudget ample = yk_budget(120), none = yk_budget(0);
  g_autoptr(YkSolution) solution = yk_solve(start, &ample);
  g_assert_null(yk_prove(start->board, yk_solution_best(solution), &none));
}

/* One pass over thousands of cards takes half a second, so it must stop part of the way. */
static void test_pass_stops(void) {
  g_autoptr(YkPosition) start = position_of(cards_up_to(200));
  const YkBudget ample = yk_budget(120), none = yk_budget(0);
  g_autoptr(YkSolution) solution = yk_solve(start, &ample);
  g_autoptr(YkCards) too_many = yk_cards_copy(yk_solution_order(solution));
  yk_cards_add(too_many, 2);
  g_autoptr(YkBox) box = yk_box_against(start->board, too_many, &ample);
  g_assert_nonnull(box);
  g_assert_null(yk_box_against(start->board, too_many, &none));
  const guint64 all = yk_cards_sum(yk_board_cards(start->board));
  g_autoptr(YkProof) proof = yk_prove(start->board, all, &ample);
  g_assert_nonnull(proof);
  g_assert_null(yk_prove(start->board, all, &none));
}

/* "4 6 8 12/4 6/2" is a box's cards, keys and limit; a jam's keys are "-". */
static YkCards *cards_in(const char *text) {
  YkCards *cards = yk_cards_new();
  for (char *end; *text; text = end)
    yk_cards_add(cards, g_ascii_strtoull(text, &end, 10));
  return cards;
}

static YkProof *proof_in(const char *text) {
  YkBoxes *boxes = yk_boxes_new();
  g_auto(GStrv) each = g_strsplit(text, ";", -1);
  for (char **box = each; *box; box++) {
    g_auto(GStrv) parts = g_strsplit(*box, "/", 3);
    g_ptr_array_add(boxes,
                    yk_box_new(cards_in(parts[0]), *parts[1] == '-' ? NULL : cards_in(parts[1]),
                               (guint)g_ascii_strtoull(parts[2], NULL, 10)));
  }
  return yk_proof_new(boxes);
}

static void test_planted_errors(void) {
  static const struct {
    const char *what, *boxes;
    guint64 total;
    gboolean holds;
  } proofs[] = {
      {"the proof", "2 3 5 7 11/1/1;4 6 8 12/4 6/2", 50, TRUE},
      {"a total too low", "2 3 5 7 11/1/1;4 6 8 12/4 6/2", 49, FALSE},
      {"a box missing", "2 3 5 7 11/1/1", 50, FALSE},
      {"a limit too low", "4 6 8 12/4 6/1", 99, FALSE},
      {"a key missing", "4 6 8 12/4/1", 99, FALSE},
      {"a card that needs no key", "4 6 8 9 12/4 6/2", 99, FALSE},
      {"a first pick of two keys", "4 6 10/1 2 3 5/3", 99, TRUE},
      {"a first pick that takes fewer", "4 6 10/2 3 5/2", 99, FALSE},
      {"a jam", "2 3/-/1", 99, TRUE},
      {"a jam with a way out", "4 6/-/1", 99, FALSE},
      {"a jam of all but two", "2 3 5/-/1", 99, FALSE},
      {"a box in a box", "2 3/1/1;2 3 5/1/1", 99, TRUE},
      {"the outer box first", "2 3 5/1/1;2 3/1/1", 99, FALSE},
      {"boxes that overlap", "2 3/1/1;3 5/1/1", 99, FALSE},
      {"a card not on the board", "2 13/1/1", 99, FALSE},
      {"a key not on the board", "2 3/1 13/2", 99, FALSE},
      {"a card twice", "11 11/1/1", 99, FALSE},
  };
  g_autoptr(YkPosition) start = position_of(cards_up_to(12));
  for (guint i = 0; i < G_N_ELEMENTS(proofs); i++) {
    g_autoptr(YkProof) proof = proof_in(proofs[i].boxes);
    if (yk_proof_check(proof, start->board, proofs[i].total) != proofs[i].holds)
      g_test_fail_printf("Misjudged %s", proofs[i].what);
  }
}

static gboolean split_holds(guint64 card, const char *yours, const char *not_yours, guint64 total) {
  g_autoptr(YkPosition) start = position_of(cards_in("1 2 3 5"));
  g_autoptr(YkProof) proof = yk_proof_new_split(card, proof_in(yours), proof_in(not_yours));
  return yk_proof_check(proof, start->board, total);
}

static void test_planted_errors_in_cases(void) {
  g_assert_true(split_holds(5, "2 3 5/1/1", "", 5));
  g_assert_false(split_holds(5, "", "2 3 5/1/1", 5));
  g_assert_false(split_holds(3, "2 3 5/1/1", "", 5));
  g_assert_false(split_holds(7, "2 3 5/1/1", "2 3 5/1/1", 5));
}

static void test_box_across_chains(void) {
  g_autoptr(YkCards) cards = cards_in("1 2 3 4"), primes = cards_in("2 3");
  g_autoptr(YkBoard) shared = yk_board_new(cards), separate = yk_board_new_separate(cards, primes);
  g_autoptr(YkProof) proof = proof_in("2 3/1/1");
  g_assert_true(yk_proof_check(proof, shared, 7));
  g_assert_false(yk_proof_check(proof, separate, 7));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/prover/consecutive", test_consecutive);
  g_test_add_func("/prover/reference", test_reference);
  g_test_add_func("/prover/no-game-breaks-a-box", test_no_game_breaks_a_box);
  g_test_add_func("/prover/no-time", test_no_time);
  g_test_add_func("/prover/pass-stops", test_pass_stops);
  g_test_add_func("/checker/planted-errors", test_planted_errors);
  g_test_add_func("/checker/planted-errors-in-cases", test_planted_errors_in_cases);
  g_test_add_func("/checker/box-across-chains", test_box_across_chains);
  return g_test_run();
}
