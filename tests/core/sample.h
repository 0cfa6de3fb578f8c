/* Lessons for the tests of history and files. */
#pragma once

#include "base/text/card-text.h"
#include "model/lesson.h"
#include "model/tax/game.h"

static inline YkPage *sample_page(const char *name, const char *board, const char *picks) {
  g_autoptr(YkCards) cards = yk_card_text_read(board, NULL);
  g_autoptr(YkCards) order = yk_card_text_read_order(picks, NULL);
  g_autoptr(YkPage) page = yk_tax_page_new(name, cards, YK_RULE_SHARED_ONE, NULL);
  return yk_tax_with_picks(page, order, NULL);
}

static inline YkLesson *sample_lesson(const char *name, const char *board, const char *picks) {
  g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)yk_page_unref);
  g_ptr_array_add(pages, sample_page(name, board, picks));
  return yk_lesson_new(pages);
}

static inline const char *title_of(const YkLesson *lesson) {
  return yk_page_title(yk_lesson_current_page(lesson));
}

static inline YkLesson *renamed(const YkLesson *lesson, const char *name) {
  g_autoptr(YkPage) page = yk_page_renamed(yk_lesson_current_page(lesson), name);
  return yk_lesson_with_page(lesson, page);
}
