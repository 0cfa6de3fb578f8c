/* A libFuzzer target for the text readers; docs/board-text.md says how to run it. */
#include "base/error.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"

#include <stdint.h>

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup((const char *)data, size);
  check_board(text);
  check_order(text);
  check_number(text);
  return 0;
}
