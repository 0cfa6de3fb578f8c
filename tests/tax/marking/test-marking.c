/* Answer lines as people write them, and marks held against the brute force. */
#include "base/text/card-text.h"
#include "model/tax/marking/marking.h"
#include "tax/solver/brute-force.h"

#include <string.h>

static YkBoardSet *set_of(const YkBoard *board, guint count) {
  YkBoardSet *set = g_new(YkBoardSet, 1);
  *set = (YkBoardSet){g_ptr_array_new_with_free_func((GDestroyNotify)yk_board_unref), count > 1};
  while (set->boards->len < count)
    g_ptr_array_add(set->boards, yk_board_ref(board));
  return set;
}

static YkAnswers *read_on_twelve(const char *text, guint boards) {
  g_autoptr(YkCards) cards = yk_card_text_read("1-12", NULL);
  g_autoptr(YkBoard) board = yk_board_new(cards);
  g_autoptr(YkBoardSet) set = set_of(board, boards);
  return yk_answers_read(text, set, NULL, NULL);
}

static void test_ways_to_write_an_answer(void) {
  static const char *const cases[][2] = {
      {"12번 #7: 11 9 8 10 12", "12번"},
      {"\r\n,,\r\n  12번#7:11,9,8,10,12\r\n\t\t\r\n", "12번"},
      {"12번 ＃７：１１　９　８　１０　１２", "12번"},
      {"12번 # 07번 11-9-8-10-12", "12번"},
      {"#7 11→9→8→10→12", ""},
      {"A #7: 11+9+8+10+12=50", "A"},
      {"A #7: 11 9 8 10 12 (50)", "A"},
      {"No. #1 fan #7: 11 9 8 10 12", "No. #1 fan"},
      {"A\t#7\t11\t9\t8\t10\t12\t\t", "A"},
      {"Answer,Name\n#7: 11 9 8 10 12,12번", "12번"},
      {"Name,Board,Pick 1,Pick 2\nA,#7,11,9,8,10,12", "A"},
      {"Time,Answer,Your name\n9:41,#7: 11 9 8 10 12,A", "9:41 A"},
      {"```\nA,#7,11.0,9.0,8.0,10.0,12.0,good\n-,-\n```", "A"},
      {"A;#7;11;9;8;10;12", "A"},
      {"\"Kim, \"\"A\"\" B\",\"#7: 11, 9, 8, 10, 12\",3", "Kim, \"A\" B"},
      {"Class 3\n\nTime\tName\tAnswer #\n9:41:07\tA\t#7: 11 9 8 10 12\tGood, 5", "9:41:07 A"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(YkAnswers) answers = read_on_twelve(cases[i][0], 7);
    g_assert_cmpuint(answers->len, ==, 1);
    const YkAnswer *answer = yk_answers_at(answers, 0);
    g_assert_cmpstr(answer->error, ==, NULL);
    g_assert_cmpstr(answer->name, ==, cases[i][1]);
    g_assert_cmpuint(answer->board, ==, 7);
    g_autofree char *picks = yk_cards_join(answer->end->picks, " ");
    g_assert_cmpstr(picks, ==, "11 9 8 10 12");
  }
  g_autoptr(YkAnswers) unnumbered = read_on_twelve("A: 11 9", 1);
  g_assert_cmpuint(yk_answers_at(unnumbered, 0)->end->score, ==, 20);
}

static void test_columns_after_an_unfinished_game(void) {
  static const char *const lines[] = {"A\t#7: 2 10\tIt was hard",
                                      "A\t#7: 2 10\t12",
                                      "A\t#7\t2\t10\t\t\t어려워요 3번",
                                      "A,#7: 2 10,3번째가 어려워요",
                                      "A,#7: 2 10,12",
                                      "A;#7: 2, 10;12",
                                      "A,\"#7: 2, 10\",12",
                                      "\"A\",\"#7\",\"2\",\"10\",\"So, so\"",
                                      "A #7: 2, 10, 포기",
                                      "A #7: 2 10 = 12",
                                      "A #7: 2+10 (12)\tgood",
                                      "A,#7: 2 10,\"Hard.\r\n\r\nSo \"\"hard\"\"\r\n12\",1",
                                      "A\t#7: 2 10\tLike #3",
                                      "#7: 2 10\tA"};
  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
    g_autoptr(YkAnswers) answers = read_on_twelve(lines[i], 7);
    const YkAnswer *answer = yk_answers_at(answers, 0);
    if (answers->len != 1 || answer->error || answer->end->picks->len != 2 ||
        answer->end->score != 12 || !g_str_equal(answer->name, "A"))
      g_test_fail_printf("[%s] was misread", lines[i]);
  }
  g_autoptr(YkAnswers) typed = read_on_twelve("Kim, A #7: 11 9, 8\n\"B #1: 11\nB #2: 9\"", 7);
  g_assert_cmpuint(yk_answers_at(typed, 0)->end->score, ==, 28);
  g_assert_cmpuint(typed->len, ==, 3);
}

