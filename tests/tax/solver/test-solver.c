/* The solver against known answers and against trying every move. */
#include "model/tax/solver/first-table.h"
#include "tax/solver/brute-force.h"
#include "tax/solver/reference.h"

#include <math.h>

static YkSolution *solve(const YkPosition *position) {
  const YkBudget budget = yk_budget(INFINITY);
  YkSolution *solution = yk_solve(position, &budget);
  g_assert_true(yk_solution_is_proven(solution));
  g_assert_true(yk_solution_has_sets(solution));
  return solution;
}

static YkFirstTable *first_table(const YkSolution *solution) {
  const YkBudget budget = yk_budget(INFINITY);
  YkFirstTable *table = yk_first_table_new(solution, &budget);
  g_assert_true(yk_first_table_is_proven(table));
  return table;
}

static void assert_same_cards(const YkCards *found, const YkCards *expected) {
  g_autofree char *found_text = yk_cards_join(found, " ");
  g_autofree char *expected_text = yk_cards_join(expected, " ");
  g_assert_cmpstr(found_text, ==, expected_text);
}

static void assert_set(const YkSolution *solution, guint64 index, const YkCards *expected) {
  g_autoptr(YkCards) set = yk_solution_set(solution, index);
  assert_same_cards(set, expected);
}

static void check_reference_table(const YkSolution *solution, JsonArray *rows) {
  g_autoptr(YkFirstTable) table = first_table(solution);
  g_assert_cmpuint(yk_first_table_size(table), ==, json_array_get_length(rows));
  for (guint i = 0; i < json_array_get_length(rows); i++) {
    JsonObject *row = json_array_get_object_element(rows, i);
    g_assert_cmpint(yk_first_table_row(table, i)->card, ==,
                    json_object_get_int_member(row, "card"));
    g_assert_cmpint(yk_first_table_row(table, i)->best, ==,
                    json_object_get_int_member(row, "best"));
  }
}

static void test_reference(gconstpointer name) {
  g_autoptr(GPtrArray) boards =
      reference_boards(g_test_get_filename(G_TEST_DIST, "data", name, NULL));
  g_assert_cmpuint(boards->len, >, 30);
  for (guint b = 0; b < boards->len; b++) {
    JsonObject *known = boards->pdata[b];
    g_autoptr(YkPosition) position =
        position_of(reference_cards(json_object_get_array_member(known, "cards")));
    g_autoptr(YkSolution) solution = solve(position);
    g_assert_cmpint(yk_solution_best(solution), ==, json_object_get_int_member(known, "best"));
    JsonArray *sets = json_object_get_array_member(known, "sets");
    g_assert_cmpuint(mpz_get_ui(yk_solution_set_count(solution)), ==, json_array_get_length(sets));
    for (guint i = 0; i < json_array_get_length(sets); i++) {
      g_autoptr(YkCards) set = reference_cards(json_array_get_array_element(sets, i));
      assert_set(solution, i, set);
    }
    if (json_object_has_member(known, "first"))
      check_reference_table(solution, json_object_get_array_member(known, "first"));
  }
}

static void test_consecutive(void) {
  g_autoptr(GArray) rows =
      reference_consecutive(g_test_get_filename(G_TEST_DIST, "data", "consecutive.tsv", NULL));
  for (guint n = 1; n <= 700; n += n < 300 ? 1 : 25) {
    g_autoptr(YkPosition) position = position_of(cards_up_to(n));
    g_autoptr(YkSolution) solution = solve(position);
    const Consecutive *known = &g_array_index(rows, Consecutive, n);
    g_assert_cmpuint(yk_solution_best(solution), ==, known->best);
    g_assert_cmpuint(mpz_get_ui(yk_solution_set_count(solution)), ==, known->sets);
  }
}

static void check_table(const YkSolution *solution) {
  const YkPosition *position = yk_solution_position(solution);
  g_autoptr(YkFirstTable) table = first_table(solution);
  g_autoptr(YkCards) legal = yk_position_legal_picks(position);
  g_assert_cmpuint(yk_first_table_size(table), ==, legal->len);
  g_assert_null(yk_first_table_find(table, 1));
  for (guint i = 0; i < legal->len; i++) {
    g_autoptr(YkPosition) after = yk_position_copy(position);
    yk_position_pick(after, yk_cards_at(legal, i), NULL);
    g_assert_cmpuint(yk_first_table_find(table, yk_cards_at(legal, i))->best, ==,
                     brute_force_best(after));
  }
}

