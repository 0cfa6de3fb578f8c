/* A page of the balance, and its pictures. */
#include "draw/balance/plan-scene.h"
#include "draw/balance/play-scene.h"

static void advance(YkPage **page, YkPage *next) {
  g_assert_nonnull(next);
  yk_page_unref(*page);
  *page = next;
}

static YkPage *new_page(YkBalanceSetup setup) {
  g_autoptr(YkPage) opening = yk_page_new_default(&yk_balance_activity);
  return yk_balance_with_setup(opening, setup, NULL);
}

static void load(YkPage **page, const char *left, const char *right) {
  g_auto(YkPans) pans = {yk_balance_read_pan(left, NULL), yk_balance_read_pan(right, NULL)};
  advance(page, yk_balance_after_loading(*page, &pans, NULL));
}

static gboolean shows(const YkPage *page, YkBalanceLook look, const char *words) {
  g_autoptr(YkScene) scene =
      yk_balance_play_scene(yk_balance_puzzle(page), look, (YkRect){0, 0, 790, 420});
  for (guint i = 0; i < yk_scene_item_count(scene); i++)
    if (yk_scene_item(scene, i)->label && strstr(yk_scene_item(scene, i)->label, words))
      return TRUE;
  return FALSE;
}

static void test_worst_case(void) {
  const YkBalanceLook look = {YK_PLACE_LEFT, .worst_case = TRUE};
  g_autoptr(YkPage) page = yk_page_new_default(&yk_balance_activity);
  load(&page, "1-4", "5-8");
  g_assert_true(shows(page, look, "Left sinks: 4 cases, 3 in all"));
  g_assert_true(shows(page, look, "Stays level: 1 case, 1 in all"));
  g_assert_true(shows(page, look, "At worst 3"));
  g_assert_false(shows(page, (YkBalanceLook){YK_PLACE_LEFT}, "At worst"));
  load(&page, "1-3", "4-6");
  g_assert_true(shows(page, look, "At worst 2"));
  advance(&page, yk_balance_after_weighing(page, NULL));
  g_assert_true(shows(page, look, "At worst 2"));
  g_assert_true(shows(page, look, "Still possible: 3 cases"));
  g_assert_false(shows(page, (YkBalanceLook){YK_PLACE_LEFT, .plain = TRUE}, "May be"));
}

static void test_a_new_goal_keeps_the_game(void) {
  g_autoptr(YkPage) page = new_page((YkBalanceSetup){9, 2});
  const char *const pans[][2] = {{"1", ""}, {"1", "2"}, {"1 3", "2"}, {"1 3", "2 4"}};
  for (guint round = 0; round < 3; round++) {
    for (gsize i = 0; i < G_N_ELEMENTS(pans); i++)
      load(&page, pans[i][0], pans[i][1]);
    if (round < 2)
      advance(&page, yk_balance_after_weighing(page, NULL));
  }
  g_autoptr(YkPage) edited = yk_balance_with_setup(page, (YkBalanceSetup){9, 3}, NULL);
  const YkBalancePuzzle *was = yk_balance_puzzle(page), *is = yk_balance_puzzle(edited);
  g_assert_cmpuint(is->setup.goal, ==, 3);
  g_assert_cmpuint(is->seed, ==, was->seed);
  g_assert_cmpuint(is->weighings->len, ==, 2);
  g_assert_cmpuint(yk_notebook_cases(&is->notebook), ==, yk_notebook_cases(&was->notebook));
  g_assert_cmpint(yk_cards_compare(is->pans.right, was->pans.right), ==, 0);
  g_assert_cmpuint(yk_page_move_count(edited), ==, 6);
}

static void test_luck_cannot_beat_the_adversary(void) {
  for (guint game = 0; game < 40; game++) {
    g_autoptr(YkPage) page = new_page((YkBalanceSetup){9, 2, .adversary = TRUE});
    load(&page, "1-4", "5-8");
    advance(&page, yk_balance_after_weighing(page, NULL));
    const YkNotebook notebook = yk_balance_puzzle(page)->notebook;
    g_assert_cmpuint(yk_notebook_cases(&notebook), ==, 4);
    advance(&page, yk_balance_after_naming(page, yk_notebook_case(&notebook, game % 4), NULL));
    g_assert_false(yk_odd_ball_equal(yk_balance_puzzle(page)->named, yk_balance_puzzle(page)->odd));
    g_assert_true(yk_notebook_allows(&notebook, yk_balance_puzzle(page)->odd));
  }
}

