#include "draw/tax/orders/explorer/explorer.h"
#include "tax/solver/brute-force.h"
#include "tax/solver/reference.h"

#include <math.h>

static YkBudget budget;

static void take(YkExplorer **explorer, YkExplorerStep *step) {
  step->picture = (*explorer)->picture;
  YkExplorer *next = yk_explorer_after(*explorer, step, &budget);
  yk_explorer_step_free(step);
  yk_explorer_unref(*explorer);
  *explorer = next;
}

static void act(YkExplorer **explorer, YkExplorerStepKind kind, guint64 number) {
  take(explorer, yk_explorer_step_new(kind, number));
}

static void bring_count(YkExplorer **explorer) {
  YkExplorerStep *step = yk_explorer_step_new(YK_EXPLORER_COUNTED, 0);
  step->orders = yk_orders_count((*explorer)->solution, &budget);
  take(explorer, step);
}

static YkExplorer *explore(YkPosition *position) {
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  yk_position_free(position);
  return yk_explorer_new(solution, &budget);
}

static void search(YkExplorer **explorer, const guint64 *picks, guint count) {
  YkExplorerStep *step = yk_explorer_step_new(YK_EXPLORER_SEARCH, 0);
  step->cards = yk_cards_new_from(picks, count);
  take(explorer, step);
}

static void click_anything(YkExplorer **explorer, GRand *random) {
  const YkScene *scene = (*explorer)->scene;
  const YkItem *item =
      yk_scene_item(scene, (guint)g_rand_int_range(random, 0, (int)yk_scene_item_count(scene)));
  if (item->id)
    act(explorer, YK_EXPLORER_ACTIVATE, item->id);
}

static void do_anything(YkExplorer **explorer, GRand *random) {
  static const YkExplorerStepKind plain[] = {YK_EXPLORER_BACK, YK_EXPLORER_CLEAR};
  static const YkExplorerStepKind listed[] = {YK_EXPLORER_NEXT_PAGE, YK_EXPLORER_PREVIOUS_PAGE,
                                              YK_EXPLORER_RANDOM};
  int dice = g_rand_int_range(random, 0, 12);
  int sets = (int)mpz_get_ui(yk_solution_set_count((*explorer)->solution));
  if (dice < 2)
    act(explorer, YK_EXPLORER_SHOW, (guint)g_rand_int_range(random, 0, 4));
  else if (dice == 2)
    act(explorer, plain[g_rand_int_range(random, 0, 2)], 0);
  else if (dice == 3)
    act(explorer, YK_EXPLORER_SET, (guint)g_rand_int_range(random, 0, sets));
  else if (dice == 4 && (*explorer)->picture == YK_PICTURE_MAP)
    act(explorer, YK_EXPLORER_OPEN, 0);
  else if (dice < 7 && (*explorer)->picture == YK_PICTURE_LIST)
    act(explorer, listed[g_rand_int_range(random, 0, (*explorer)->orders ? 3 : 1)], 0);
  else
    click_anything(explorer, random);
}

/* Whatever is clicked, before or after the count arrives, what is replayed is an optimal game. */
static void test_any_clicks_replay_an_optimal_order(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  for (int round = 0; round < 16; round++) {
    g_autoptr(YkBoard) board = random_board(random, 30);
    g_autoptr(YkExplorer) explorer =
        explore(round ? yk_position_new(board) : position_of(cards_up_to(60)));
    const YkBoard *explored = yk_solution_position(explorer->solution)->board;
    for (int turn = 0; turn < 30; turn++) {
      if (turn == 15)
        bring_count(&explorer);
      do_anything(&explorer, random);
      act(&explorer, YK_EXPLORER_FINISH, 0);
      g_autoptr(YkPosition) played = yk_position_new_after(explored, explorer->game, NULL);
      g_assert_nonnull(played);
      g_assert_cmpuint(played->score, ==, yk_solution_best(explorer->solution));
      g_assert_true(yk_order_begins(explorer->game, explorer->path));
    }
  }
}

