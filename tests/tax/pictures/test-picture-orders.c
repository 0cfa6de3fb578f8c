/* Each picture holds exactly the optimal orders that the brute force finds. */
#include "model/tax/pictures/before.h"
#include "model/tax/pictures/order-list.h"
#include "model/tax/pictures/order-map.h"
#include "model/tax/pictures/order-tree.h"
#include "tax/solver/brute-force.h"
#include "tax/solver/reference.h"

#include <math.h>

#define BOARDS 250
#define MOST_ORDERS 1500

static const YkTreeLimits whole_tree = {G_MAXUINT, G_MAXUINT, G_MAXUINT};
static const YkMapLimits whole_map = {G_MAXUINT, G_MAXUINT, G_MAXUINT};
static YkBudget budget;

typedef struct {
  YkBoard *board;
  YkSolution *solution;
  YkOrders *orders;
  BruteForce *brute;
} Solved;

static GPtrArray *new_orders(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

static void assert_same(const GPtrArray *found, const GPtrArray *expected) {
  g_assert_cmpuint(found->len, ==, expected->len);
  for (guint i = 0; i < found->len; i++)
    g_assert_cmpint(yk_cards_compare(found->pdata[i], expected->pdata[i]), ==, 0);
}

static guint count_beginning(const GPtrArray *orders, const YkCards *path) {
  guint count = 0;
  for (guint i = 0; i < orders->len; i++) {
    const YkCards *order = orders->pdata[i];
    count += order->len >= path->len &&
             (path->len == 0 || memcmp(order->data, path->data, path->len * sizeof(guint64)) == 0);
  }
  return count;
}

static void collect_tree(const YkOrderTree *tree, guint index, GPtrArray *found) {
  const YkOrderNode *node = yk_order_tree_node(tree, index);
  guint before = found->len;
  if (node->last)
    g_ptr_array_add(found, yk_order_tree_path(tree, index));
  for (guint i = 0; i < node->children; i++)
    collect_tree(tree, node->first_child + i, found);
  g_assert_true(mpz_cmp_ui(node->orders, found->len - before) == 0);
}

static void check_tree(const Solved *solved) {
  g_autoptr(YkOrderTree) tree = yk_order_tree_new(solved->solution);
  g_assert_true(yk_order_tree_spread(tree, 0, whole_tree, &budget));
  yk_order_tree_count(tree, solved->orders, &budget);
  g_autoptr(YkOrderTree) copy = yk_order_tree_copy(tree);
  g_autoptr(GPtrArray) found = new_orders();
  collect_tree(copy, 0, found);
  assert_same(found, solved->brute->orders);

  const YkCards *order = found->pdata[found->len / 2];
  yk_order_tree_close(tree, 0);
  guint end = yk_order_tree_reach(tree, order);
  g_assert_true(yk_order_tree_node(tree, end)->last);
  guint64 taxed = 0;
  for (; end != 0; end = yk_order_tree_node(tree, end)->parent)
    taxed += yk_cards_sum(yk_order_tree_node(tree, end)->tax);
  g_autoptr(YkPosition) played = yk_position_new_after(solved->board, order, NULL);
  g_assert_cmpuint(taxed, ==, played->collected);
}

static void check_tree_limits(const Solved *solved) {
  g_autoptr(YkOrderTree) tree = yk_order_tree_new(solved->solution);
  gboolean whole = yk_order_tree_spread(tree, 0, (YkTreeLimits){G_MAXUINT, 6, G_MAXUINT}, &budget);
  guint first_picks = yk_order_tree_node(tree, 0)->children, tips = 0;
  g_autoptr(GArray) shown = yk_order_tree_shown(tree);
  for (guint i = 0; i < shown->len; i++)
    tips += !yk_order_tree_node(tree, g_array_index(shown, guint, i))->open;
  g_assert_cmpuint(tips, <=, MAX(6, first_picks));
  g_assert_cmpint(whole, ==, solved->brute->order_count <= 6);
}

static void collect_map(const YkOrderMap *map, guint index, YkCards *path, GPtrArray *found) {
  const YkMapPosition *position = yk_order_map_position(map, index);
  guint before = found->len;
  g_assert_cmpint(yk_order_map_find(map, path), ==, (int)index);
  if (position->last)
    g_ptr_array_add(found, yk_cards_copy(path));
  for (guint i = 0; i < position->steps; i++) {
    const YkMapStep *step = yk_order_map_step(map, position->first_step + i);
    yk_cards_add(path, step->card);
    collect_map(map, step->to, path, found);
    g_array_set_size(path, path->len - 1);
  }
  g_assert_true(mpz_cmp_ui(position->ways_on, found->len - before) == 0);
}

static guint count_positions(const GPtrArray *orders) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < orders->len; i++)
    for (guint length = 0; length <= ((YkCards *)orders->pdata[i])->len; length++) {
      g_autoptr(YkCards) picks = g_array_set_size(yk_cards_copy(orders->pdata[i]), length);
      yk_cards_sort(picks);
      g_hash_table_add(seen, yk_cards_join(picks, " "));
    }
  return g_hash_table_size(seen);
}

