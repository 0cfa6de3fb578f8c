#include "base/arithmetic/primes.h"
#include "figure/tax/orders/figures.h"
#include "model/tax/explain/chains.h"
#include "tax/solver/brute-force.h"
#include "tax/solver/reference.h"

#include <math.h>

static YkBudget budget;

static void take(YkOrderBrowser **browser, YkBrowseRequest *request) {
  YkOrderBrowser *next = yk_order_browser_after(*browser, request, &budget);
  yk_browse_request_free(request);
  yk_order_browser_unref(*browser);
  *browser = next;
}

static void act(YkOrderBrowser **browser, YkBrowseRequestKind kind, guint64 number) {
  take(browser, yk_browse_request_new((*browser)->picture, kind, number));
}

static void show(YkOrderBrowser **browser, YkOrderPicture picture) {
  take(browser, yk_browse_request_new(picture, YK_BROWSE_SHOW, 0));
}

static guint item_count(const YkOrderBrowser *browser) {
  g_autoptr(YkScene) scene = yk_order_browser_scene(browser);
  return yk_scene_item_count(scene);
}

static void bring_count(YkOrderBrowser **browser) {
  YkBrowseRequest *request = yk_browse_request_new((*browser)->picture, YK_BROWSE_COUNTED, 0);
  request->orders = yk_orders_count((*browser)->solution, &budget);
  take(browser, request);
}

static YkOrderBrowser *browse(YkPosition *position) {
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  yk_position_free(position);
  return yk_order_browser_new(solution, 8, &budget);
}

static void search(YkOrderBrowser **browser, const guint64 *picks, guint count) {
  YkBrowseRequest *request = yk_browse_request_new((*browser)->picture, YK_BROWSE_SEARCH, 0);
  request->cards = yk_cards_new_from(picks, count);
  take(browser, request);
}

static void click_anything(YkOrderBrowser **browser, GRand *random) {
  g_autoptr(YkScene) scene = yk_order_browser_scene(*browser);
  const YkItem *item =
      yk_scene_item(scene, (guint)g_rand_int_range(random, 0, (int)yk_scene_item_count(scene)));
  if (item->id)
    act(browser, YK_BROWSE_ACTIVATE, item->id);
}

static void do_anything(YkOrderBrowser **browser, GRand *random) {
  static const YkBrowseRequestKind listed[] = {YK_BROWSE_NEXT_PAGE, YK_BROWSE_PREVIOUS_PAGE,
                                               YK_BROWSE_RANDOM};
  int dice = g_rand_int_range(random, 0, 12);
  int sets = (int)mpz_get_ui(yk_solution_set_count((*browser)->solution));
  if (dice < 2)
    show(browser, (guint)g_rand_int_range(random, 0, 4));
  else if (dice == 2)
    act(browser, YK_BROWSE_CLEAR, 0);
  else if (dice == 3)
    act(browser, YK_BROWSE_SET, (guint)g_rand_int_range(random, 0, sets));
  else if (dice == 4 && (*browser)->picture == YK_PICTURE_MAP)
    act(browser, YK_BROWSE_OPEN, 0);
  else if (dice < 7 && (*browser)->picture == YK_PICTURE_LIST)
    act(browser, listed[g_rand_int_range(random, 0, (*browser)->orders ? 3 : 1)], 0);
  else
    click_anything(browser, random);
}

/* Whatever is clicked, before or after the count arrives, what is replayed is an optimal game. */
static void test_any_clicks_replay_an_optimal_order(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  for (int round = 0; round < 16; round++) {
    g_autoptr(YkBoard) board = random_board(random, 30);
    g_autoptr(YkOrderBrowser) browser =
        browse(round ? yk_position_new(board) : position_of(cards_up_to(60)));
    const YkBoard *browsed = yk_solution_position(browser->solution)->board;
    for (int turn = 0; turn < 30; turn++) {
      if (turn == 15)
        bring_count(&browser);
      do_anything(&browser, random);
      act(&browser, YK_BROWSE_FINISH, 0);
      g_autoptr(YkPosition) played = yk_position_new_after(browsed, browser->game, NULL);
      g_assert_nonnull(played);
      g_assert_cmpuint(played->score, ==, yk_solution_best(browser->solution));
      g_assert_true(yk_order_begins(browser->game, browser->path));
    }
  }
}

