#include "base/text/card-text.h"
#include "model/tax/explain/classwork.h"
#include "model/tax/game.h"

#include <string.h>

static void replace(YkPage **page, YkPage *edited) {
  g_assert_nonnull(edited);
  yk_page_unref(*page);
  *page = edited;
}

static void test_guesses(void) {
  g_autoptr(YkPage) page = yk_page_new_default(&yk_tax_activity);
  replace(&page, yk_predicting_with(page, TRUE));
  replace(&page, yk_guesses_with(page, 8, 30, NULL));
  replace(&page, yk_guesses_with(page, 2, 35, NULL));
  replace(&page, yk_guesses_with(page, 8, 33, NULL));
  replace(&page, yk_guesses_with(page, 2, 0, NULL));
  replace(&page, yk_guesses_with(page, 5, 0, NULL));
  g_autofree guint64 *guesses = yk_guesses_read(page);
  const guint64 expected[] = {0, 0, 0, 0, 33, 0};
  g_assert_cmpmem(guesses, sizeof expected, expected, sizeof expected);
  g_assert_null(yk_guesses_with(page, 1, 10, NULL));

  replace(&page, yk_page_without_results(page));
  g_assert_null(yk_json_get(yk_page_setup(page), "guesses"));
  g_assert_true(yk_predicting(page));
}

static void test_attempts(void) {
  g_autoptr(YkPage) page = yk_page_new_default(&yk_tax_activity);
  g_autoptr(YkCards) picks = yk_card_text_read_order("25 8", NULL);
  for (guint i = 0; i < YK_MAX_ATTEMPTS; i++)
    replace(&page, yk_attempts_with(page, i, " ", picks, NULL));
  g_assert_null(yk_attempts_with(page, YK_MAX_ATTEMPTS, "ninth", picks, NULL));
  replace(&page, yk_attempts_without(page, 0));
  replace(&page, yk_attempts_with(page, 7, "", picks, NULL));
  replace(&page, yk_attempts_with(page, 1, "<b>1반 & 2반", picks, NULL));
  g_assert_cmpstr(yk_attempt_name(page, 0), ==, "Group 2");
  g_assert_cmpstr(yk_attempt_name(page, 1), ==, "<b>1반 & 2반");
  g_assert_cmpstr(yk_attempt_name(page, 7), ==, "Group 9");
  g_autoptr(YkCards) kept = yk_attempt_picks(page, 7);
  g_assert_cmpint(yk_cards_compare(kept, picks), ==, 0);
}

static void test_damaged_files_are_refused(void) {
  static const char *const members[] = {
      "\"predict\": 1",
      "\"guesses\": {}",
      "\"guesses\": [3]",
      "\"guesses\": [{\"card\": 3, \"total\": 5}]",
      "\"guesses\": [{\"card\": 2, \"total\": -5}]",
      "\"attempts\": [{\"picks\": []}]",
      "\"attempts\": [{\"name\": \"a\", \"picks\": [\"2\"]}]",
      "\"attempts\": [{\"name\": \"a\", \"picks\": [8, 4]}]",
      "\"attempts\": [{\"name\": \"1234567890123456789012345678901\", \"picks\": []}]",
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
  g_test_add_func("/classwork/guesses", test_guesses);
  g_test_add_func("/classwork/attempts", test_attempts);
  g_test_add_func("/classwork/damaged-files-are-refused", test_damaged_files_are_refused);
  return g_test_run();
}
