/* Every ready lesson is whole, and each number in its notes is one that the solvers give. */
#include "figure/task-cache.h"
#include "model/lesson-file.h"
#include "model/ready-lessons.h"
#include "support/scene-text.h"

#include <math.h>

static const YkRect room = {0, 0, 1100, 520};

/* Thousands commas are dropped. The caller frees them. */
static GStrv numbers_in(const char *text) {
  g_autoptr(GRegex) commas = g_regex_new("(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal(commas, text ? text : "", -1, 0, "", 0, NULL);
  return g_regex_split_simple("[^0-9]+", plain, 0, 0);
}

static void learn(GHashTable *known, const char *text) {
  g_auto(GStrv) numbers = numbers_in(text);
  for (char **number = numbers; *number; number++)
    g_hash_table_add(known, g_strdup(*number));
}

static void learn_scene(GHashTable *known, const YkScene *scene) {
  g_autoptr(GString) text = g_string_new(NULL);
  append_painted_text(text, scene);
  append_spoken_text(text, scene);
  learn(known, text->str);
}

/* Every number that the page's steps ask or show. */
static GHashTable *numbers_of(const YkPage *page) {
  GHashTable *known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const YkBudget budget = yk_budget(INFINITY);
  g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
  for (guint i = 0; i < yk_page_step_count(page); i++) {
    const YkFigure *figure = yk_figure_find(yk_page_activity(page), yk_page_step(page, i)->view);
    learn(known, yk_page_step(page, i)->prompt);
    YkFigureState state = yk_task_cache_state(cache, YK_REVEAL_ALL);
    if (!figure)
      continue;
    g_autofree char *answer = figure->answer ? figure->answer(&state) : NULL;
    learn(known, answer);
    const guint count = yk_figure_reveal_count(figure, &state);
    state.paper = FALSE;
    for (state.revealed = 0; state.revealed <= count; state.revealed++) {
      g_autoptr(YkScene) scene = yk_figure_scene(figure, &state, room);
      if (scene)
        learn_scene(known, scene);
    }
  }
  return known;
}

static void check_notes(const YkPage *page) {
  g_autoptr(GHashTable) known = numbers_of(page);
  for (guint i = 0; i < yk_page_step_count(page); i++) {
    g_auto(GStrv) numbers = numbers_in(yk_page_step(page, i)->note);
    for (char **number = numbers; *number; number++)
      if (**number && !g_hash_table_contains(known, *number))
        g_test_fail_printf("No step of “%s” shows the %s in the note of step %u.",
                           yk_page_title(page), *number, i + 1);
  }
}

static void test_lesson(gconstpointer id) {
  g_autoptr(GError) error = NULL;
  g_autoptr(YkLesson) lesson = yk_ready_lesson_new(id, &error);
  g_autofree char *title = yk_ready_lesson_title(id);
  g_assert_no_error(error);
  g_autoptr(GBytes) saved = yk_lesson_to_bytes(lesson);
  g_autofree char *text = g_strndup(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
  g_autoptr(YkLesson) reopened = yk_lesson_from_text(text, &error);
  g_assert_no_error(error);
  g_assert_cmpstr(yk_lesson_title(reopened), ==, title);
  guint minutes = 0;
  for (guint p = 0; p < yk_lesson_size(lesson); p++) {
    const YkPage *page = yk_lesson_page(lesson, p);
    g_assert_cmpuint(yk_page_step_count(page), >, 0);
    for (guint i = 0; i < yk_page_step_count(page); i++) {
      const YkStep *step = yk_page_step(page, i);
      g_assert_true(*step->prompt && *step->note && step->minutes > 0);
      minutes += step->minutes;
    }
    check_notes(page);
  }
  g_assert_cmpuint(minutes, ==, 45);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_auto(GStrv) ids = yk_ready_lesson_ids();
  for (char **id = ids; *id; id++) {
    g_autofree char *path = g_strconcat("/ready-lessons/", *id, NULL);
    g_test_add_data_func(path, *id, test_lesson);
  }
  return g_test_run();
}
