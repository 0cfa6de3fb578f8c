/* The strategy against a brute force of the rules, and the Fibonacci stories against counting. */
#include "model/nim/fibonacci.h"
#include "model/nim/reason.h"
#include "model/nim/stories.h"
#include "model/nim/strategy.h"

#include <stdlib.h>

enum { LARGEST = 200 };

/* Whether the player to move wins, by pile and limit, from the rules alone. */
static gboolean wins[LARGEST + 1][LARGEST + 1];

static gboolean take_wins(guint64 pile, guint64 take) {
  return !wins[pile - take][MIN(2 * take, pile - take)];
}

static void solve_by_brute_force(void) {
  for (guint pile = 1; pile <= LARGEST; pile++)
    for (guint limit = 1; limit <= pile; limit++)
      wins[pile][limit] = wins[pile][limit - 1] || take_wins(pile, limit);
}

static void check_position(YkNimPosition position) {
  g_autoptr(YkCards) expected = yk_cards_new();
  gboolean won = wins[position.pile][position.limit];
  for (guint64 take = 1; take <= position.limit; take++) {
    if (take_wins(position.pile, take))
      yk_cards_add(expected, take);
    YkNimPosition next = yk_nim_after(position, take);
    gboolean is_safe = next.limit < next.pile;
    g_assert_cmpint(is_safe, ==, take <= yk_nim_largest_safe_take(position));
  }
  g_autoptr(YkCards) takes = yk_nim_winning_takes(position);
  g_assert_cmpint(yk_cards_compare(takes, expected), ==, 0);
  g_assert_cmpint(yk_nim_wins(position), ==, won);

  /* A win handed on from every won position is a win against any line of play. */
  guint64 take = yk_nim_computer_take(position, YK_NIM_PERFECT, 0);
  g_assert_true(yk_nim_check_take(position, take, NULL));
  g_assert_cmpint(take_wins(position.pile, take), ==, won);
}

static void test_every_position(void) {
  for (guint64 pile = 1; pile <= LARGEST; pile++)
    for (guint64 limit = 1; limit <= pile; limit++)
      check_position((YkNimPosition){.pile = pile, .limit = limit});
}

static void test_verdicts(void) {
  for (guint64 pile = 2; pile <= 60; pile++)
    for (guint64 take = 1; take < pile; take++) {
      YkNimVerdict expected = take_wins(pile, take)  ? YK_NIM_KEPT_WIN
                              : wins[pile][pile - 1] ? YK_NIM_LOST_WIN
                                                     : YK_NIM_HAD_NO_WIN;
      g_assert_cmpint(yk_nim_judge(yk_nim_opening(pile), take), ==, expected);
    }
}

/* The least take that wins a starting pile, or 0. */
static guint64 least_winning_take(guint64 pile) {
  for (guint64 take = 1; take < pile; take++)
    if (take_wins(pile, take))
      return take;
  return 0;
}

static void check_reason(guint64 pile, const YkNimReason *reason, guint64 take) {
  const guint64 left = pile - take, answer = least_winning_take(left);
  g_assert_cmpint(yk_nim_reason_wins(reason), ==, take_wins(pile, take));
  g_assert_cmpint(reason->kind <= YK_NIM_TRAP, ==, left <= 2 * take);
  if (reason->kind == YK_NIM_TRAP || reason->kind == YK_NIM_LEAVES_LOST)
    g_assert_cmpuint(answer, ==, 0);
  if (reason->kind == YK_NIM_IS_ANSWERED)
    g_assert_true(answer > 0 && answer <= 2 * take);
  if (reason->kind == YK_NIM_OUT_OF_REACH)
    g_assert_cmpuint(answer, >, 2 * take);
  if (take == yk_cards_at(reason->takes, 0)) {
    g_assert_cmpuint(reason->left, ==, left);
    g_assert_cmpuint(reason->answer, ==, answer);
  }
}

