/* A page of the ropes, and its pictures. */
#include "draw/ropes/scenes.h"

#include <math.h>

#define ROOM ((YkRect){0, 0, 790, 420})

static YkPage *page_from(const char *setup, const char *moves, GError **error) {
  return yk_page_new(&yk_ropes_activity, "", json_from_string(setup, NULL),
                     json_from_string(moves, NULL), error);
}

static const char opening[] = "{\"ropes\": \"60, 60\", \"target\": \"15\"}";

static void test_saved_moves(void) {
  g_autoptr(YkPage) page = page_from(
      opening,
      "[{\"light\": 1, \"end\": \"left\"}, {\"light\": 1, \"end\": \"right\"}, {\"light\": 2, \"end\": \"right\"},"
      " \"burn\", {\"light\": 2, \"end\": \"left\"}, \"start\", \"burn\", \"stop\"]",
      NULL);
  g_assert_true(yk_ropes_is_solved(yk_ropes_puzzle(page)));
  g_autoptr(YkPage) running = yk_page_rewound(page, 7);
  g_assert_false(yk_ropes_is_solved(yk_ropes_puzzle(running)));
  g_autoptr(YkPage) other_target = yk_ropes_with_target(page, "45", NULL);
  g_assert_cmpuint(yk_page_move_count(other_target), ==, 8);
  g_assert_false(yk_ropes_is_solved(yk_ropes_puzzle(other_target)));
  g_autoptr(YkPage) same_ropes = yk_ropes_with_ropes(page, "60 60.0", NULL);
  g_assert_cmpuint(yk_page_move_count(same_ropes), ==, 8);
  g_autoptr(YkPage) other_ropes = yk_ropes_with_ropes(page, "30, 30", NULL);
  g_assert_cmpuint(yk_page_move_count(other_ropes), ==, 0);
}

static void test_damaged_pages(void) {
  const char *const cases[][2] = {{"{\"ropes\": 60, \"target\": \"15\"}", "[]"},
                                  {"{\"ropes\": \"60\"}", "[]"},
                                  {"{\"ropes\": \"60\", \"target\": \"0\"}", "[]"},
                                  {opening, "[\"burn\"]"},
                                  {opening, "[\"douse\"]"},
                                  {opening, "[null]"},
                                  {opening, "[{\"light\": 3, \"end\": \"left\"}]"},
                                  {opening, "[{\"light\": 0, \"end\": \"left\"}]"},
                                  {opening, "[{\"light\": 1, \"end\": \"middle\"}]"}};
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(page_from(cases[i][0], cases[i][1], &error));
    g_assert_nonnull(error);
  }
}

static void test_half_the_time_is_not_half_the_length(void) {
  for (guint rope = 0; rope < YK_MAX_ROPES; rope++) {
    g_assert_cmpfloat(fabs(yk_rope_flame_place(rope, 0.5) - 0.5), >, 0.12);
    for (int percent = 0; percent < 100; percent++)
      g_assert_cmpfloat(yk_rope_flame_place(rope, percent / 100.0), <,
                        yk_rope_flame_place(rope, (percent + 1) / 100.0));
  }
}

/* Turning screenful after screenful must show each time once, in order. */
static void test_screenfuls_cover_the_list(void) {
  const YkBudget budget = yk_budget(INFINITY);
  g_autoptr(YkRopeSet) set = yk_rope_set_read("60, 45, 20/3, 7", NULL);
  g_autoptr(YkRopeTimes) times = yk_rope_times_find(set, &budget, NULL);
  for (gboolean only = FALSE; only <= TRUE; only++) {
    guint seen = 0;
    for (YkScreenful screenful = {times, only}; screenful.index != G_MAXUINT;) {
      g_autoptr(YkScene) scene = yk_ropes_times_scene("", &screenful, ROOM);
      g_assert_cmpint(yk_screenful_turn(&screenful, -1) == G_MAXUINT, ==, seen == 0);
      screenful.index = yk_screenful_turn(&screenful, +1);
      for (guint i = 0; i < yk_scene_item_count(scene); i++) {
        if (yk_scene_item(scene, i)->role != YK_ROLE_BUTTON)
          continue;
        g_assert_cmpuint(yk_scene_item(scene, i)->id - 1, ==,
                         only ? times->from_start[seen] : seen);
        seen++;
      }
    }
    g_assert_cmpuint(seen, ==, only ? times->from_start_count : times->count);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rope-page/saved-moves", test_saved_moves);
  g_test_add_func("/rope-page/damaged-pages", test_damaged_pages);
  g_test_add_func("/rope-page/half-the-time-is-not-half-the-length",
                  test_half_the_time_is_not_half_the_length);
  g_test_add_func("/rope-page/screenfuls-cover-the-list", test_screenfuls_cover_the_list);
  return g_test_run();
}
