#include "core/sample.h"
#include "model/history.h"

static void push_name(YkHistory *history, const char *name, gboolean join) {
  g_autoptr(YkLesson) lesson = renamed(yk_history_present(history), name);
  yk_history_push(history, lesson, join);
}

static const char *name_now(const YkHistory *history) {
  return title_of(yk_history_present(history));
}

static void test_undo_redo_and_join(void) {
  g_autoptr(YkLesson) lesson = sample_lesson("a", "1-6", "");
  g_autoptr(YkHistory) history = yk_history_new(lesson);
  g_assert_false(yk_history_step(history, -1));
  push_name(history, "b", FALSE);
  push_name(history, "c", TRUE);
  g_assert_true(yk_history_step(history, -1));
  g_assert_cmpstr(name_now(history), ==, "a");
  g_assert_true(yk_history_step(history, +1));
  g_assert_cmpstr(name_now(history), ==, "c");
  g_assert_true(yk_history_step(history, -1));
  push_name(history, "d", FALSE);
  g_assert_false(yk_history_step(history, +1));
}

static void test_undo_turns_to_the_page_it_changes(void) {
  g_autoptr(YkLesson) one = sample_lesson("a", "1-6", "");
  g_autoptr(YkPage) page = sample_page("b", "1-8", "");
  g_autoptr(YkLesson) two = yk_lesson_with_page_after(one, page);
  g_autoptr(YkHistory) history = yk_history_new(two);
  push_name(history, "c", FALSE);
  yk_history_turn_to(history, 0);
  yk_history_step(history, -1);
  g_assert_cmpstr(name_now(history), ==, "b");
  yk_history_turn_to(history, 0);
  yk_history_step(history, +1);
  g_assert_cmpstr(name_now(history), ==, "c");
}

static void test_history_is_bounded(void) {
  g_autoptr(YkLesson) lesson = sample_lesson("a", "1-6", "");
  g_autoptr(YkHistory) history = yk_history_new(lesson);
  for (int i = 0; i < YK_MAX_UNDO + 5; i++)
    push_name(history, i % 2 ? "b" : "c", FALSE);
  int steps = 0;
  while (yk_history_step(history, -1))
    steps++;
  g_assert_cmpint(steps, ==, YK_MAX_UNDO);
}

static void test_pages_move_and_go(void) {
  g_autoptr(YkLesson) one = sample_lesson("a", "1-6", "5");
  g_autoptr(YkPage) twin = yk_page_duplicate(yk_lesson_current_page(one));
  g_assert_cmpuint(yk_page_serial(twin), !=, yk_page_serial(yk_lesson_current_page(one)));
  g_autoptr(YkLesson) two = yk_lesson_with_page_after(one, twin);
  g_autoptr(YkLesson) moved = yk_lesson_with_page_moved(two, 0);
  g_assert_true(yk_lesson_page(moved, 0) == twin);
  g_assert_cmpuint(yk_lesson_current(moved), ==, 0);
  g_autoptr(YkLesson) removed = yk_lesson_without_page(moved);
  g_assert_true(yk_lesson_current_page(removed) == yk_lesson_current_page(one));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/undo-redo-and-join", test_undo_redo_and_join);
  g_test_add_func("/history/undo-turns-to-its-page", test_undo_turns_to_the_page_it_changes);
  g_test_add_func("/history/is-bounded", test_history_is_bounded);
  g_test_add_func("/lesson/pages-move-and-go", test_pages_move_and_go);
  return g_test_run();
}
