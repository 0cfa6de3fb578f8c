/* No figure of Nim, the ropes or the balance tells its answer before the press that reveals it. */
#include "figure/task-cache.h"
#include "support/scene-text.h"

#include <math.h>

#define NIM "nim", "{'pile': 17}", "[2, 3]"
#define ROPES(target) "ropes", "{'ropes': '60, 60', 'target': '" target "'}", "[]"
#define BALANCE "balance", "{'balls': 9, 'goal': 2, 'unknown': false, 'adversary': false}", "[]"

typedef struct {
  const char *activity, *setup, *moves, *figure;
  guint revealed; /* the first at which `answer` shows */
  const char *answer;
} Case;

static const Case cases[] = {
    {NIM, "review", 1, "Gave the win away|13 \\+ 3|1, 4"},
    {NIM, "review", 3, "can force a win"},
    {NIM, "chart", 1, "Pile 2: |B wins$|Taking"},
    {NIM, "chart", 11, "Pile 12: |trap"},
    {NIM, "plan", 1, "A wins|A: |13"},
    {NIM, "stones", 4, "^5$|= 5"},
    {NIM, "rabbits", 12, "233"},
    {NIM, "square", 1, "2209|47"},
    {NIM, "square", 3, "F\\(8\\)"},
    {ROPES("45"), "plan", 1, "Light|burning"},
    {ROPES("45"), "plan", 2, "30"},
    {ROPES("45"), "plan", 3, "2 ropes|Stop the"},
    {ROPES("20"), "plan", 1, "cannot|15"},
    {ROPES("45"), "times", 5, "90"},
    {ROPES("45"), "times", 7, "6 different"},
    {BALANCE, "plan", 1, "1–3|against"},
    {BALANCE, "plan", 3, "Ball 9|^9$"},
};

static gboolean tells(const YkScene *scene, const char *answer) {
  g_autoptr(GString) text = g_string_new(NULL);
  append_painted_text(text, scene);
  append_spoken_text(text, scene);
  return g_regex_match_simple(answer, text->str, G_REGEX_MULTILINE, 0);
}

static void test_case(gconstpointer data) {
  const Case *one = data;
  const YkRect room = {0, 0, 1000, 420};
  const YkBudget budget = yk_budget(INFINITY);
  const YkActivity *activity = yk_activity_find(one->activity);
  const YkFigure *figure = yk_figure_find(activity, one->figure);
  g_autofree char *setup = g_strdelimit(g_strdup(one->setup), "'", '"');
  g_autoptr(YkPage) page = yk_page_new(activity, "", json_from_string(setup, NULL),
                                       json_from_string(one->moves, NULL), NULL);
  g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
  YkFigureState state = yk_task_cache_state(cache, 0);
  g_autoptr(YkScene) worksheet = yk_figure_scene(figure, &state, room);
  g_assert_false(tells(worksheet, one->answer));
  for (state.paper = FALSE; state.revealed <= one->revealed; state.revealed++) {
    g_autoptr(YkScene) scene = yk_figure_scene(figure, &state, room);
    g_assert_cmpint(tells(scene, one->answer), ==, state.revealed == one->revealed);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strdup_printf("/%s/%s/%u", cases[i].activity, cases[i].figure, i);
    g_test_add_data_func(path, &cases[i], test_case);
  }
  return g_test_run();
}
