#include "model/tax/marking/answers.h"

static void clear(gpointer data) {
  YkAnswer *answer = data;
  g_free(answer->name);
  g_clear_pointer(&answer->end, yk_position_free);
  g_free(answer->error);
  g_free(answer->line);
}

YkAnswers *yk_answers_new(void) {
  YkAnswers *answers = g_array_new(FALSE, FALSE, sizeof(YkAnswer));
  g_array_set_clear_func(answers, clear);
  return answers;
}

void yk_answers_add(YkAnswers *answers, const YkAnswer *answer) {
  const YkAnswer copy = {g_strdup(answer->name),
                         answer->board,
                         answer->end ? yk_position_copy(answer->end) : NULL,
                         g_strdup(answer->error),
                         g_strdup(answer->line),
                         answer->entry};
  g_array_append_val(answers, copy);
}
