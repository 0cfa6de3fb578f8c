/* The figures of a Primes page: at the edges of their limits, as questions, and under a clicker. */
#include "draw/legibility.h"
#include "draw/shape.h"
#include "figure/primes/figures.h"
#include "figure/task-cache.h"

#include <math.h>

static const YkRect room = {0, 0, 760, 420};

static YkPage *page_of(const char *setup) {
  g_autofree char *json = g_strdelimit(g_strdup(setup), "'", '"');
  return yk_page_new(&yk_primes_activity, "", json_from_string(json, NULL), NULL, NULL);
}

/* Every shape must have a real size, and lie within the room, or on paper within its strip. */
static void check_fits(const YkScene *scene, gboolean paper) {
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(scene, &count);
  const YkRect limits = yk_rect_inset(paper ? (YkRect){0, 0, 940, 600} : room, -4);
  for (guint i = 0; i < count; i++) {
    const YkRect box = shapes[i].box;
    if (box.width < 0 || box.height < 0 || !yk_rect_holds(limits, (YkPoint){box.x, box.y}) ||
        !yk_rect_holds(limits, (YkPoint){box.x + box.width, box.y + box.height}))
      g_test_fail_printf("%s: shape %u is at %g, %g, %g × %g", yk_scene_info(scene)->title, i,
                         box.x, box.y, box.width, box.height);
  }
}

/* A clicker reaches the end in few presses, and comes back through the same stops. */
static void check_clicker(const YkFigure *figure, YkFigureState state, guint count) {
  guint presses = 0;
  for (state.revealed = 0; state.revealed < count; presses++) {
    const guint before = state.revealed;
    state.revealed = figure->next_stop(&state, +1);
    g_assert_cmpuint(figure->next_stop(&state, -1), ==, before);
  }
  g_assert_cmpuint(presses, <=, 25);
}

static void check_figures(const YkPage *page) {
  const YkBudget budget = yk_budget(INFINITY);
  g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
  for (const YkFigure *const *figure = yk_activity_figures(&yk_primes_activity); *figure;
       figure++) {
    YkFigureState state = yk_task_cache_state(cache, 0);
    const guint count = yk_figure_reveal_count(*figure, &state);
    for (guint i = 0; i < 6; i++) {
      state.paper = i < 3;
      state.revealed = i % 3 == 0 ? 0 : count / (i % 3);
      g_autoptr(YkScene) scene = yk_figure_scene(*figure, &state, room);
      check_fits(scene, state.paper);
    }
    if ((*figure)->next_stop)
      check_clicker(*figure, state, count);
  }
}

static void test_awkward_numbers(void) {
  static const char *const numbers[] = {"0",
                                        "1",
                                        "2",
                                        "3",
                                        "4",
                                        "49",
                                        "97",
                                        "360",
                                        "2048",
                                        "5040",
                                        "614889782588491410",
                                        "18446744073709551557",
                                        "2^63",
                                        "18446744073709551615",
                                        "18446744030759878681",
                                        "897612484786617600"};
  for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
    g_autoptr(GString) setup = g_string_new(NULL);
    const guint limit = i < 8 ? 4 + i : 1000 - 110 * (i - 8);
    g_string_printf(setup,
                    "{'number': '%s', 'trial': '%s', 'chart': '%u', 'odd_only': %s, "
                    "'count': '%u', 'compare': ['12'",
                    numbers[i], numbers[i], limit, i % 2 ? "true" : "false", limit - 4);
    for (guint k = 0; k <= i % 4; k++)
      g_string_append_printf(setup, ", '%s'", numbers[MAX(i - k, 1)]);
    g_autoptr(YkPage) page = page_of(g_string_append(setup, "]}")->str);
    check_figures(page);
  }
}

/* All that a question shows or says, with the page's own numbers taken out. */
static char *question_of(const YkFigure *figure, const char *setup, const char *numbers) {
  g_autoptr(YkPage) page = page_of(setup);
  g_autoptr(YkScene) scene = yk_figure_scene(figure, &(YkFigureState){page}, room);
  g_autoptr(GString) text = g_string_new(NULL);
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(scene, &count);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(text, "%d %.0f %.0f\n", shapes[i].kind, shapes[i].box.y,
                           shapes[i].box.height);
  for (guint i = 0; i < yk_scene_item_count(scene); i++)
    g_string_append_printf(text, "%d %s\n", yk_scene_item(scene, i)->role,
                           yk_scene_item(scene, i)->label);
  g_autoptr(GRegex) own = g_regex_new(numbers, 0, 0, NULL);
  return g_regex_replace_literal(own, text->str, -1, 0, "N", 0, NULL);
}

static void test_a_question_looks_the_same_whatever_its_answer(void) {
  const YkFigure *const figures[] = {
      &yk_tree_figure,    &yk_two_trees_figure,     &yk_ladder_figure, &yk_divisors_figure,
      &yk_compare_figure, &yk_common_ladder_figure, &yk_trial_figure};
  const char *const numbers = "\\b(911|960|720|919)\\b";
  for (guint i = 0; i < G_N_ELEMENTS(figures); i++) {
    g_autofree char *prime = question_of(
        figures[i], "{'number': '911', 'trial': '911', 'compare': ['911', '919']}", numbers);
    g_autofree char *composite = question_of(
        figures[i],
        "{'number': '960', 'splits': ['10'], 'trial': '960', 'divisions': '1', 'compare': ['960', '720']}",
        numbers);
    g_assert_cmpstr(prime, ==, composite);
  }
}

static void check_back_row(const YkFigure *figure, YkFigureState state, const char *setup) {
  /* What a projector has left under a step's question and over the foot. */
  const YkRect screen = {0, 0, 1340, 550};
  state.paper = FALSE;
  g_autoptr(YkScene) scene = yk_figure_scene(figure, &state, screen);
  const double needed = yk_zoom_to_reach(yk_scene_type(scene, INFINITY).smallest, YK_BACK_ROW);
  const double zoom = yk_whole_zoom(scene, (YkPoint){screen.width, screen.height});
  if (zoom < needed)
    g_test_fail_printf("%s is %.0f%% of a readable size for %s", figure->id, 100 * zoom / needed,
                       setup);
}

static void test_textbook_numbers_read_whole_from_the_back_row(void) {
  static const guint numbers[] = {1,   2,   12,  60,  97,  128, 210,  360,
                                  512, 576, 720, 840, 900, 997, 1024, 1800};
  const YkBudget budget = yk_budget(INFINITY);
  for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
    static const char *const others[] = {"'90'", "'48', '126'", "'8', '30', '45'",
                                         "'6', '20', '36', '54'"};
    g_autofree char *setup =
        g_strdup_printf("{'number': '%u', 'trial': '%u', 'count': '%u', 'compare': ['%u', %s]}",
                        numbers[i], numbers[i], numbers[i] * numbers[i], numbers[i], others[i % 4]);
    g_autoptr(YkPage) page = page_of(setup);
    g_autoptr(YkTaskCache) cache = yk_task_cache_new(page, &budget);
    for (const YkFigure *const *figure = yk_activity_figures(&yk_primes_activity); *figure;
         figure++) {
      check_back_row(*figure, yk_task_cache_state(cache, 0), setup);
      check_back_row(*figure, yk_task_cache_state(cache, YK_REVEAL_ALL), setup);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/primes-figures/awkward-numbers", test_awkward_numbers);
  g_test_add_func("/primes-figures/questions", test_a_question_looks_the_same_whatever_its_answer);
  g_test_add_func("/primes-figures/back-row", test_textbook_numbers_read_whole_from_the_back_row);
  return g_test_run();
}
