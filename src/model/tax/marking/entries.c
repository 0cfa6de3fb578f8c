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

/* Those for that page, numbered as on it. Bad lines go with page 0. */
static YkAnswers *answers_for(const YkAnswers *answers, guint page) {
  YkAnswers *found = yk_answers_new();
  for (guint i = 0; i < answers->len; i++) {
    YkAnswer answer = *yk_answers_at(answers, i);
    if ((answer.error ? 0 : yk_page_of_board_number(answer.board)) != page)
      continue;
    answer.board -= yk_lesson_board_number(page, 0);
    yk_answers_add(found, &answer);
  }
  return found;
}

YkLesson *yk_lesson_with_answers(const YkLesson *lesson, const YkBoardSet *set,
                                 const YkAnswers *answers, YkAnswers *left, guint *elsewhere) {
  g_auto(YkLessonBoards) boards = {set, lesson};
  g_autoptr(YkLesson) edited = yk_lesson_ref(lesson);
  const guint current = yk_lesson_current(lesson);
  *elsewhere = 0;
  for (guint page = 0; page <= yk_lesson_size(lesson); page++) {
    g_autoptr(YkAnswers) its = answers_for(answers, page);
    const YkBoardSet *its_set = its->len ? yk_lesson_board_set(&boards, page) : NULL;
    if (!its_set)
      continue;
    const guint index = page ? page - 1 : current, left_before = left->len;
    g_autoptr(YkPage) entered =
        yk_page_with_answers(yk_lesson_page(edited, index), its_set, its, left);
    const guint count = its->len - (left->len - left_before);
    if (count == 0)
      continue;
    g_autoptr(YkPage) stored = yk_page_with_board_set(entered, its_set, NULL);
    g_autoptr(YkLesson) turned = yk_lesson_turned_to(edited, index);
    yk_lesson_unref(edited);
    edited = yk_lesson_with_page(turned, stored ? stored : entered);
    *elsewhere += index == current ? 0 : count;
  }
  return yk_lesson_turned_to(edited, current);
}