static void test_search_names_the_mistake(void) {
  g_autoptr(YkOrderBrowser) browser = browse(position_of(cards_up_to(12)));
  bring_count(&browser);
  show(&browser, YK_PICTURE_LIST);
  search(&browser, (guint64[]){11, 9, 12}, 3);
  g_assert_cmpstr(browser->remark, ==,
                  "The order leaves the optimal ones at pick 3, card 12. Optimal there: 8, 10");
  g_assert_cmpuint(browser->path->len, ==, 2);
  search(&browser, (guint64[]){11, 7}, 2);
  g_assert_true(g_str_has_prefix(browser->remark, "Pick 2 breaks the rules."));
  search(&browser, (guint64[]){11}, 1);
  g_assert_cmpstr(browser->remark, ==, "Optimal so far: these picks begin 8 orders.");
}

static void test_a_path_shows_in_every_picture(void) {
  g_autoptr(YkOrderBrowser) browser = browse(position_of(cards_with_ties(3, 1)));
  bring_count(&browser);
  guint64 last_set = 0;
  for (guint round = 0; round < 20; round++) {
    show(&browser, YK_PICTURE_LIST);
    YkBrowseRequest *jump = yk_browse_request_new(YK_PICTURE_LIST, YK_BROWSE_JUMP, 0);
    mpz_mul_ui(jump->rank, yk_orders_total(browser->orders), round);
    mpz_fdiv_q_ui(jump->rank, jump->rank, 20);
    take(&browser, jump);
    g_autoptr(YkCards) path = yk_cards_copy(browser->path);
    for (YkOrderPicture picture = YK_PICTURE_TREE; picture <= YK_PICTURE_LIST; picture++) {
      show(&browser, picture);
      g_assert_cmpint(yk_cards_compare(browser->path, path), ==, 0);
    }
    last_set = MAX(last_set, browser->set);
  }
  g_assert_cmpuint(last_set, >, 0);
}

static void test_large_map_opens_from_its_edge(void) {
  g_autoptr(YkOrderBrowser) browser = browse(position_of(cards_up_to(100)));
  show(&browser, YK_PICTURE_MAP);
  g_assert_false(browser->map->finished);
  while (!browser->map->finished) {
    guint made = browser->path->len;
    act(&browser, YK_BROWSE_ACTIVATE, browser->map->positions->len);
    g_assert_cmpuint(browser->path->len, >, made);
    g_assert_cmpint(yk_cards_compare(browser->map->opening, browser->path), ==, 0);
  }
  act(&browser, YK_BROWSE_ACTIVATE, browser->map->positions->len);
  g_assert_cmpuint(yk_cards_sum(browser->path), ==, 3164);
  act(&browser, YK_BROWSE_CLEAR, 0);
  g_assert_cmpuint(browser->map->opening->len, ==, 0);
}

static void test_tree_stops_at_its_limit(void) {
  g_autoptr(YkOrderBrowser) browser = browse(position_of(cards_up_to(40)));
  show(&browser, YK_PICTURE_TREE);
  act(&browser, YK_BROWSE_OPEN, 0);
  g_assert_cmpuint(item_count(browser), >, 1000);
  g_assert_cmpuint(item_count(browser), <=, YK_MAX_TREE_NODES);
  g_assert_nonnull(strstr(browser->remark, "10,000"));
  act(&browser, YK_BROWSE_ACTIVATE, 1);
  g_assert_cmpuint(item_count(browser), <, 100);
}

