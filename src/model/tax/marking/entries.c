#include "model/tax/marking/entries.h"

#include "base/language.h"
#include "base/text/card-text.h"
#include "model/tax/explain/classwork.h"
#include "model/tax/game.h"

void yk_entries_read(const YkPage *page, YkAnswers *answers) {
  g_autoptr(YkAttempts) attempts = yk_attempts_read(page);
  for (guint i = 0; i < attempts->len; i++) {
    const YkAttempt *attempt = yk_attempts_at(attempts, i);
    if (!attempt->picks)
      continue;
    const YkAnswer answer = {g_strdup(attempt->name), attempt->board,
                             yk_attempt_play(attempt, yk_tax_board(page), NULL), .entry = i};
    g_array_append_val(answers, answer);
  }
}

/* A form's row ends with what the pupil typed, so that is the part to keep. */
static char *entry_name(const YkAnswer *answer, const YkBoardSet *set) {
  const glong excess = g_utf8_strlen(answer->name, -1) - YK_MAX_ATTEMPT_NAME;
  if (excess > 0)
    return g_strconcat("…", g_utf8_offset_to_pointer(answer->name, excess + 1), NULL);
  return !*answer->name && set->is_class_set ? g_strdup_printf(_("Board %u"), answer->board)
                                             : g_strdup(answer->name);
}

/* Each earlier entry is replaced once at most, since two pupils may share a name. */
static guint take_place(YkAttempts *earlier, const YkAttempt *attempt) {
  for (guint i = 0; i < earlier->len; i++) {
    YkAttempt *other = yk_attempts_at(earlier, i);
    if (g_strcmp0(other->name, attempt->name) == 0 && other->board == attempt->board &&
        g_strcmp0(other->cards, attempt->cards) == 0) {
      other->name = NULL;
      return i;
    }
  }
  return G_MAXUINT;
}

static YkPage *with_answer(const YkPage *page, const YkBoardSet *set, const YkAnswer *answer,
                           YkAttempts *earlier, GError **error) {
  g_autofree char *name = entry_name(answer, set);
  g_autofree char *cards =
      set->is_class_set ? yk_card_text_write(yk_board_cards(answer->end->board)) : NULL;
  const YkAttempt attempt = {name, answer->end->picks,
                             .board = set->is_class_set ? answer->board : 0, .cards = cards};
  return yk_attempts_with(page, take_place(earlier, &attempt), &attempt, error);
}

YkPage *yk_page_with_answers(const YkPage *page, const YkBoardSet *set, const YkAnswers *answers,
                             YkAnswers *left) {
  g_autoptr(YkAttempts) earlier = yk_attempts_read(page);
  YkPage *entered = yk_page_ref(page);
  for (guint i = 0; i < answers->len; i++) {
    YkAnswer answer = *yk_answers_at(answers, i);
    g_autoptr(GError) error = NULL;
    YkPage *next = answer.error ? NULL : with_answer(entered, set, &answer, earlier, &error);
    if (next) {
      yk_page_unref(entered);
      entered = next;
      continue;
    }
    answer.end = NULL;
    answer.error = error ? error->message : answer.error;
    yk_answers_add(left, &answer);
  }
  return entered;
}
