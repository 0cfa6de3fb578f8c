#include "base/text/card-text.h"
#include "model/tax/explain/classwork.h"
#include "model/tax/game.h"

#include <string.h>

static void replace(YkPage **page, YkPage *edited) {
  g_assert_nonnull(edited);
  yk_page_unref(*page);
  *page = edited;
}

static void test_tallies(void) {
  for (YkTally tally = YK_TALLY_GUESSES; tally <= YK_TALLY_VOTES; tally++) {
    g_autoptr(YkPage) page = yk_page_new_default(&yk_tax_activity);
    g_autoptr(YkCards) first = yk_tax_first_cards(page);
    replace(&page, yk_predicting_with(page, TRUE));
    replace(&page, yk_tally_with(page, tally, 8, 30, NULL));
    replace(&page, yk_tally_with(page, tally, 2, 35, NULL));
    replace(&page, yk_tally_with(page, tally, 8, 33, NULL));
    replace(&page, yk_tally_with(page, tally, 2, 0, NULL));
    replace(&page, yk_tally_with(page, tally, 5, 0, NULL));
    g_autofree guint64 *numbers = yk_tally_read(page, tally, first);
    const guint64 expected[] = {0, 0, 0, 33, 0};
    g_assert_cmpmem(numbers, sizeof expected, expected, sizeof expected);
    g_assert_null(yk_tally_with(page, tally, 1, 10, NULL));
    g_assert_null(yk_tally_with(page, tally, 2, yk_tally_limit(tally) + 1, NULL));

    replace(&page, yk_page_without_results(page));
    g_autofree guint64 *cleared = yk_tally_read(page, tally, first);
    g_assert_cmpuint(cleared[3], ==, 0);
    g_assert_true(yk_predicting(page));
  }
}

static void test_attempts(void) {
  g_autoptr(YkPage) page = yk_page_new_default(&yk_tax_activity);
  g_autoptr(YkCards) picks = yk_card_text_read_order("25 8", NULL);
  for (guint i = 0; i < YK_MAX_ATTEMPTS; i++)
    replace(&page, yk_attempts_with(page, G_MAXUINT, &(YkAttempt){" ", picks}, NULL));
  g_assert_null(yk_attempts_with(page, G_MAXUINT, &(YkAttempt){"one more", picks}, NULL));
  replace(&page, yk_attempts_without(page, 0));
  replace(&page, yk_attempts_with(page, G_MAXUINT, &(YkAttempt){"", picks, 33}, NULL));
  replace(&page, yk_attempts_with(page, 1, &(YkAttempt){"<b>1반 & 2반", NULL, 40}, NULL));
  g_autoptr(YkAttempts) kept = yk_attempts_read(page);
  g_assert_cmpstr(yk_attempts_at(kept, 0)->name, ==, "Group 2");
  g_assert_cmpuint(yk_attempts_at(kept, 0)->total, ==, 33);
  g_assert_cmpint(yk_cards_compare(yk_attempts_at(kept, 0)->picks, picks), ==, 0);
  g_assert_cmpstr(yk_attempts_at(kept, 1)->name, ==, "<b>1반 & 2반");
  g_assert_cmpuint(yk_attempts_at(kept, 1)->total, ==, 40);
  g_assert_null(yk_attempts_at(kept, 1)->picks);
  g_assert_cmpstr(yk_attempts_at(kept, YK_MAX_ATTEMPTS - 1)->name, ==, "Group 41");
}

static void test_an_attempt_is_played_on_its_own_board(void) {
  g_autoptr(YkPage) page = yk_page_new_default(&yk_tax_activity);
  g_autoptr(YkCards) picks = yk_card_text_read_order("11 9 8", NULL);
  g_assert_null(yk_attempts_with(page, 0, &(YkAttempt){"12", picks}, NULL));
  replace(&page, yk_attempts_with(page, 0, &(YkAttempt){"12", picks, .board = 7, "1-12"}, NULL));
  g_autoptr(YkAttempts) kept = yk_attempts_read(page);
  g_autoptr(YkPosition) end = yk_attempt_play(yk_attempts_at(kept, 0), yk_tax_board(page), NULL);
  g_assert_cmpuint(yk_attempts_at(kept, 0)->board, ==, 7);
  g_assert_cmpuint(end->collected, ==, 1 + 3 + 2 + 4);
}

static void test_refusals_name_the_fault(void) {
  static const struct {
    const char *picks;
    guint64 total;
    const char *message;
  } cases[] = {
      {"25 8 5", 0, "Pick 3 breaks the rules. Card 5 has already gone to the collector."},
      {"25 8", 35, "These picks make 33, not 35."},
      {NULL, 46, "All the cards together make only 45."},
  };
  g_autoptr(YkPage) page = yk_page_new_default(&yk_tax_activity);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(YkCards) picks =
        cases[i].picks ? yk_card_text_read_order(cases[i].picks, NULL) : NULL;
    g_autoptr(GError) error = NULL;
    g_assert_null(yk_attempts_with(page, 0, &(YkAttempt){"", picks, cases[i].total}, &error));
    g_assert_cmpstr(error->message, ==, cases[i].message);
  }
  g_autofree char *name = g_strnfill(YK_MAX_ATTEMPT_NAME + 1, 'a');
  g_assert_null(yk_attempts_with(page, 0, &(YkAttempt){name, NULL, 1}, NULL));
}

static void test_damaged_files_are_refused(void) {
  static const char *const members[] = {
      "\"predict\": 1",
      "\"guesses\": {}",
      "\"guesses\": [3]",
      "\"guesses\": [{\"card\": 3, \"total\": 5}]",
      "\"guesses\": [{\"card\": 2, \"total\": -5}]",
      "\"votes\": [{\"card\": 2, \"hands\": 1000}]",
      "\"attempts\": [{\"picks\": []}]",
      "\"attempts\": [{\"name\": \"a\"}]",
      "\"attempts\": [{\"name\": \"a\", \"total\": -1}]",
      "\"attempts\": [{\"name\": \"a\", \"picks\": [2], \"board\": 0}]",
      "\"attempts\": [{\"name\": \"a\", \"picks\": [2], \"cards\": \"x\"}]",
      "\"attempts\": [{\"name\": \"a\", \"picks\": [\"2\"]}]",
      "\"attempts\": [{\"name\": \"a\", \"picks\": [8, 4]}]",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(members); i++) {
    g_autofree char *text = g_strdup_printf("{\"cards\": \"1 2 4 8\", %s}", members[i]);
    g_autoptr(GError) error = NULL;
    g_assert_null(yk_page_new(&yk_tax_activity, "", json_from_string(text, NULL), NULL, &error));
    g_assert_nonnull(error);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/classwork/tallies", test_tallies);
  g_test_add_func("/classwork/own-board", test_an_attempt_is_played_on_its_own_board);
  g_test_add_func("/classwork/refusals", test_refusals_name_the_fault);
  g_test_add_func("/classwork/attempts", test_attempts);
  g_test_add_func("/classwork/damaged-files-are-refused", test_damaged_files_are_refused);
  return g_test_run();
}