static void test_reasons(void) {
  for (guint64 pile = 2; pile <= LARGEST; pile++) {
    g_autoptr(GArray) reasons = yk_nim_reasons(pile);
    guint met[LARGEST] = {0};
    for (guint i = 0; i < reasons->len; i++) {
      const YkNimReason *reason = &g_array_index(reasons, YkNimReason, i);
      for (guint k = 0; k < reason->takes->len; k++) {
        check_reason(pile, reason, yk_cards_at(reason->takes, k));
        met[yk_cards_at(reason->takes, k)] += reason->kind != YK_NIM_TRAP;
      }
      /* Its words say “or more”. */
      if (reason->kind == YK_NIM_REST_IS_TAKEN)
        g_assert_cmpuint(reason->takes->len, ==, pile - yk_cards_at(reason->takes, 0));
    }
    for (guint64 take = 1; take < pile; take++)
      g_assert_cmpuint(met[take], ==, 1);
  }
}

static void test_reasons_in_words(void) {
  g_autoptr(GArray) reasons = yk_nim_reasons(12);
  const char *const words[] = {"Taking 4 or more lets B take the rest.",
                               "A trap: taking 4 leaves the losing pile 8, but B may take up to 8.",
                               "Taking 2 leaves 10, which B wins by taking 2.",
                               "Taking 3 leaves 9, which B wins by taking 1.",
                               "Taking 1 leaves 11. B needs to take 3, but may take only 2."};
  g_assert_cmpuint(reasons->len, ==, G_N_ELEMENTS(words));
  for (guint i = 0; i < reasons->len; i++) {
    g_autofree char *text = yk_nim_reason_words(&g_array_index(reasons, YkNimReason, i));
    g_assert_cmpstr(text, ==, words[i]);
  }
}

static void test_reference(void) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", "nim-moves.tsv", NULL),
                                    &text, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), ==, 62);
  for (char **line = lines + 2; *line; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
    guint64 pile = strtoull(fields[0], NULL, 10);
    g_autoptr(YkCards) terms = yk_zeckendorf(pile);
    g_autoptr(YkCards) takes = yk_nim_winning_takes(yk_nim_opening(pile));
    g_autofree char *sum = yk_cards_join(terms, "+");
    g_autofree char *list = yk_cards_join(takes, ",");
    g_assert_cmpstr(sum, ==, fields[1]);
    g_assert_cmpstr(*list ? list : "-", ==, fields[2]);
  }
}

static void test_trap(void) {
  g_assert_cmpuint(yk_nim_trap(yk_nim_opening(12)), ==, 4);
  g_assert_cmpuint(yk_nim_trap(yk_nim_opening(17)), ==, 0);
  g_assert_cmpuint(yk_nim_trap(yk_nim_opening(13)), ==, 0);
  g_assert_cmpuint(yk_nim_trap((YkNimPosition){.pile = 12, .limit = 2}), ==, 0);
}

/* Plays the perfect computer against the beatable one, and returns whether it won. */
static gboolean perfect_wins(guint64 pile, guint perfect_turn, guint32 seed) {
  YkNimPosition position = yk_nim_opening(pile);
  while (position.pile > 0) {
    YkNimSkill skill = position.turn == perfect_turn ? YK_NIM_PERFECT : YK_NIM_BEATABLE;
    guint64 take = yk_nim_computer_take(position, skill, seed);
    g_assert_true(yk_nim_check_take(position, take, NULL));
    if (position.limit == position.pile)
      g_assert_cmpuint(take, ==, position.pile);
    position = yk_nim_after(position, take);
  }
  return position.turn != perfect_turn;
}

static void test_computers(void) {
  guint upsets = 0;
  for (guint pile = 2; pile <= 100; pile++) {
    guint favourite = wins[pile][pile - 1] ? 0 : 1;
    g_assert_true(perfect_wins(pile, favourite, pile));
    upsets += (guint)perfect_wins(pile, !favourite, pile);
  }
  g_assert_cmpuint(upsets, >, 50);
}

