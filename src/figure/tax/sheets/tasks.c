#include "figure/tax/sheets/tasks.h"

#include "base/language.h"
#include "figure/tax/tasks.h"
#include "model/tax/marking/entries.h"

static gpointer find_boards(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  return yk_board_set_new(input->page, budget, error);
}

const YkTask yk_board_set_task = {
    .doing = N_("Finding the boards…"),
    .key = yk_board_set_key,
    .work = find_boards,
    .free = (GDestroyNotify)yk_board_set_free,
};

GVariant *yk_marking_argument(const YkAnswers *unmarked) {
  GVariantBuilder list;
  g_variant_builder_init(&list, G_VARIANT_TYPE("a(sus)"));
  for (guint i = 0; i < unmarked->len; i++) {
    const YkAnswer *answer = yk_answers_at(unmarked, i);
    g_variant_builder_add(&list, "(sus)", answer->name, answer->board, answer->error);
  }
  return g_variant_builder_end(&list);
}

static char *entries_key(const YkPage *page) {
  JsonNode *attempts = yk_json_get(yk_page_setup(page), "attempts");
  g_autofree char *board = yk_board_key(page);
  g_autofree char *entries = attempts ? json_to_string(attempts, FALSE) : NULL;
  return g_strconcat(board, entries, NULL);
}

static gpointer mark(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  g_autoptr(YkAnswers) answers = yk_answers_new();
  GVariantIter unmarked;
  g_variant_iter_init(&unmarked, input->argument);
  for (YkAnswer answer = {NULL};
       g_variant_iter_next(&unmarked, "(&su&s)", &answer.name, &answer.board, &answer.error);)
    yk_answers_add(answers, &answer);
  yk_entries_read(input->page, answers);
  return yk_marking_new(answers, budget);
}

static gboolean is_all_known(gconstpointer result) {
  const YkMarking *marking = result;
  for (guint i = 0; i < marking->answers->len; i++)
    if (marking->rows[i].mistake == YK_MISTAKE_UNKNOWN)
      return FALSE;
  return TRUE;
}

const YkTask yk_marking_task = {
    .doing = N_("Marking…"),
    .key = entries_key,
    .work = mark,
    .free = (GDestroyNotify)yk_marking_free,
    .seconds = YK_MARKING_SECONDS,
    .is_final = is_all_known,
};