/* Walks a random game, which may or may not stay optimal. */
static void check_next_picks(const YkSolution *solution, GRand *random) {
  g_autoptr(YkPosition) game = yk_position_copy(yk_solution_position(solution));
  for (;;) {
    g_autoptr(YkCards) legal = yk_position_legal_picks(game);
    g_autoptr(YkCards) optimal = yk_cards_new();
    for (guint i = 0; i < legal->len; i++) {
      g_autoptr(YkPosition) after = yk_position_copy(game);
      yk_position_pick(after, yk_cards_at(legal, i), NULL);
      if (brute_force_best(after) == yk_solution_best(solution))
        yk_cards_add(optimal, yk_cards_at(legal, i));
    }
    g_autoptr(YkCards) next = yk_solution_next_picks(solution, game->picks);
    assert_same_cards(next, optimal);
    const YkCards *choice = optimal->len > 0 && g_rand_double(random) < 0.8 ? optimal : legal;
    if (choice->len == 0)
      return;
    yk_position_pick(
        game, yk_cards_at(choice, (guint)g_rand_int_range(random, 0, (int)choice->len)), NULL);
  }
}

static void check_against_brute_force(const YkPosition *position, GRand *random) {
  g_autoptr(BruteForce) known = brute_force_new(position);
  g_autoptr(YkSolution) solution = solve(position);
  g_assert_cmpuint(yk_solution_best(solution), ==, known->best);
  assert_same_cards(yk_solution_order(solution), known->orders->pdata[0]);
  g_assert_cmpuint(mpz_get_ui(yk_solution_set_count(solution)), ==, known->sets->len);
  for (guint i = 0; i < known->sets->len; i++)
    assert_set(solution, i, known->sets->pdata[i]);
  g_assert_null(yk_solution_set(solution, known->sets->len));
  check_table(solution);
  check_next_picks(solution, random);
}

static void test_random_positions(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (guint i = 0; i < (g_test_slow() ? 60000 : 1500); i++) {
    g_autoptr(YkBoard) board = random_board(random, i % 10 ? 16 : 22);
    g_autoptr(YkPosition) position = random_position(random, board, i % 2 ? 0 : 3);
    check_against_brute_force(position, random);
  }
}

/* Boards under a chain of cards that divide all the others, such as 1 and 2. */
static void test_boards_over_a_chain(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  for (guint i = 0; i < 600; i++) {
    g_autoptr(YkBoard) board = random_board(random, 12);
    const guint64 top = 2 << i % 3;
    YkCards *cards = yk_cards_new();
    for (guint64 card = 1; card <= top; card *= 2)
      yk_cards_add(cards, card);
    for (guint x = 0; x < yk_board_size(board); x++)
      yk_cards_add(cards, top * yk_board_card(board, x));
    g_autoptr(YkPosition) position = position_of(cards);
    check_against_brute_force(position, random);
  }
}

/* Every board within 1 to 12, the empty one too: small enough for ties between openings. */
static void test_every_small_board(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (guint mask = 0; mask < 1U << 12; mask++) {
    YkCards *cards = yk_cards_new();
    for (guint card = 1; card <= 12; card++)
      if (mask >> (card - 1) & 1)
        yk_cards_add(cards, card);
    g_autoptr(YkPosition) position = position_of(cards);
    check_against_brute_force(position, random);
  }
}

/* Past the reach of the brute force, the table and the sets are two ways to the best next picks. */
static void check_order_against_tables(const YkPosition *start) {
  g_autoptr(YkSolution) whole = solve(start);
  g_autoptr(YkPosition) game = yk_position_copy(start);
  for (guint turn = 0; turn < yk_solution_order(whole)->len; turn++) {
    g_autoptr(YkSolution) rest = solve(game);
    g_autoptr(YkFirstTable) table = first_table(rest);
    g_autoptr(YkCards) optimal = yk_cards_new();
    for (guint i = 0; i < yk_first_table_size(table); i++)
      if (yk_first_table_row(table, i)->best == yk_solution_best(whole))
        yk_cards_add(optimal, yk_first_table_row(table, i)->card);
    g_autoptr(YkCards) next = yk_solution_next_picks(whole, game->picks);
    assert_same_cards(next, optimal);
    g_assert_cmpuint(yk_cards_at(yk_solution_order(whole), turn), ==, yk_cards_at(optimal, 0));
    yk_position_pick(game, yk_cards_at(optimal, 0), NULL);
  }
}

static void test_larger_boards(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  for (guint i = 0; i < 8; i++) {
    YkCards *pool = i % 2 ? cards_dividing(55440) : cards_up_to(150 + 10 * i);
    g_autoptr(YkPosition) position = position_of(cards_sampled(random, pool, i % 2 ? 60 : 150));
    check_order_against_tables(position);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/solver/small-boards", "small-boards.jsonl", test_reference);
  g_test_add_data_func("/solver/large-boards", "large-boards.jsonl", test_reference);
  g_test_add_data_func("/solver/sparse-boards", "sparse-boards.jsonl", test_reference);
  g_test_add_func("/solver/consecutive", test_consecutive);
  g_test_add_func("/solver/random-positions", test_random_positions);
  g_test_add_func("/solver/over-a-chain", test_boards_over_a_chain);
  g_test_add_func("/solver/every-small-board", test_every_small_board);
  g_test_add_func("/solver/larger-boards", test_larger_boards);
  return g_test_run();
}