static void test_huge_piles(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(6);
  for (int round = 0; round < 200; round++) {
    guint64 pile = YK_NIM_MAX_PILE - (guint64)round * g_rand_int(dice) * 1000003;
    g_autoptr(YkCards) terms = yk_zeckendorf(pile);
    g_autoptr(YkCards) takes = yk_nim_winning_takes(yk_nim_opening(pile));
    g_assert_cmpuint(yk_cards_sum(terms), ==, pile);
    for (guint i = 1; i < terms->len; i++)
      g_assert_cmpuint(yk_cards_at(terms, i - 1), >, 2 * yk_cards_at(terms, i));
    g_assert_cmpuint(takes->len, >, 0);
    for (guint i = 0; i < takes->len; i++)
      g_assert_false(yk_nim_wins(yk_nim_after(yk_nim_opening(pile), yk_cards_at(takes, i))));
  }
}

static void check_square_test(const mpz_t number, gboolean is_fibonacci, guint index) {
  g_autofree char *digits = g_malloc(mpz_sizeinbase(number, 10) + 2);
  g_autoptr(YkFibonacciTest) test = yk_fibonacci_test_new(mpz_get_str(digits, 10, number), NULL);
  g_assert_cmpint(test->is_fibonacci, ==, is_fibonacci);
  g_assert_cmpuint(test->index, ==, index);
  g_assert_cmpint(mpz_cmp(test->below, number) == 0, ==, is_fibonacci);
  g_assert_cmpint(mpz_cmp(test->above, number), >, 0);
}

static void test_square_test(void) {
  mpz_t number;
  mpz_init(number);
  for (guint n = 0, index = 0; n < 3000; n++) {
    while (yk_fibonacci(index) != n && yk_fibonacci(index + 1) <= n)
      index++;
    mpz_set_ui(number, n);
    check_square_test(number, yk_fibonacci(index) == n, index);
  }
  for (guint index = 7; index < 47800; index += index / 3) {
    mpz_fib_ui(number, index);
    check_square_test(number, TRUE, index);
    mpz_sub_ui(number, number, 1);
    check_square_test(number, FALSE, index - 1);
  }
  mpz_clear(number);
}

static void test_stepping_stones(void) {
  g_assert_cmpuint(yk_crossing_count(5), ==, 5);
  for (guint stones = 2; stones <= YK_MAX_STEPPING_STONES; stones++) {
    g_autoptr(YkCards) expected = yk_cards_new();
    g_autoptr(YkCards) ways = yk_cards_new();
    for (guint32 trodden = 1U << (stones - 1) | 1; trodden < 1U << stones; trodden += 2)
      if ((trodden | trodden >> 1) == (1U << stones) - 1)
        yk_cards_add(expected, trodden);
    for (guint64 way = 0; way < yk_crossing_count(stones); way++) {
      guint32 trodden = yk_crossing(stones, way);
      g_assert_cmpint(trodden >> (stones - 2) & 1, ==, way < yk_crossing_count(stones - 1));
      yk_cards_add(ways, trodden);
    }
    g_assert_cmpuint(ways->len, ==, expected->len);
    yk_cards_sort(ways);
    g_assert_cmpint(yk_cards_compare(ways, expected), ==, 0);
  }
}

static void test_rabbits(void) {
  g_assert_cmpuint(yk_rabbits(1).young, ==, 1);
  g_assert_cmpuint(yk_rabbits(2).newborn, ==, 1);
  g_assert_cmpuint(yk_rabbits_total(yk_rabbits(12)), ==, 233);
  for (guint month = 0; month <= YK_MAX_MONTH; month++)
    g_assert_cmpuint(yk_rabbits_total(yk_rabbits(month)), ==, yk_fibonacci(month + 1));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  solve_by_brute_force();
  g_test_add_func("/nim/every-position", test_every_position);
  g_test_add_func("/nim/verdicts", test_verdicts);
  g_test_add_func("/nim/reference", test_reference);
  g_test_add_func("/nim/trap", test_trap);
  g_test_add_func("/nim/computers", test_computers);
  g_test_add_func("/nim/huge-piles", test_huge_piles);
  g_test_add_func("/fibonacci/square-test", test_square_test);
  g_test_add_func("/fibonacci/stepping-stones", test_stepping_stones);
  g_test_add_func("/fibonacci/rabbits", test_rabbits);
  g_test_add_func("/nim/reasons", test_reasons);
  g_test_add_func("/nim/reasons-in-words", test_reasons_in_words);
  return g_test_run();
}
