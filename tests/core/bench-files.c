/* Saving and opening a lesson of 5,000 cards, without the disk. */
#include "core/sample.h"
#include "model/lesson-file.h"

#include <stdio.h>

static double since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / 1000;
}

/* Plays the smallest legal card to the end, which makes a long game. */
static YkPage *played_out(const YkCards *cards) {
  g_autoptr(YkPage) page = yk_tax_page_new("", cards, YK_RULE_SHARED_ONE, NULL);
  g_autoptr(YkPosition) game = yk_position_new(yk_tax_board(page));
  for (guint i = 0; i < cards->len; i++)
    if (yk_position_can_pick(game, i))
      yk_position_pick(game, yk_cards_at(cards, i), NULL);
  return yk_tax_with_picks(page, game->picks, NULL);
}

static void measure(const char *name, const YkCards *cards) {
  g_autoptr(YkPage) page = played_out(cards);
  g_autoptr(YkLesson) empty = sample_lesson("", "1", "");
  gint64 start = g_get_monotonic_time();
  g_autoptr(YkPage) written = yk_page_renamed(page, name);
  g_autoptr(YkLesson) lesson = yk_lesson_with_page(empty, written);
  g_autoptr(GBytes) bytes = yk_lesson_to_bytes(lesson);
  double saving = since(start);

  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  start = g_get_monotonic_time();
  g_autoptr(YkLesson) opened = yk_lesson_from_text(text, NULL);
  double opening = since(start);
  g_assert_cmpstr(yk_page_checksum(yk_lesson_page(opened, 0)), ==, yk_page_checksum(written));
  printf("%-28s %4u moves: save %5.1f ms, open %5.1f ms (target 50)\n", name,
         yk_page_move_count(page), saving, opening);
}

int main(void) {
  g_autoptr(YkCards) consecutive = yk_card_text_read("1-5000", NULL);
  g_autoptr(YkCards) large = yk_cards_new();
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  while (large->len < YK_MAX_CARDS) {
    guint64 card = (guint64)g_rand_double_range(random, 1, 1e12 / 7);
    yk_cards_add(large, card);
    yk_cards_add(large, 7 * card);
  }
  yk_cards_sort(large);
  measure("1-5000", consecutive);
  measure("5,000 cards up to 10^12", large);
  return 0;
}
