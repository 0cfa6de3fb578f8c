#include "base/arithmetic/primes.h"
#include "base/text/card-text.h"
#include "draw/tax/board-scene.h"
#include "draw/tax/play-scene.h"
#include "model/tax/editing.h"
#include "model/tax/game.h"

/* Some of the divisors of a number with many, so that large cards divide each other too. */
static YkBoard *random_board(GRand *random) {
  const guint64 tops[] = {720, 55440, 963761198400, G_GUINT64_CONSTANT(1) << 39};
  g_autoptr(YkCards) pool = yk_divisors(tops[g_rand_int_range(random, 0, G_N_ELEMENTS(tops))]);
  g_autoptr(YkCards) cards = yk_cards_new();
  for (int i = g_rand_int_range(random, 1, 60); i > 0; i--)
    yk_cards_add(cards, yk_cards_at(pool, (guint)g_rand_int_range(random, 0, (int)pool->len)));
  yk_cards_sort(cards);
  return yk_board_new(cards);
}

static gboolean divides(const YkBoard *board, guint d, guint x) {
  return d != x && yk_board_card(board, x) % yk_board_card(board, d) == 0;
}

static gboolean lists(YkIndexes indexes, guint index) {
  for (guint i = 0; i < indexes.count; i++)
    if (indexes.at[i] == index)
      return TRUE;
  return FALSE;
}

static void test_divisors_and_covers(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 100; round++) {
    g_autoptr(YkBoard) board = random_board(random);
    const guint size = yk_board_size(board);
    for (guint pair = 0; size && pair < size * size; pair++) {
      const guint d = pair / size, x = pair % size;
      gboolean cover = divides(board, d, x);
      for (guint between = 0; cover && between < size; between++)
        cover = !divides(board, d, between) || !divides(board, between, x);
      g_assert_cmpint(lists(yk_board_divisors(board, x), d), ==, divides(board, d, x));
      g_assert_cmpint(lists(yk_board_covers(board, x), d), ==, cover);
    }
  }
}

static void test_a_game_shares_out_every_card(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (int round = 0; round < 100; round++) {
    g_autoptr(YkBoard) board = random_board(random);
    g_autoptr(YkPosition) game = yk_position_new(board);
    while (!yk_position_is_stuck(game)) {
      g_assert_false(yk_position_sweep(game, NULL));
      g_autoptr(YkCards) legal = yk_position_legal_picks(game);
      guint64 card = yk_cards_at(legal, (guint)g_rand_int_range(random, 0, (int)legal->len));
      g_autoptr(YkCards) tax = yk_position_tax(game, card);
      guint64 due = game->collected + yk_cards_sum(tax);
      g_assert_true(yk_position_pick(game, card, NULL));
      g_assert_cmpuint(game->collected, ==, due);
      g_assert_false(yk_position_pick(game, card, NULL));
      g_assert_false(yk_position_pick(game, yk_cards_at(tax, 0), NULL));
    }
    g_assert_true(yk_position_sweep(game, NULL));
    g_assert_cmpuint(game->score + game->collected, ==, yk_cards_sum(yk_board_cards(board)));
  }
}

static void test_chains_are_clicked_to_length(void) {
  const struct {
    guint64 top;
    const char *board;
  } clicks[] = {{27, "1 3 6 9 27"}, {49, "1 3 6 7 9 27 49"}, {3, "1 3 6 7 49"}, {3, "1 6 7 49"}};
  g_autoptr(YkCards) cards = yk_card_text_read("6 81", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(clicks); i++) {
    g_assert_true(yk_cards_end_chain_at(cards, clicks[i].top, NULL));
    g_autofree char *text = yk_cards_join(cards, " ");
    g_assert_cmpstr(text, ==, clicks[i].board);
  }
  g_autoptr(YkCards) full = yk_card_text_read("1-5000", NULL);
  g_assert_false(yk_cards_set(full, 5001, TRUE, NULL));
}

static void assert_each_card_has_its_own_place(const YkScene *scene, const YkBoard *board) {
  for (guint a = 0; a < yk_board_size(board); a++) {
    const YkItem *item = yk_scene_find(scene, yk_card_id(board, a));
    g_assert_nonnull(item);
    for (guint b = 0; b < a; b++)
      g_assert_false(
          yk_rect_overlaps(item->bounds, yk_scene_find(scene, yk_card_id(board, b))->bounds));
  }
}

static void test_cards_never_overlap(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (int round = 0; round < 60; round++) {
    YkRect room = {0, 0, g_rand_int_range(random, 300, 1600), g_rand_int_range(random, 200, 900)};
    g_autoptr(YkBoard) board = random_board(random);
    g_autoptr(YkScene) diagram =
        yk_board_scene(board, room, (YkBoardLook){.plain = round % 4 == 0});
    assert_each_card_has_its_own_place(diagram, board);
    g_autoptr(YkPosition) game = yk_position_new(board);
    for (guint i = 0; i < yk_board_size(board); i += 2)
      yk_position_pick(game, yk_board_card(board, i), NULL);
    g_autoptr(YkScene) table = yk_play_scene(game, room, (YkPlayLook){0});
    assert_each_card_has_its_own_place(table, board);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tax/divisors-and-covers", test_divisors_and_covers);
  g_test_add_func("/tax/shares-out-every-card", test_a_game_shares_out_every_card);
  g_test_add_func("/tax/chain-builder", test_chains_are_clicked_to_length);
  g_test_add_func("/tax/cards-never-overlap", test_cards_never_overlap);
  return g_test_run();
}