/* The positions lit are those of the orders through the chosen one, which are counted right. */
static void check_through(const YkOrderMap *map, const GPtrArray *orders, guint chosen) {
  const YkMapPosition *position = yk_order_map_position(map, chosen);
  g_autofree guint8 *expected = g_new0(guint8, map->positions->len);
  guint count = 0;
  for (guint i = 0; i < orders->len; i++) {
    g_autoptr(YkCards) path = yk_cards_copy(orders->pdata[i]);
    g_autoptr(YkCards) start =
        g_array_set_size(yk_cards_copy(path), MIN(path->len, position->layer));
    if (yk_order_map_find(map, start) != (int)chosen)
      continue;
    g_autoptr(YkCards) like = yk_order_map_path(map, chosen, path);
    g_assert_cmpint(yk_cards_compare(like, start), ==, 0);
    count++;
    for (guint length = path->len + 1; length-- > 0;)
      expected[yk_order_map_find(map, g_array_set_size(path, length))] = TRUE;
  }
  g_autofree guint8 *through = yk_order_map_through(map, chosen);
  g_assert_cmpmem(through, map->positions->len, expected, map->positions->len);
  g_assert_cmpuint(mpz_get_ui(position->ways_in) * mpz_get_ui(position->ways_on), ==, count);
}

static void check_map(const Solved *solved) {
  g_autoptr(YkCards) path = yk_cards_new();
  g_autoptr(YkOrderMap) map = yk_order_map_new(solved->solution, NULL, path, whole_map, &budget);
  g_autoptr(GPtrArray) found = new_orders();
  g_assert_true(map->finished);
  collect_map(map, 0, path, found);
  assert_same(found, solved->brute->orders);
  g_assert_cmpuint(map->positions->len, ==, count_positions(found));
  check_through(map, found, map->positions->len / 2);
}

static void check_part_of_map(const Solved *solved) {
  const YkCards *order = yk_solution_order(solved->solution);
  g_autoptr(YkCards) opening = g_array_set_size(yk_cards_copy(order), MIN(order->len, 1));
  g_autoptr(YkOrderMap) map = yk_order_map_new(solved->solution, solved->orders, opening,
                                               (YkMapLimits){G_MAXUINT, 2, G_MAXUINT}, &budget);
  if (order->len > 3)
    g_assert_false(map->finished);
  for (guint i = 0; i < map->positions->len; i++) {
    g_autoptr(YkCards) path = yk_order_map_path(map, i, opening);
    g_assert_cmpuint(path->len, <=, 3);
    g_assert_cmpuint(mpz_get_ui(yk_order_map_position(map, i)->ways_on), ==,
                     count_beginning(solved->brute->orders, path));
  }
}

