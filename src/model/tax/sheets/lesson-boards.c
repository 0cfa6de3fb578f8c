#include "model/tax/sheets/lesson-boards.h"

#include "model/tax/game.h"

gboolean yk_page_has_boards(const YkPage *page) {
  if (yk_page_activity(page) != &yk_tax_activity)
    return FALSE;
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  return plan->class_set || yk_board_size(yk_tax_board(page)) > 0;
}

guint yk_lesson_pages_with_boards(const YkLesson *lesson) {
  guint count = 0;
  for (guint i = 0; i < yk_lesson_size(lesson); i++)
    count += yk_page_has_boards(yk_lesson_page(lesson, i));
  return count;
}

void yk_lesson_boards_clear(YkLessonBoards *boards) {
  for (guint i = 0; i < YK_MAX_PAGES; i++)
    g_clear_pointer(&boards->sets[i], yk_board_set_free);
}

const YkBoardSet *yk_lesson_board_set(YkLessonBoards *boards, guint page) {
  if (page == 0)
    return boards->here;
  if (!boards->lesson || page > yk_lesson_size(boards->lesson))
    return NULL;
  const guint index = page - 1;
  const YkBudget budget = yk_budget(YK_FINDER_SECONDS);
  if (!boards->tried[index] && yk_page_has_boards(yk_lesson_page(boards->lesson, index)))
    boards->sets[index] = yk_board_set_new(yk_lesson_page(boards->lesson, index), &budget, NULL);
  boards->tried[index] = TRUE;
  return boards->sets[index];
}

const YkBoard *yk_lesson_board(YkLessonBoards *boards, guint64 number) {
  if (number == 0 || number > G_MAXUINT)
    return NULL;
  const YkBoardSet *set = yk_lesson_board_set(boards, yk_page_of_board_number((guint)number));
  const guint index = (number - 1) % YK_MAX_CLASS_SET;
  return set && index < set->boards->len ? yk_board_set_at(set, index) : NULL;
}
