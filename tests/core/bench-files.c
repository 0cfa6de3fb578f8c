/* Editing, saving and opening the largest games and the fullest lesson, without the disk. */
#include "core/sample.h"
#include "model/lesson-file.h"
#include "model/tax/explain/classwork.h"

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

/* All that the workspace does with an edit before the window shows it. Takes `lesson`. */
static void accept_edit(YkLesson *lesson) {
  g_assert_true(yk_lesson_check_limits(lesson, NULL));
  g_free(yk_lesson_checksum(lesson));
  yk_lesson_unref(lesson);
}

static double time_last_move(const YkLesson *lesson) {
  const YkPage *page = yk_lesson_current_page(lesson);
  const guint last = yk_page_move_count(page) - 1;
  g_autoptr(YkPage) before = yk_page_rewound(page, last);
  double least = G_MAXDOUBLE;
  for (int i = 0; i < 20; i++) {
    const gint64 start = g_get_monotonic_time();
    g_autoptr(YkPage) after =
        yk_page_with_move(before, json_node_ref(yk_page_move(page, last)), NULL);
    accept_edit(yk_lesson_with_page(lesson, after));
    least = MIN(least, since(start));
  }
  return least;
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
  printf("%-28s %4u moves: move %5.2f ms, save %5.1f ms, open %5.1f ms (target 50)\n", name,
         yk_page_move_count(page), time_last_move(lesson), saving, opening);
}

/* A game, and attempts, of ten picks each. */
static YkPage *with_results(const YkPage *page, guint attempts) {
  g_autoptr(YkCards) picks = yk_card_text_read_order("29 25 15 21 27 22 26 28 18 20", NULL);
  YkPage *made = yk_tax_with_picks(page, picks, NULL);
  for (guint i = 0; i < attempts; i++) {
    g_autoptr(YkPage) before = made;
    made = yk_attempts_with(before, i, &(YkAttempt){"A group", picks}, NULL);
  }
  return made;
}

/* Every step at its longest and every class's attempts, on as many pages as a lesson then holds. */
static void measure_fullest(void) {
  g_autofree char *note = g_strnfill(YK_MAX_NOTE, 'n'), *prompt = g_strnfill(YK_MAX_PROMPT, 'p');
  g_autoptr(YkLesson) lesson = sample_lesson("", "1-30", "");
  for (guint i = 0; i < YK_MAX_STEPS + YK_MAX_CLASSES; i++) {
    g_autoptr(YkLesson) before = lesson;
    g_autoptr(YkLesson) base =
        i > YK_MAX_STEPS ? yk_lesson_for_next_class(before) : yk_lesson_ref(before);
    const YkPage *page = yk_lesson_current_page(base);
    g_autoptr(YkPage) fuller =
        i < YK_MAX_STEPS ? yk_page_with_step(page, i, &(YkStep){"play", prompt, note, 5}, NULL)
                         : with_results(page, YK_MAX_ATTEMPTS);
    lesson = yk_lesson_with_page(base, fuller);
  }
  for (;;) {
    g_autoptr(YkPage) twin = yk_page_duplicate(yk_lesson_current_page(lesson));
    g_autoptr(YkLesson) longer = yk_lesson_with_page_after(lesson, twin);
    if (!yk_lesson_check_limits(longer, NULL))
      break;
    yk_lesson_unref(lesson);
    lesson = g_steal_pointer(&longer);
  }
  const gint64 start = g_get_monotonic_time();
  accept_edit(yk_lesson_for_class(lesson, 0));
  const double switching = since(start);
  printf("%u full pages, 12 classes: move %5.2f ms, another class %5.1f ms (target 100)\n",
         yk_lesson_size(lesson), time_last_move(lesson), switching);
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
  measure_fullest();
  return 0;
}
