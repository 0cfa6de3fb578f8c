/* The boards of a whole lesson are numbered like rooms: 307 is board 7 of page 3. A number up to
 * 100 is a board of whichever page is being marked, so no number has two meanings. */
#pragma once

#include "model/lesson.h"
#include "model/tax/sheets/board-set.h"

/* Both count from 1. Page 0 is the one being marked. */
static inline guint yk_lesson_board_number(guint page, guint board) {
  return page * YK_MAX_CLASS_SET + board;
}

static inline guint yk_page_of_board_number(guint number) {
  return (number - 1) / YK_MAX_CLASS_SET;
}

/* Whether it is a Tax Collector page with cards or a class set. */
gboolean yk_page_has_boards(const YkPage *page);
guint yk_lesson_pages_with_boards(const YkLesson *lesson);

/* Looks boards up by number. Fill in the first two fields, and declare it with g_auto(). */
typedef struct {
  const YkBoardSet *here; /* of the page being marked */
  const YkLesson *lesson; /* or NULL */
  YkBoardSet *sets[YK_MAX_PAGES];
  gboolean tried[YK_MAX_PAGES];
} YkLessonBoards;

void yk_lesson_boards_clear(YkLessonBoards *boards);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkLessonBoards, yk_lesson_boards_clear)

/* These are borrowed, and NULL if there is none. A class set that is not stored is found first. */
const YkBoardSet *yk_lesson_board_set(YkLessonBoards *boards, guint page);
const YkBoard *yk_lesson_board(YkLessonBoards *boards, guint64 number);
