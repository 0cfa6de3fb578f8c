/* Steps, classes, and results that belong to their board. */
#include "core/sample.h"
#include "model/lesson-file.h"
#include "model/results.h"
#include "model/tax/explain/classwork.h"

enum { BOARDS = 4 };

static void replace(YkLesson **lesson, YkLesson *edited) {
  g_assert_nonnull(edited);
  yk_lesson_unref(*lesson);
  *lesson = edited;
}

static const YkPage *page_of(const YkLesson *lesson) {
  return yk_lesson_current_page(lesson);
}

static void put(YkLesson **lesson, YkPage *page) {
  g_assert_nonnull(page);
  replace(lesson, yk_lesson_with_page(*lesson, page));
  yk_page_unref(page);
}

static void choose_board(YkLesson **lesson, guint largest) {
  g_autoptr(YkCards) cards = yk_cards_new();
  while (cards->len < largest)
    yk_cards_add(cards, cards->len + 1);
  put(lesson, yk_tax_with_cards(page_of(*lesson), cards));
}

/* For card 2, which is a first card of every board here. */
static void guess(YkLesson **lesson, guint64 total) {
  put(lesson, yk_tally_with(page_of(*lesson), YK_TALLY_GUESSES, 2, total, NULL));
}

static guint64 guess_of(const YkLesson *lesson) {
  g_autoptr(YkCards) first = yk_tax_first_cards(page_of(lesson));
  g_autofree guint64 *guesses = yk_tally_read(page_of(lesson), YK_TALLY_GUESSES, first);
  return guesses[0];
}

static void reopen(YkLesson **lesson) {
  g_autoptr(GBytes) bytes = yk_lesson_to_bytes(*lesson);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autofree char *before = yk_lesson_checksum(*lesson);
  replace(lesson, yk_lesson_from_text(text, NULL));
  g_autofree char *after = yk_lesson_checksum(*lesson);
  g_assert_cmpstr(after, ==, before);
}

static void assert_past_limit(const YkLesson *lesson, const char *limit) {
  g_autoptr(GError) error = NULL;
  g_assert_false(yk_lesson_check_limits(lesson, &error));
  g_assert_nonnull(strstr(error->message, limit));
}

/* Against a plain table of every class's guess on every board. */
static void test_random_use_loses_no_guess(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(YkLesson) lesson = sample_lesson("", "1-10", "");
  guint64 table[YK_MAX_CLASSES + 1][BOARDS] = {{0}};
  guint classes = 1, class = 0, board = 0;
  for (int turn = 0; turn < 3000; turn++) {
    const guint roll = (guint)g_rand_int_range(random, 0, 12), any = g_rand_int(random) % classes;
    if (roll < 3) {
      board = g_rand_int(random) % BOARDS;
      choose_board(&lesson, 10 + board);
    } else if (roll < 6) {
      guess(&lesson, table[class][board] = 2 + g_rand_int(random) % 40);
    } else if (roll < 8) {
      replace(&lesson, yk_lesson_for_class(lesson, class = any));
    } else if (roll == 8 && classes < YK_MAX_CLASSES) {
      replace(&lesson, yk_lesson_for_next_class(lesson));
      class = classes++;
    } else if (roll == 9) {
      replace(&lesson, yk_lesson_without_class(lesson, any));
      memmove(table[any], table[any + 1], (YK_MAX_CLASSES - any) * sizeof table[0]);
      classes = MAX(classes - 1, 1);
      class -= class > 0 && class >= any;
    } else if (roll == 10) {
      reopen(&lesson);
    } else if (yk_page_move_count(page_of(lesson)) == 0) {
      put(&lesson, yk_tax_after_pick(page_of(lesson), 7, NULL));
    }
    g_assert_cmpuint(yk_lesson_class_count(lesson), ==, classes);
    g_assert_cmpuint(yk_lesson_current_class(lesson), ==, class);
    g_assert_cmpuint(guess_of(lesson), ==, table[class][board]);
    g_assert_true(yk_lesson_check_limits(lesson, NULL));
  }
}

static void test_of_bare_games_the_latest_comes_back(void) {
  g_autoptr(YkLesson) lesson = sample_lesson("", "6 5 4 3 2 1", "5 4");
  choose_board(&lesson, 7);
  g_assert_cmpuint(yk_page_move_count(page_of(lesson)), ==, 0);
  choose_board(&lesson, 8);
  choose_board(&lesson, 6);
  g_assert_cmpuint(yk_page_move_count(page_of(lesson)), ==, 2);
  for (guint largest = 7; largest < 2 * YK_MAX_KEPT_RESULTS; largest++) {
    choose_board(&lesson, largest);
    put(&lesson, yk_tax_after_pick(page_of(lesson), 2, NULL));
  }
  g_assert_true(yk_lesson_check_limits(lesson, NULL));
}

