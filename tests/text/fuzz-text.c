/* A libFuzzer target for the text readers; docs/testing.md says how to run it. */
#include "base/error.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"
#include "model/primes/factor-forest.h"
#include "model/tax/marking/answers.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_refusal(const GError *error) {
  g_assert_nonnull(error);
  g_assert_true(g_utf8_validate(error->message, -1, NULL));
}

static void check_board(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(YkCards) cards = yk_card_text_read(text, &error);
  if (!cards) {
    check_refusal(error);
    for (char **reading = yk_error_readings(error); reading && *reading; reading++) {
      g_autoptr(YkCards) chosen = yk_card_text_read(*reading, NULL);
      g_assert_nonnull(chosen);
    }
    return;
  }
  g_assert_true(cards->len >= 1 && cards->len <= YK_MAX_CARDS);
  g_assert_true(yk_cards_at(cards, 0) >= 1 && yk_cards_at(cards, cards->len - 1) <= YK_MAX_CARD);
  g_autofree char *written = yk_card_text_write(cards);
  g_autoptr(YkCards) again = yk_card_text_read(written, NULL);
  g_assert_cmpint(yk_cards_compare(cards, again), ==, 0);
}

static void check_order(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(YkCards) picks = yk_card_text_read_order(text, &error);
  if (!picks) {
    check_refusal(error);
    return;
  }
  g_autofree char *written = yk_cards_join(picks, " → ");
  g_autoptr(YkCards) again = yk_card_text_read_order(written, NULL);
  g_assert_cmpint(yk_cards_compare(picks, again), ==, 0);
}

/* The two readers of one number agree wherever both apply. */
static void check_number(const char *text) {
  g_autoptr(GError) error = NULL;
  guint64 number = 0;
  mpz_t big;
  mpz_init(big);
  const gboolean is_big = yk_number_read_big(text, 40, big, NULL);
  if (yk_number_read(text, 0, G_MAXUINT64, &number, &error)) {
    g_assert_true(is_big && mpz_cmp_ui(big, number) == 0);
  } else {
    check_refusal(error);
  }
  mpz_clear(big);
}

static void check_answers(const char *text) {
  g_autoptr(YkCards) cards = yk_card_text_read("1-12", NULL);
  g_autoptr(GPtrArray) boards = g_ptr_array_new_with_free_func((GDestroyNotify)yk_board_unref);
  while (boards->len < 1 + strlen(text) % 2)
    g_ptr_array_add(boards, yk_board_new(cards));
  g_autoptr(YkLesson) lesson = strlen(text) % 3 ? NULL : yk_lesson_new_default();
  g_autoptr(YkAnswers) answers = yk_answers_read(text, &(YkBoardSet){boards}, lesson, NULL);
  for (guint i = 0; answers && i < answers->len; i++) {
    const YkAnswer *answer = yk_answers_at(answers, i);
    g_assert_true(g_utf8_validate(answer->name, -1, NULL));
    g_assert_true(answer->end ? !answer->error : g_utf8_validate(answer->error, -1, NULL));
    g_assert_true(answer->board <= boards->len || (lesson && answer->board == 101));
  }
}

static void check_split(const char *text) {
  g_autoptr(YkCards) none = yk_cards_new();
  g_auto(YkFactorForest) forest = {1, {yk_factor_tree_new(360, none)}};
  g_autoptr(GError) error = NULL;
  const gboolean is_split = yk_factor_forest_split_as_typed(&forest, text, &error);
  g_assert_cmpuint(yk_factor_forest_split_count(&forest), ==, is_split ? 1 : 0);
  if (!is_split)
    check_refusal(error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup((const char *)data, size);
  check_board(text);
  check_order(text);
  check_number(text);
  check_answers(text);
  check_split(text);
  return 0;
}