static void test_a_bad_line_spoils_no_other(void) {
  static const char *const cases[][2] = {
      {"A 11 9 8", "number is missing"},
      {"A: 11 9 8", "number is missing"},
      {"Kim, A 11 9 8", "number is missing"},
      {"A #8: 11", "no board 8"},
      {"A #0: 11", "no board 0"},
      {"A #4294967297: 11", "no board"},
      {"A #7:", "No picks"},
      {"A #7: 11 7", "Pick 2"},
      {"A #7: 11 9 20", "Pick 3"},
      {"A #7: 11 1O", "1O"},
      {"A,#7,11,l0,12", "l0"},
      {"A\t#7\t11\t1O\tgood", "1O"},
      {"A\t#7: 11 7\tgood", "Pick 2"},
      {"A #7: 11 9, then 8", "then"},
      {"A #7: 11 9 = 8", "add up to 20, not 8"},
      {"A #7: 11 B #6: 12", "two answers"},
      {"A #7: 11 9 8 10 12 49", "Pick 6"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdup_printf("%s\nB #1: 11\n%s\n", cases[i][0], cases[i][0]);
    g_autoptr(YkAnswers) answers = read_on_twelve(text, 7);
    g_assert_cmpuint(answers->len, ==, 3);
    g_assert_nonnull(strstr(yk_answers_at(answers, 0)->error, cases[i][1]));
    g_assert_cmpuint(yk_answers_at(answers, 1)->end->score, ==, 11);
    g_assert_cmpstr(yk_answers_at(answers, 2)->line, ==, cases[i][0]);
  }
}

static guint first_mistake_by_brute_force(const YkPosition *end, guint64 best) {
  g_autoptr(YkPosition) position = yk_position_new(end->board);
  for (guint i = 0; i < end->picks->len; i++) {
    yk_position_pick(position, yk_cards_at(end->picks, i), NULL);
    if (brute_force_best(position) < best)
      return i + 1;
  }
  return 0;
}

static void test_marks_match_brute_force(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(23);
  const YkBudget budget = yk_budget(600);
  for (int round = 0; round < 100; round++) {
    g_autoptr(YkBoard) board = random_board(random, 12);
    g_autoptr(YkPosition) start = yk_position_new(board);
    const guint64 best = brute_force_best(start);
    g_autoptr(YkAnswers) answers = yk_answers_new();
    while (answers->len < 5) {
      g_autoptr(YkPosition) end = random_position(random, board, 8);
      yk_answers_add(answers, &(YkAnswer){.board = 1, .end = end});
    }
    g_autoptr(YkMarking) marking = yk_marking_new(answers, &budget);
    guint faulty = 0;
    for (const YkMarkedRow *row = marking->rows; row < marking->rows + answers->len; row++) {
      g_assert_cmpuint(row->best, ==, best);
      g_assert_cmpuint(row->pick, ==, first_mistake_by_brute_force(row->answer->end, best));
      g_assert_cmpint(row->mistake == YK_MISTAKE_NONE, ==, row->answer->end->score == best);
      faulty += row->answer->end->score < best;
    }
    g_assert_cmpuint(marking->perfect, ==, answers->len - faulty);
    for (guint i = 0; i < marking->common->len; i++)
      faulty -= g_array_index(marking->common, YkCommonMistake, i).count;
    g_assert_cmpuint(faulty, ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/answers/ways-to-write", test_ways_to_write_an_answer);
  g_test_add_func("/answers/other-columns", test_columns_after_an_unfinished_game);
  g_test_add_func("/answers/bad-lines", test_a_bad_line_spoils_no_other);
  g_test_add_func("/marking/matches-brute-force", test_marks_match_brute_force);
  return g_test_run();
}