/* Reads the arrows and choices as a pupil would. `played` has a bit for each pick. */
static gboolean picture_allows(const YkBefore *before, guint played, guint pick) {
  for (guint i = 0; i < before->arrows->len; i++) {
    YkArrow arrow = g_array_index(before->arrows, YkArrow, i);
    if (arrow.to == pick && !(played >> arrow.from & 1))
      return FALSE;
  }
  for (guint i = 0; i < before->choices->len; i++) {
    YkBeforeChoice choice = g_array_index(before->choices, YkBeforeChoice, i);
    guint spoilt = 0;
    for (guint k = 0; k < choice.options->len && choice.pick == pick; k++) {
      const GArray *option = choice.options->pdata[k];
      guint mask = 0;
      for (guint j = 0; j < option->len; j++)
        mask |= 1U << g_array_index(option, guint, j);
      spoilt += (mask & played) != 0;
    }
    if (spoilt == choice.options->len)
      return FALSE;
  }
  return TRUE;
}

static void collect_before(const YkBefore *before, guint played, YkCards *path, GPtrArray *found) {
  if (path->len == before->picks->len)
    g_ptr_array_add(found, yk_cards_copy(path));
  g_autoptr(YkCards) fruitful = yk_cards_new();
  guint at_first = found->len;
  for (guint pick = 0; pick < before->picks->len; pick++) {
    if (played >> pick & 1 || !picture_allows(before, played, pick))
      continue;
    guint so_far = found->len;
    yk_cards_add(path, yk_cards_at(before->picks, pick));
    collect_before(before, played | 1U << pick, path, found);
    g_autoptr(YkCards) followed = yk_before_follow(before, path);
    g_assert_cmpint(followed->len == path->len, ==, found->len > so_far);
    g_array_set_size(path, path->len - 1);
    if (found->len > so_far)
      yk_cards_add(fruitful, yk_cards_at(before->picks, pick));
  }
  if (found->len == at_first)
    return;
  g_autoptr(YkCards) next = yk_before_next_picks(before, path);
  g_assert_cmpint(yk_cards_compare(next, fruitful), ==, 0);
}

static gboolean leads(const YkBefore *before, guint from, guint to, guint without) {
  for (guint i = 0; i < before->arrows->len; i++) {
    YkArrow arrow = g_array_index(before->arrows, YkArrow, i);
    if (i != without && arrow.from == from &&
        (arrow.to == to || leads(before, arrow.to, to, without)))
      return TRUE;
  }
  return FALSE;
}

static GPtrArray *orders_of_set(const GPtrArray *orders, const YkCards *set) {
  GPtrArray *chosen = new_orders();
  for (guint i = 0; i < orders->len; i++) {
    g_autoptr(YkCards) picks = yk_cards_copy(orders->pdata[i]);
    yk_cards_sort(picks);
    if (yk_cards_compare(picks, set) == 0)
      g_ptr_array_add(chosen, yk_cards_copy(orders->pdata[i]));
  }
  return chosen;
}

static guint choices_seen;

static void check_before(const Solved *solved) {
  for (guint k = 0; k < solved->brute->sets->len; k++) {
    const YkCards *set = solved->brute->sets->pdata[k];
    g_autoptr(YkBefore) before = yk_before_new(solved->solution, k, NULL);
    g_autoptr(GPtrArray) found = new_orders(), expected = orders_of_set(solved->brute->orders, set);
    g_autoptr(YkCards) path = yk_cards_new();
    collect_before(before, 0, path, found);
    assert_same(found, expected);
    choices_seen += before->choices->len;
    for (guint i = 0; i < before->arrows->len; i++) {
      YkArrow arrow = g_array_index(before->arrows, YkArrow, i);
      g_assert_false(leads(before, arrow.from, arrow.to, i));
    }
    g_autoptr(YkCards) start =
        g_array_set_size(yk_cards_copy(found->pdata[found->len - 1]), set->len / 2);
    g_autoptr(YkCards) order = yk_before_complete(before, start);
    g_assert_cmpuint(order->len, ==, set->len);
    g_assert_cmpuint(count_beginning(expected, order), ==, 1);
  }
}

static YkBoard *consecutive_board(guint64 last) {
  g_autoptr(YkCards) cards = cards_up_to(last);
  return yk_board_new(cards);
}