static void test_limits_refuse_and_drop_nothing(void) {
  g_autoptr(YkLesson) lesson = sample_lesson("", "1-5", "");
  for (guint i = 0; i <= YK_MAX_KEPT_RESULTS; i++) {
    g_assert_true(yk_lesson_check_limits(lesson, NULL));
    guess(&lesson, 9);
    choose_board(&lesson, 6 + i);
  }
  assert_past_limit(lesson, "240");
  choose_board(&lesson, 5);
  g_assert_cmpuint(guess_of(lesson), ==, 9);

  replace(&lesson, yk_lesson_without_results(lesson));
  for (guint i = 0; i < YK_MAX_CLASSES; i++) {
    g_assert_true(yk_lesson_check_limits(lesson, NULL));
    replace(&lesson, yk_lesson_for_next_class(lesson));
  }
  assert_past_limit(lesson, "12 classes");
}

static YkLesson *open_sample(const char *name) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", name, NULL);
  return yk_lesson_open(path, NULL, NULL);
}

static void test_format_1_is_the_first_class_in_every_activity(void) {
  g_autoptr(YkLesson) old = open_sample("version-1.yaksu");
  g_autoptr(YkLesson) bare = yk_lesson_without_results(old);
  g_autoptr(YkLesson) lesson = yk_lesson_for_next_class(old);
  g_assert_false(yk_lesson_class_has_results(bare, 0));
  g_assert_true(yk_lesson_class_has_results(lesson, 0));
  g_assert_false(yk_lesson_class_has_results(lesson, 1));
  reopen(&lesson);
  replace(&lesson, yk_lesson_for_class(lesson, 0));
  for (guint i = 0; i < yk_lesson_size(old); i++) {
    const YkPage *before = yk_lesson_page(old, i), *after = yk_lesson_page(lesson, i);
    g_assert_true(json_node_equal(yk_page_setup(after), yk_page_setup(before)));
    g_assert_cmpuint(yk_page_move_count(after), ==, yk_page_move_count(before));
  }
}

static void test_a_class_finds_its_game_unless_the_game_is_another(void) {
  g_autoptr(YkLesson) old = open_sample("version-1.yaksu");
  g_autoptr(YkLesson) lesson = yk_lesson_for_next_class(old);
  replace(&lesson, yk_lesson_turned_to(lesson, 4));
  put(&lesson, yk_page_with_value(page_of(lesson), "seed", yk_json_int(99), NULL));
  put(&lesson, yk_page_with_value(page_of(lesson), "tested", yk_json_string("8"), NULL));
  g_autoptr(YkLesson) first = yk_lesson_for_class(lesson, 0);
  g_assert_cmpuint(yk_page_move_count(page_of(first)), ==, 4);

  put(&lesson, yk_page_with_value(page_of(lesson), "pile", yk_json_int(30), NULL));
  replace(&lesson, yk_lesson_for_class(lesson, 0));
  g_assert_cmpuint(yk_page_move_count(page_of(lesson)), ==, 0);
  JsonNode *setup = yk_json_with(yk_page_setup(page_of(lesson)), "pile", yk_json_int(17));
  put(&lesson, yk_page_with_setup(page_of(lesson), setup, NULL));
  g_assert_cmpuint(yk_page_move_count(page_of(lesson)), ==, 4);
}

static void test_format_2_opens_whole(void) {
  g_autoptr(YkLesson) lesson = open_sample("version-2.yaksu");
  g_assert_cmpstr(yk_lesson_class_name(lesson, yk_lesson_current_class(lesson)), ==, "2학년 3반");
  g_assert_cmpuint(yk_page_step_count(page_of(lesson)), ==, 2);
  g_assert_cmpstr(yk_page_step(page_of(lesson), 0)->note, ==, "모둠마다 한 판씩.\n33점이 흔해요.");
  g_assert_cmpuint(yk_page_step(page_of(lesson), 0)->minutes, ==, 5);
  g_autoptr(YkLesson) first = yk_lesson_for_class(lesson, 0);
  g_assert_cmpuint(yk_tax_position(page_of(first))->score, ==, 33);
  g_assert_nonnull(yk_json_get(yk_page_setup(page_of(first)), "guesses"));
  g_autoptr(YkLesson) third = yk_lesson_for_class(lesson, 2);
  g_assert_cmpuint(yk_tax_position(yk_lesson_page(third, 1))->score, ==, 2);
  choose_board(&lesson, 6);
  g_assert_nonnull(yk_json_get(yk_page_setup(page_of(lesson)), "attempts"));

  replace(&lesson, yk_lesson_without_results(lesson));
  g_autoptr(GBytes) bytes = yk_lesson_to_bytes(lesson);
  g_autofree char *copy = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_false(g_regex_match_simple("[12]모둠|3반|kept|guesses", copy, 0, 0));
  g_assert_nonnull(strstr(copy, "몇 점까지"));
}