static void test_search_names_the_mistake(void) {
  g_autoptr(YkExplorer) explorer = explore(position_of(cards_up_to(12)));
  bring_count(&explorer);
  act(&explorer, YK_EXPLORER_SHOW, YK_PICTURE_LIST);
  search(&explorer, (guint64[]){11, 9, 12}, 3);
  g_assert_cmpstr(explorer->remark, ==,
                  "The order leaves the optimal ones at pick 3, card 12. Optimal there: 8, 10");
  g_assert_cmpuint(explorer->path->len, ==, 2);
  search(&explorer, (guint64[]){11, 7}, 2);
  g_assert_true(g_str_has_prefix(explorer->remark, "Pick 2 breaks the rules."));
  search(&explorer, (guint64[]){11}, 1);
  g_assert_cmpstr(explorer->remark, ==, "Optimal so far: these picks begin 8 orders.");
}

static void test_large_map_opens_from_its_edge(void) {
  g_autoptr(YkExplorer) explorer = explore(position_of(cards_up_to(100)));
  act(&explorer, YK_EXPLORER_SHOW, YK_PICTURE_MAP);
  g_assert_false(explorer->map->finished);
  while (!explorer->map->finished) {
    guint made = explorer->path->len;
    act(&explorer, YK_EXPLORER_ACTIVATE, explorer->map->positions->len);
    g_assert_cmpuint(explorer->path->len, >, made);
    g_assert_cmpint(yk_cards_compare(explorer->map->opening, explorer->path), ==, 0);
  }
  act(&explorer, YK_EXPLORER_ACTIVATE, explorer->map->positions->len);
  g_assert_cmpuint(yk_cards_sum(explorer->path), ==, 3164);
  act(&explorer, YK_EXPLORER_CLEAR, 0);
  g_assert_cmpuint(explorer->map->opening->len, ==, 0);
}

static void test_tree_stops_at_its_limit(void) {
  g_autoptr(YkExplorer) explorer = explore(position_of(cards_up_to(40)));
  act(&explorer, YK_EXPLORER_SHOW, YK_PICTURE_TREE);
  act(&explorer, YK_EXPLORER_OPEN, 0);
  g_assert_cmpuint(yk_scene_item_count(explorer->scene), >, 1000);
  g_assert_cmpuint(yk_scene_item_count(explorer->scene), <=, YK_MAX_TREE_NODES);
  g_assert_nonnull(strstr(explorer->remark, "10,000"));
  act(&explorer, YK_EXPLORER_ACTIVATE, 1);
  g_assert_cmpuint(yk_scene_item_count(explorer->scene), <, 100);
}

/* Far more nodes than the limit branch off one whole order of this board. */
static void test_tree_follows_a_long_path_only_so_far(void) {
  g_autoptr(YkExplorer) explorer = explore(position_of(cards_with_ties(300, 1)));
  act(&explorer, YK_EXPLORER_SHOW, YK_PICTURE_TREE);
  act(&explorer, YK_EXPLORER_SET, 1);
  guint shown = yk_scene_item_count(explorer->scene);
  g_assert_cmpuint(shown, <, YK_MAX_TREE_NODES + 2000);
  g_assert_nonnull(explorer->remark);
  act(&explorer, YK_EXPLORER_BACK, 0);
  g_assert_cmpuint(yk_scene_item_count(explorer->scene), ==, shown);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  budget = yk_budget(INFINITY);
  budget.threads = 1;
  g_test_add_func("/explorer/any-clicks-replay-an-optimal-order",
                  test_any_clicks_replay_an_optimal_order);
  g_test_add_func("/explorer/search-names-the-mistake", test_search_names_the_mistake);
  g_test_add_func("/explorer/large-map-opens-from-its-edge", test_large_map_opens_from_its_edge);
  g_test_add_func("/explorer/tree-stops-at-its-limit", test_tree_stops_at_its_limit);
  g_test_add_func("/explorer/tree-follows-a-long-path-only-so-far",
                  test_tree_follows_a_long_path_only_so_far);
  return g_test_run();
}