/* Far more nodes than the limit branch off one whole order of this board. */
static void test_tree_follows_a_long_path_only_so_far(void) {
  g_autoptr(YkOrderBrowser) browser = browse(position_of(cards_with_ties(300, 1)));
  show(&browser, YK_PICTURE_TREE);
  act(&browser, YK_BROWSE_SET, 1);
  guint shown = item_count(browser);
  g_assert_cmpuint(shown, <, YK_MAX_TREE_NODES + 2000);
  g_assert_nonnull(browser->remark);
  act(&browser, YK_BROWSE_SHOW, 0);
  g_assert_cmpuint(item_count(browser), ==, shown);
}

static void test_list_keeps_to_the_memory(void) {
  g_autoptr(YkOrderBrowser) browser = browse(position_of(cards_up_to(30)));
  YkBudget small = budget;
  small.memory = 100;
  g_autoptr(YkBrowseRequest) request = yk_browse_request_new(YK_PICTURE_LIST, YK_BROWSE_SHOW, 0);
  g_autoptr(YkOrderBrowser) listed = yk_order_browser_after(browser, request, &small);
  g_assert_cmpuint(listed->list->rows->len, ==, 1);
  g_assert_false(yk_order_list_is_whole(listed->list));
  g_assert_nonnull(strstr(listed->remark, "too many"));
  g_assert_cmpuint(item_count(listed), >, 0);
}

/* Counting at the edge of a map of thousands of picks takes seconds. */
static void test_map_stops_counting(void) {
  g_autoptr(YkOrderBrowser) browser = browse(position_of(cards_up_to(30)));
  bring_count(&browser);
  const YkBudget none = yk_budget(0);
  g_autoptr(YkOrderMap) map =
      yk_order_map_new(browser->solution, browser->orders, browser->path, YK_SMALL_MAP, &none);
  g_assert_cmpuint(map->positions->len, >, 1);
  for (guint i = 0; i < map->positions->len; i++)
    g_assert_cmpint(mpz_sgn(yk_order_map_position(map, i)->ways_on), ==, 0);
}

/* Under separate ones nearly every card can be a pick, not just half of them. */
static void test_before_with_the_most_picks(void) {
  g_autoptr(YkCards) cards = cards_up_to(1);
  for (guint64 card = 2; cards->len < YK_MAX_CARDS; card++)
    if (yk_is_prime(card))
      yk_cards_add(cards, card);
  g_autoptr(YkBoard) board = yk_chains_separate_board(cards, NULL);
  g_autoptr(YkPosition) start = yk_position_new(board);
  g_autoptr(YkSolution) solution = yk_solve(start, &budget);
  g_autoptr(YkBefore) before = yk_before_new(solution, 0, &budget);
  g_autoptr(YkCards) next = yk_before_next_picks(before, start->picks);
  g_assert_cmpuint(next->len, ==, YK_MAX_CARDS - 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  budget = yk_budget(INFINITY);
  budget.threads = 1;
  g_test_add_func("/browser/any-clicks-replay-an-optimal-order",
                  test_any_clicks_replay_an_optimal_order);
  g_test_add_func("/browser/search-names-the-mistake", test_search_names_the_mistake);
  g_test_add_func("/browser/a-path-shows-in-every-picture", test_a_path_shows_in_every_picture);
  g_test_add_func("/browser/large-map-opens-from-its-edge", test_large_map_opens_from_its_edge);
  g_test_add_func("/browser/tree-stops-at-its-limit", test_tree_stops_at_its_limit);
  g_test_add_func("/browser/tree-follows-a-long-path-only-so-far",
                  test_tree_follows_a_long_path_only_so_far);
  g_test_add_func("/browser/list-keeps-to-the-memory", test_list_keeps_to_the_memory);
  g_test_add_func("/browser/before-with-the-most-picks", test_before_with_the_most_picks);
  g_test_add_func("/browser/map-stops-counting", test_map_stops_counting);
  return g_test_run();
}
