/* A libFuzzer target for lesson files, and through them for every activity's set-up and moves. */
#include "model/lesson-file.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
  g_autoptr(GError) error = NULL;
  g_autoptr(YkLesson) lesson = yk_lesson_from_text(text, &error);
  if (!lesson) {
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return 0;
  }
  /* Whatever opens can be shown to each class, lose one, be cleared, be saved and opened again. */
  for (guint i = 0; i < yk_lesson_class_count(lesson); i++) {
    g_autoptr(YkLesson) shown = yk_lesson_for_class(lesson, i);
    g_autoptr(YkLesson) fewer = yk_lesson_without_class(shown, 0);
    g_assert_true(yk_lesson_check_limits(fewer, NULL));
  }
  g_autoptr(YkLesson) cleared = yk_lesson_without_results(lesson);
  g_assert_false(yk_lesson_class_has_results(cleared, 0));
  g_autoptr(GBytes) bytes = yk_lesson_to_bytes(lesson);
  g_autofree char *saved = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autoptr(YkLesson) again = yk_lesson_from_text(saved, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(yk_lesson_size(again), ==, yk_lesson_size(lesson));
  return 0;
}
