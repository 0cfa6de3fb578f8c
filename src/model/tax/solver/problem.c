#include "model/tax/solver/problem.h"

/* Union-find that also knows how far each card stands above the root of its tree. */
typedef struct {
  guint16 *parent;
  int *height;
} Forest;

static Forest forest_new(guint size) {
  Forest forest = {g_new(guint16, size), g_new0(int, size)};
  for (guint x = 0; x < size; x++)
    forest.parent[x] = (guint16)x;
  return forest;
}

static guint forest_root(Forest *forest, guint x, int *height) {
  *height = 0;
  for (; forest->parent[x] != x; x = forest->parent[x]) {
    const guint parent = forest->parent[x];
    forest->height[x] += forest->height[parent];
    forest->parent[x] = forest->parent[parent];
    *height += forest->height[x];
  }
  return x;
}

/* Puts `card` one level above `cover`. Returns by how much that contradicts the earlier joins. */
static int forest_join(Forest *forest, guint card, guint cover) {
  int above, below;
  const guint a = forest_root(forest, card, &above), b = forest_root(forest, cover, &below);
  const int shift = below + 1 - above;
  if (a == b)
    return shift;
  forest->parent[MAX(a, b)] = (guint16)MIN(a, b);
  forest->height[MAX(a, b)] = a > b ? shift : -shift;
  return 0;
}

static void forest_clear(Forest *forest) {
  g_free(forest->parent);
  g_free(forest->height);
}

static void find_levels(YkProblem *problem) {
  Forest forest = forest_new(problem->size);
  int contradictions = 0;
  for (guint x = 0; x < problem->size; x++)
    for (guint i = 0; i < problem->covers[x].count; i++)
      contradictions |= forest_join(&forest, x, problem->covers[x].at[i]);
  problem->level = g_new(int, problem->size);
  for (guint x = 0; x < problem->size; x++)
    forest_root(&forest, x, &problem->level[x]);
  problem->graded = contradictions == 0;
  problem->two_coloured = contradictions % 2 == 0;
  problem->reach = problem->graded ? problem->covers : problem->divisors;
  forest_clear(&forest);
}

/* `number` is one more than each card's number in the problem, or 0 for a card outside it. */
static YkIndexes restrict_to(YkIndexes all, const guint16 *number, guint16 **pool) {
  guint16 *at = *pool;
  guint count = 0;
  for (guint i = 0; i < all.count; i++) {
    at[count] = (guint16)(number[all.at[i]] - 1);
    count += number[all.at[i]] > 0;
  }
  *pool += count;
  return (YkIndexes){at, count};
}

YkProblem *yk_problem_new(const YkBoard *board, const YkIndexList *cards) {
  YkProblem *problem = g_atomic_rc_box_new0(YkProblem);
  const guint size = problem->size = cards->len;
  problem->value = g_new(gint64, size);
  problem->index = g_new(guint16, size);
  problem->divisors = g_new(YkIndexes, size);
  problem->covers = g_new(YkIndexes, size);

  g_autofree guint16 *number = g_new0(guint16, yk_board_size(board));
  gsize pairs = 1;
  for (guint x = 0; x < size; x++) {
    const guint index = yk_index_list_at(cards, x);
    number[index] = (guint16)(x + 1);
    problem->index[x] = (guint16)index;
    problem->value[x] = (gint64)yk_board_card(board, index);
    problem->divisors[x] = yk_board_divisors(board, index);
    problem->covers[x] = yk_board_covers(board, index);
    pairs += problem->divisors[x].count + problem->covers[x].count;
  }
  guint16 *pool = problem->pool = g_new(guint16, pairs);
  for (guint x = 0; x < size; x++)
    problem->covers[x] = restrict_to(problem->covers[x], number, &pool);
  for (guint x = 0; x < size; x++)
    problem->divisors[x] = restrict_to(problem->divisors[x], number, &pool);
  find_levels(problem);
  return problem;
}

YkProblem *yk_problem_ref(const YkProblem *problem) {
  return g_atomic_rc_box_acquire((YkProblem *)problem);
}

static void problem_clear(gpointer data) {
  YkProblem *problem = data;
  g_free(problem->value);
  g_free(problem->index);
  g_free(problem->divisors);
  g_free(problem->covers);
  g_free(problem->level);
  g_free(problem->pool);
}

void yk_problem_unref(YkProblem *problem) {
  g_atomic_rc_box_release_full(problem, problem_clear);
}

int yk_problem_find(const YkProblem *problem, guint64 value) {
  const YkCards values = {(char *)problem->value, problem->size};
  return yk_cards_find(&values, value);
}

YkCards *yk_problem_values(const YkProblem *problem, const YkIndexList *picks) {
  YkCards *values = g_array_set_size(yk_cards_new(), picks->len);
  for (guint i = 0; i < picks->len; i++)
    g_array_index(values, guint64, i) = (guint64)problem->value[yk_index_list_at(picks, i)];
  return values;
}

GPtrArray *yk_connected_parts(const YkBoard *board, const YkIndexList *cards) {
  g_autofree guint16 *number = g_new0(guint16, yk_board_size(board) + 1);
  Forest forest = forest_new(cards->len);
  for (guint x = 0; x < cards->len; x++) {
    const YkIndexes covers = yk_board_covers(board, yk_index_list_at(cards, x));
    number[yk_index_list_at(cards, x)] = (guint16)(x + 1);
    for (guint i = 0; i < covers.count; i++)
      if (number[covers.at[i]] > 0)
        forest_join(&forest, x, number[covers.at[i]] - 1U);
  }
  GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autofree guint *part_of = g_new0(guint, cards->len + 1);
  for (guint x = 0; x < cards->len; x++) {
    int height;
    const guint root = forest_root(&forest, x, &height);
    if (root == x) {
      part_of[x] = parts->len;
      g_ptr_array_add(parts, yk_index_list_new());
    }
    yk_index_list_add(parts->pdata[part_of[root]], yk_index_list_at(cards, x));
  }
  forest_clear(&forest);
  return parts;
}
