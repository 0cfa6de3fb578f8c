#include "draw/tree/tree-layout.h"

#include <math.h>

static const YkTreeGaps gaps = {.siblings = 4, .cousins = 10, .levels = 20};
static const double tiny = 1e-6;

static YkTreeLayout *random_forest(GRand *rand) {
  YkTreeLayout *tree = yk_tree_layout_new();
  int count = g_rand_int_range(rand, 1, 80), reach = g_rand_int_range(rand, 2, 40);
  for (int i = 0; i < count; i++) {
    int parent = g_rand_int_range(rand, MAX(-1, i - reach), i);
    yk_tree_layout_add(tree, parent < 0 ? YK_TREE_NO_PARENT : (guint)parent,
                       g_rand_double_range(rand, 5, 90), g_rand_double_range(rand, 5, 90));
  }
  return tree;
}

/* Whether `a` is left of `b` in reading order. They are different nodes of one depth. */
static gboolean reads_before(const YkTreeLayout *tree, guint a, guint b) {
  while (yk_tree_layout_node(tree, a)->parent != yk_tree_layout_node(tree, b)->parent) {
    a = yk_tree_layout_node(tree, a)->parent;
    b = yk_tree_layout_node(tree, b)->parent;
  }
  return a < b;
}

static void check_gaps(const YkTreeLayout *tree) {
  for (guint i = 0; i < tree->len; i++)
    for (guint j = 0; j < tree->len; j++) {
      const YkTreeNode *a = yk_tree_layout_node(tree, i), *b = yk_tree_layout_node(tree, j);
      if (a->depth < b->depth)
        g_assert_cmpfloat(b->y - a->y - (a->height + b->height) / 2, >, gaps.levels - tiny);
      if (i == j || a->depth != b->depth || !reads_before(tree, i, j))
        continue;
      g_assert_cmpfloat(a->y, ==, b->y);
      g_assert_cmpfloat(b->x - a->x - (a->width + b->width) / 2, >,
                        (a->parent == b->parent ? gaps.siblings : gaps.cousins) - tiny);
    }
}

static void check_centred(const YkTreeLayout *tree, guint parent) {
  double low = INFINITY, high = -INFINITY;
  for (guint i = 0; i < tree->len; i++)
    if (yk_tree_layout_node(tree, i)->parent == parent) {
      low = MIN(low, yk_tree_layout_node(tree, i)->x);
      high = MAX(high, yk_tree_layout_node(tree, i)->x);
    }
  if (low <= high)
    g_assert_cmpfloat_with_epsilon(yk_tree_layout_node(tree, parent)->x, (low + high) / 2, tiny);
}

static void check_fills(const YkTreeLayout *tree, YkTreeSize size) {
  double left = INFINITY, top = INFINITY, right = 0, bottom = 0;
  for (guint i = 0; i < tree->len; i++) {
    const YkTreeNode *node = yk_tree_layout_node(tree, i);
    left = MIN(left, node->x - node->width / 2);
    right = MAX(right, node->x + node->width / 2);
    top = MIN(top, node->y - node->height / 2);
    bottom = MAX(bottom, node->y + node->height / 2);
  }
  g_assert_cmpfloat_with_epsilon(left, 0, tiny);
  g_assert_cmpfloat_with_epsilon(top, 0, tiny);
  g_assert_cmpfloat_with_epsilon(right, size.width, tiny);
  g_assert_cmpfloat_with_epsilon(bottom, size.height, tiny);
}

static void test_random_forests(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int round = 0; round < 500; round++) {
    g_autoptr(YkTreeLayout) tree = random_forest(rand);
    check_fills(tree, yk_tree_layout_place(tree, YK_TREE_DOWN, gaps));
    check_gaps(tree);
    for (guint i = 0; i < tree->len; i++)
      check_centred(tree, i);
    YkTreeGaps flush = gaps;
    flush.flush = TRUE;
    check_fills(tree, yk_tree_layout_place(tree, YK_TREE_DOWN, flush));
    check_gaps(tree);
  }
}

static void test_right_mirrors_down(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int round = 0; round < 50; round++) {
    g_autoptr(YkTreeLayout) down = random_forest(rand);
    g_autoptr(YkTreeLayout) right = yk_tree_layout_new();
    for (guint i = 0; i < down->len; i++) {
      const YkTreeNode *node = yk_tree_layout_node(down, i);
      yk_tree_layout_add(right, node->parent, node->height, node->width);
    }
    yk_tree_layout_place(down, YK_TREE_DOWN, gaps);
    check_fills(right, yk_tree_layout_place(right, YK_TREE_RIGHT, gaps));
    for (guint i = 0; i < down->len; i++) {
      g_assert_cmpfloat(yk_tree_layout_node(down, i)->x, ==, yk_tree_layout_node(right, i)->y);
      g_assert_cmpfloat(yk_tree_layout_node(down, i)->y, ==, yk_tree_layout_node(right, i)->x);
    }
  }
}

/* Two leaves between two bushes are spread evenly, and the bushes come as close as they may. */
static void test_tight_and_even(void) {
  g_autoptr(YkTreeLayout) tree = yk_tree_layout_new();
  guint root = yk_tree_layout_add(tree, YK_TREE_NO_PARENT, 10, 10);
  for (int child = 1; child <= 4; child++)
    yk_tree_layout_add(tree, root, 10, 10);
  for (int leaf = 0; leaf < 12; leaf++)
    yk_tree_layout_add(tree, leaf < 6 ? 1 : 4, 10, 10);
  YkTreeSize size = yk_tree_layout_place(tree, YK_TREE_DOWN, gaps);
  g_assert_cmpfloat_with_epsilon(size.width, 12 * 10 + 10 * gaps.siblings + gaps.cousins, tiny);
  for (guint child = 1; child < 4; child++)
    g_assert_cmpfloat_with_epsilon(
        yk_tree_layout_node(tree, child + 1)->x - yk_tree_layout_node(tree, child)->x, 30, tiny);
  yk_tree_layout_place(tree, YK_TREE_DOWN, (YkTreeGaps){.flush = TRUE});
  g_assert_cmpfloat_with_epsilon(yk_tree_layout_node(tree, root)->x, 5, tiny);
}

static void test_empty_and_deep(void) {
  g_autoptr(YkTreeLayout) tree = yk_tree_layout_new();
  g_assert_cmpfloat(yk_tree_layout_place(tree, YK_TREE_DOWN, gaps).width, ==, 0);
  guint tip = YK_TREE_NO_PARENT;
  for (int i = 0; i < 200000; i++)
    tip = yk_tree_layout_add(tree, tip, 10, 10);
  YkTreeSize size = yk_tree_layout_place(tree, YK_TREE_DOWN, gaps);
  g_assert_cmpfloat(size.width, ==, 10);
  g_assert_cmpfloat(size.height, ==, 200000 * 30 - gaps.levels);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tree-layout/random-forests", test_random_forests);
  g_test_add_func("/tree-layout/right-mirrors-down", test_right_mirrors_down);
  g_test_add_func("/tree-layout/tight-and-even", test_tight_and_even);
  g_test_add_func("/tree-layout/empty-and-deep", test_empty_and_deep);
  return g_test_run();
}
