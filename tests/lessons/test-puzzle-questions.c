/* The figures of the smaller activities as questions. None tells its answer before the press that
 * reveals it, and none asks again what a step has asked. */
#include "draw/legibility.h"
#include "figure/task-cache.h"
#include "support/scene-text.h"

#include <math.h>

#define NIM "nim", "{'pile': 17}", "[2, 3]"
#define ROPES(target) "ropes", "{'ropes': '60, 60', 'target': '" target "'}", "[]"
#define PRIMES "primes", "{'number': '72', 'trial': '1', 'count': '1000'}", "[]"
#define BALANCE "balance", "{'balls': 9, 'goal': 2, 'unknown': false, 'adversary': false}", "[]"

static const YkRect room = {0, 0, 1000, 420};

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
    {PRIMES, "trial", 1, "[Nn]either"},
    {PRIMES, "divisors", 1, "^[23]$"},
    {PRIMES, "count", 1, "^[47]$"},
    {PRIMES, "count", 2, "^(11|25|97)$"},
    {PRIMES, "count", 3, "^(101|168)$"},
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

static YkPage *page_of(const char *activity, const char *setup, const char *moves) {
  if (!setup)
    return yk_page_new_default(yk_activity_find(activity));
  g_autofree char *json = g_strdelimit(g_strdup(setup), "'", '"');
  return yk_page_new(yk_activity_find(activity), "", json_from_string(json, NULL),
                     json_from_string(moves, NULL), NULL);
}

static void test_case(gconstpointer data) {
  const Case *one = data;
  const YkBudget budget = yk_budget(INFINITY);
  g_autoptr(YkPage) page = page_of(one->activity, one->setup, one->moves);
  const YkFigure *figure = yk_figure_find(yk_page_activity(page), one->figure);
  g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
  YkFigureState state = yk_task_cache_state(cache, 0);
  g_autoptr(YkScene) worksheet = yk_figure_scene(figure, &state, room);
  g_assert_false(tells(worksheet, one->answer));
  for (state.paper = FALSE; state.revealed <= one->revealed; state.revealed++) {
    g_autoptr(YkScene) scene = yk_figure_scene(figure, &state, room);
    g_assert_cmpint(tells(scene, one->answer), ==, state.revealed == one->revealed);
  }
}

/* The two panels of Independence are named by questions, and a blank is spoken as “what?”. */
static void test_a_step_asks_alone(void) {
  static const char *const pages[][3] = {
      {NIM},
      {ROPES("45")},
      {BALANCE},
      {PRIMES},
      {"primes", NULL},
      {"probability", NULL},
      {"balance", "{'balls': 10, 'goal': 0, 'unknown': false, 'adversary': false}", "[]"}};
  const YkBudget budget = yk_budget(INFINITY);
  for (guint i = 0; i < 2 * G_N_ELEMENTS(pages); i++) {
    g_autoptr(YkPage) page = page_of(pages[i / 2][0], pages[i / 2][1], pages[i / 2][2]);
    g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
    YkFigureState state = yk_task_cache_state(cache, 0);
    state.asked = TRUE;
    state.paper = i % 2;
    for (const YkFigure *const *figure = yk_activity_figures(yk_page_activity(page)); *figure;
         figure++)
      for (state.revealed = 0; state.revealed < 3; state.revealed++) {
        g_autoptr(YkScene) scene = yk_figure_scene(*figure, &state, room);
        if (tells(scene, "^(?!Independent|Exclusive).*\\w(?<!what)\\?|Find it"))
          g_test_fail_printf("%s %s asks again", pages[i / 2][0], (*figure)->id);
        /* It has no room for a line to write on, and uses the blank box alone. */
        if (g_str_equal(pages[i / 2][0], "probability"))
          g_assert_false(tells(scene, "__"));
      }
  }
}

/* The room is what the smallest window has left. */
static void test_a_revealed_strategy_can_be_read_whole(void) {
  const YkFigure *figure = yk_figure_find(yk_activity_find("nim"), "plan");
  for (guint pile = 2; pile <= 150; pile++) {
    g_autofree char *setup = g_strdup_printf("{'pile': %u}", pile);
    g_autoptr(YkPage) page = page_of("nim", setup, "[]");
    g_autoptr(YkScene) scene = yk_figure_scene(figure, &(YkFigureState){page, YK_REVEAL_ALL}, room);
    const double size = yk_whole_zoom(scene, (YkPoint){1000, 360}) *
                        yk_scene_type(scene, INFINITY).smallest.sentence;
    g_assert_cmpfloat(size, >=, 14);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strdup_printf("/%s/%s/%u", cases[i].activity, cases[i].figure, i);
    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/asked", test_a_step_asks_alone);
  g_test_add_func("/nim/plan/size", test_a_revealed_strategy_can_be_read_whole);
  return g_test_run();
}
