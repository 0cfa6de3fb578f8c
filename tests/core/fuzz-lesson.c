/* A libFuzzer target for lesson files, and through them for every activity's set-up, moves and
 * figures. */
#include "figure/task-cache.h"
#include "model/lesson-file.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define SECONDS_A_FIGURE 0.05

/* Drawing is slow, so `choice` picks one of the page's figures, and how much of it is revealed. */
static void draw_a_figure(const YkPage *page, guint choice) {
  const YkFigure *const *figures = yk_activity_figures(yk_page_activity(page));
  guint count = 1;
  while (figures[count])
    count++;
  const YkFigure *figure = figures[choice % count];
  YkBudget budget = yk_budget(SECONDS_A_FIGURE);
  budget.threads = 1;
  g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
  YkFigureState state = yk_task_cache_state(cache, YK_REVEAL_ALL);
  if (figure->answer)
    g_free(figure->answer(&state));
  choice /= count;
  state.paper = choice % 2;
  if (choice / 2 % 2)
    state.revealed = choice / 4 % (yk_figure_reveal_count(figure, &state) + 1);
  g_autoptr(YkScene) scene = yk_figure_scene(figure, &state, (YkRect){0, 0, 1000, 500});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
  g_autoptr(GError) error = NULL;
  g_autoptr(YkLesson) lesson = yk_lesson_from_text(text, &error);
  if (!lesson) {
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return 0;
  }
  /* Whatever opens can be drawn for each class, lose one, be cleared, be saved and opened again. */
  for (guint i = 0; i < yk_lesson_class_count(lesson); i++) {
    g_autoptr(YkLesson) shown = yk_lesson_for_class(lesson, i);
    draw_a_figure(yk_lesson_page(shown, 0), g_str_hash(text) + i);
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