static void test_best_play_wins_and_each_game_is_new(void) {
  guint32 balls_met = 0;
  for (guint game = 0; game < 400; game++) {
    g_autoptr(YkPage) page = new_page((YkBalanceSetup){12, 3, TRUE, game % 8 == 0});
    while (yk_notebook_cases(&yk_balance_puzzle(page)->notebook) > 1) {
      g_auto(YkPans) pans = yk_best_weighing(&yk_balance_puzzle(page)->notebook);
      advance(&page, yk_balance_after_loading(page, &pans, NULL));
      advance(&page, yk_balance_after_weighing(page, NULL));
    }
    const YkOddBall odd = yk_notebook_case(&yk_balance_puzzle(page)->notebook, 0);
    advance(&page, yk_balance_after_naming(page, odd, NULL));
    /* A replay, as when a file is opened, must tell the same story. */
    advance(&page, yk_page_rewound(page, G_MAXUINT));
    g_assert_true(yk_odd_ball_equal(yk_balance_puzzle(page)->odd, odd));
    g_assert_cmpuint(yk_balance_puzzle(page)->weighings->len, ==, 3);
    balls_met |= 1U << (2 * (odd.ball - 1) + odd.heavy);
  }
  g_assert_cmphex(balls_met, ==, 0xFFFFFF);
}

static void test_damaged_pages(void) {
  const char *const setup = "{\"balls\": 9, \"goal\": 2, \"unknown\": false, \"adversary\": false}";
  const char *const cases[][2] = {
      {"[{\"seed\": 0, \"left\": \"1\", \"right\": \"10\"}]", "no ball 10"},
      {"[{\"seed\": 0, \"left\": \"1\", \"right\": \"1\"}]", "both pans"},
      {"[{\"seed\": 0, \"left\": \"1-2\", \"right\": \"3\"}, {\"weigh\": \"left_down\"}]",
       "uneven"},
      {"[{\"seed\": 0, \"weigh\": \"level\"}]", "empty"},
      {"[{\"seed\": 0, \"left\": \"1\", \"right\": \"2\"}, {\"weigh\": \"level\"}]", "weigh"},
      {"[{\"seed\": 0, \"ball\": 10, \"heavy\": true}]", "ball"},
      {"[{\"seed\": 0, \"ball\": 1, \"heavy\": false}]", "heavy"},
      {"[{\"seed\": 0, \"ball\": 1, \"heavy\": true}, {\"ball\": 2, \"heavy\": true}]",
       "has been named"},
      {"[7]", "seed"}};
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(yk_page_new(&yk_balance_activity, "", json_from_string(setup, NULL),
                              json_from_string(cases[i][0], NULL), &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
  }
}

static void test_the_whole_tree_is_drawn(void) {
  const YkNotebook notebook = yk_notebook_new(YK_MAX_BALLS, TRUE);
  g_autoptr(YkWeighingPlan) plan = yk_weighing_plan_new(&notebook);
  g_autoptr(YkScene) scene = yk_balance_plan_scene(plan, (YkFolds){plan->weighings}, NULL);
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  guint leaves = 0;
  for (guint i = 0; i < yk_scene_item_count(scene); i++) {
    g_assert_true(g_hash_table_add(ids, GUINT_TO_POINTER(yk_scene_item(scene, i)->id)));
    leaves += yk_scene_item(scene, i)->role == YK_ROLE_LABEL;
  }
  g_assert_cmpuint(leaves, ==, 2 * YK_MAX_BALLS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_random_set_seed(12);
  g_test_add_func("/balance-page/worst-case", test_worst_case);
  g_test_add_func("/balance-page/luck-cannot-beat-the-adversary",
                  test_luck_cannot_beat_the_adversary);
  g_test_add_func("/balance-page/best-play-wins-and-each-game-is-new",
                  test_best_play_wins_and_each_game_is_new);
  g_test_add_func("/balance-page/a-new-goal-keeps-the-game", test_a_new_goal_keeps_the_game);
  g_test_add_func("/balance-page/damaged-pages", test_damaged_pages);
  g_test_add_func("/balance-page/the-whole-tree-is-drawn", test_the_whole_tree_is_drawn);
  return g_test_run();
}
