#include "model/history.h"

typedef struct {
  YkLesson *before, *after;
} Step;

struct YkHistory {
  YkLesson *present;
  GArray *steps;
  guint done; /* the steps from here on have been undone */
};

static void step_clear(gpointer data) {
  Step *step = data;
  yk_lesson_unref(step->before);
  yk_lesson_unref(step->after);
}

static void replace(YkLesson **slot, const YkLesson *lesson) {
  YkLesson *before = *slot;
  *slot = yk_lesson_ref(lesson);
  yk_lesson_unref(before);
}

YkHistory *yk_history_new(const YkLesson *lesson) {
  YkHistory *history = g_new0(YkHistory, 1);
  history->present = yk_lesson_ref(lesson);
  history->steps = g_array_new(FALSE, FALSE, sizeof(Step));
  g_array_set_clear_func(history->steps, step_clear);
  return history;
}

void yk_history_free(YkHistory *history) {
  yk_lesson_unref(history->present);
  g_array_unref(history->steps);
  g_free(history);
}

const YkLesson *yk_history_present(const YkHistory *history) {
  return history->present;
}

void yk_history_push(YkHistory *history, const YkLesson *lesson, gboolean join) {
  g_autoptr(YkLesson) after = yk_lesson_ref(lesson);
  g_array_set_size(history->steps, history->done);
  if (join && history->done > 0) {
    replace(&g_array_index(history->steps, Step, history->done - 1).after, after);
  } else {
    Step step = {yk_lesson_ref(history->present), yk_lesson_ref(after)};
    g_array_append_val(history->steps, step);
    if (history->steps->len > YK_MAX_UNDO)
      g_array_remove_index(history->steps, 0);
  }
  history->done = history->steps->len;
  replace(&history->present, after);
}

void yk_history_turn_to(YkHistory *history, guint index) {
  g_autoptr(YkLesson) turned = yk_lesson_turned_to(history->present, index);
  replace(&history->present, turned);
}

const YkLesson *yk_history_peek(const YkHistory *history, int direction) {
  if (direction < 0)
    return history->done ? g_array_index(history->steps, Step, history->done - 1).before : NULL;
  if (history->done == history->steps->len)
    return NULL;
  return g_array_index(history->steps, Step, history->done).after;
}

gboolean yk_history_step(YkHistory *history, int direction) {
  const YkLesson *lesson = yk_history_peek(history, direction);
  if (!lesson)
    return FALSE;
  replace(&history->present, lesson);
  history->done = direction < 0 ? history->done - 1 : history->done + 1;
  return TRUE;
}