static void test_classes_keep_their_names(void) {
  g_autoptr(YkLesson) lesson = yk_lesson_new_default();
  replace(&lesson, yk_lesson_for_next_class(lesson));
  replace(&lesson, yk_lesson_without_class(lesson, 0));
  replace(&lesson, yk_lesson_for_next_class(lesson));
  g_assert_cmpstr(yk_lesson_class_name(lesson, 0), ==, "Class 2");
  g_assert_cmpstr(yk_lesson_class_name(lesson, 1), ==, "Class 3");
  replace(&lesson, yk_lesson_with_class_renamed(lesson, 0, " \"]1\n반 "));
  replace(&lesson, yk_lesson_with_class_renamed(lesson, 0, " "));
  reopen(&lesson);
  g_assert_cmpstr(yk_lesson_class_name(lesson, 0), ==, "\"]1 반");
}

static void assert_views(const YkLesson *lesson, const char *letters) {
  g_assert_cmpuint(yk_page_step_count(page_of(lesson)), ==, strlen(letters));
  for (guint i = 0; letters[i]; i++)
    g_assert_true(*yk_page_step(page_of(lesson), i)->view == letters[i]);
}

static void test_steps_are_edited_and_outlive_other_edits(void) {
  g_autoptr(YkLesson) lesson = sample_lesson("", "1-6", "5");
  put(&lesson, yk_page_with_step(page_of(lesson), 0, &(YkStep){"a"}, NULL));
  put(&lesson, yk_page_with_step(page_of(lesson), 1, &(YkStep){"x"}, NULL));
  put(&lesson, yk_page_with_step(page_of(lesson), 1, &(YkStep){"c"}, NULL));
  put(&lesson, yk_page_with_step_inserted(page_of(lesson), 1, &(YkStep){"b"}, NULL));
  put(&lesson, yk_page_with_step_moved(page_of(lesson), 0, 2));
  assert_views(lesson, "bca");
  put(&lesson, yk_page_without_step(page_of(lesson), 1));
  choose_board(&lesson, 9);
  guess(&lesson, 9);
  put(&lesson, yk_page_duplicate(page_of(lesson)));
  replace(&lesson, yk_lesson_for_next_class(lesson));
  replace(&lesson, yk_lesson_without_results(lesson));
  reopen(&lesson);
  assert_views(lesson, "ba");
}

static void test_steps_have_limits(void) {
  g_autoptr(YkLesson) lesson = yk_lesson_new_default();
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i <= YK_MAX_NOTE; i++)
    g_string_append(text, "수");
  const char *end = text->str + text->len;
  const YkStep fullest = {"v", g_utf8_offset_to_pointer(end, -YK_MAX_PROMPT),
                          g_utf8_offset_to_pointer(end, -YK_MAX_NOTE), YK_MAX_MINUTES};
  const YkStep past[] = {{"v", g_utf8_prev_char(fullest.prompt)},
                         {"v", NULL, text->str},
                         {"v", .minutes = YK_MAX_MINUTES + 1},
                         {""}};
  for (gsize i = 0; i < G_N_ELEMENTS(past); i++)
    g_assert_null(yk_page_with_step(page_of(lesson), 0, &past[i], NULL));
  for (guint i = 0; i < YK_MAX_STEPS; i++)
    put(&lesson, yk_page_with_step(page_of(lesson), i, &fullest, NULL));
  put(&lesson, yk_page_with_step(page_of(lesson), 0, &fullest, NULL));
  g_assert_null(yk_page_with_step(page_of(lesson), YK_MAX_STEPS, &fullest, NULL));
  g_assert_null(yk_page_with_step_inserted(page_of(lesson), 0, &fullest, NULL));
  reopen(&lesson);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/classes/random-use", test_random_use_loses_no_guess);
  g_test_add_func("/classes/bare-games", test_of_bare_games_the_latest_comes_back);
  g_test_add_func("/classes/limits", test_limits_refuse_and_drop_nothing);
  g_test_add_func("/classes/format-1", test_format_1_is_the_first_class_in_every_activity);
  g_test_add_func("/classes/other-games", test_a_class_finds_its_game_unless_the_game_is_another);
  g_test_add_func("/classes/format-2", test_format_2_opens_whole);
  g_test_add_func("/classes/names", test_classes_keep_their_names);
  g_test_add_func("/steps/edits", test_steps_are_edited_and_outlive_other_edits);
  g_test_add_func("/steps/limits", test_steps_have_limits);
  return g_test_run();
}