/* Small primes and products of them. Picks then share several payers, which makes choices. */
static YkBoard *tangled_board(GRand *random) {
  static const guint64 primes[] = {2, 3, 5, 7, 11, 13, 17};
  g_autoptr(YkCards) cards = yk_cards_new_from(primes, G_N_ELEMENTS(primes));
  for (int count = g_rand_int_range(random, 4, 9); count > 0; count--) {
    guint64 product = 1;
    for (int factors = g_rand_int_range(random, 2, 4); factors > 0; factors--)
      product *= primes[g_rand_int_range(random, 0, G_N_ELEMENTS(primes))];
    yk_cards_add(cards, product);
  }
  yk_cards_sort(cards);
  return yk_board_new(cards);
}

/* Page after page. */
static void check_list(const Solved *solved) {
  g_autoptr(GPtrArray) found = new_orders();
  g_autoptr(YkCards) start = yk_cards_copy(yk_solution_order(solved->solution));
  while (start) {
    g_autoptr(YkOrderList) list =
        yk_order_list_new(solved->solution, solved->orders, start, NULL, 7, NULL, NULL);
    g_assert_cmpuint(mpz_get_ui(list->rank), ==, found->len);
    for (guint i = 0; i < list->rows->len; i++)
      g_ptr_array_add(found, yk_cards_copy(list->rows->pdata[i]));
    g_array_unref(start);
    start = list->next ? yk_cards_copy(list->next) : NULL;
  }
  assert_same(found, solved->brute->orders);
}

/* The last order with its cards in reverse, after an opening that is kept. */
static void check_search(const Solved *solved) {
  const GPtrArray *orders = solved->brute->orders;
  const YkCards *order = orders->pdata[orders->len - 1];
  g_autoptr(YkCards) picks = g_array_set_size(yk_cards_copy(order), order->len / 2);
  for (guint i = order->len; i-- > order->len / 2;)
    yk_cards_add(picks, yk_cards_at(order, i));
  g_autoptr(YkCards) opening = yk_optimal_opening(solved->solution, picks, &budget);
  g_autoptr(YkCards) first = yk_first_order_after(solved->solution, opening, &budget);
  guint index = 0;
  while (!yk_order_begins(orders->pdata[index], opening))
    index++;
  g_assert_cmpint(yk_cards_compare(first, orders->pdata[index]), ==, 0);
  g_assert_true(yk_order_begins(picks, opening));
  if (opening->len < picks->len)
    g_assert_cmpuint(count_beginning(orders, g_array_set_size(picks, opening->len + 1)), ==, 0);
}

static void check_board(YkBoard *board) {
  g_autoptr(YkPosition) position = yk_position_new(board);
  g_autoptr(BruteForce) brute = brute_force_new(position);
  if (brute->order_count > MOST_ORDERS)
    return;
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  g_autoptr(YkOrders) orders = yk_orders_count(solution, &budget);
  Solved solved = {board, solution, orders, brute};
  check_tree(&solved);
  check_tree_limits(&solved);
  check_map(&solved);
  check_part_of_map(&solved);
  check_before(&solved);
  check_list(&solved);
  check_search(&solved);
}

static void test_against_brute_force(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  for (guint i = 0; i < BOARDS; i++) {
    g_autoptr(YkBoard) board = i <= 24 ? consecutive_board(i) : random_board(random, 18);
    g_autoptr(YkBoard) tangled = tangled_board(random);
    check_board(board);
    check_board(tangled);
  }
  g_assert_cmpuint(choices_seen, >=, 20);
}

static void test_map_of_thirty(void) {
  g_autoptr(YkBoard) board = consecutive_board(30);
  g_autoptr(YkPosition) position = yk_position_new(board);
  g_autoptr(YkSolution) solution = yk_solve(position, &budget);
  g_autoptr(YkOrderMap) map = yk_order_map_new(solution, NULL, position->picks, whole_map, &budget);
  g_assert_cmpuint(map->positions->len, ==, 77);
  g_assert_cmpuint(mpz_get_ui(yk_order_map_position(map, 0)->ways_on), ==, 2376);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  budget = yk_budget(INFINITY);
  budget.threads = 1;
  g_test_add_func("/pictures/against-brute-force", test_against_brute_force);
  g_test_add_func("/pictures/map-of-thirty", test_map_of_thirty);
  return g_test_run();
}
