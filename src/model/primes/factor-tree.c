#include "model/primes/factor-tree.h"

#include "base/arithmetic/primes.h"

static gboolean grow(YkFactorTree *tree, guint64 number, guint parent, const YkCards *splits) {
  guint index = tree->len;
  YkFactorBranch branch = {number, index < splits->len ? yk_cards_at(splits, index) : 0, parent};
  g_array_append_val(tree, branch);
  if (branch.split == 0)
    return TRUE;
  return branch.split > 1 && number % branch.split == 0 && branch.split < number &&
         grow(tree, branch.split, index, splits) &&
         grow(tree, number / branch.split, index, splits);
}

YkFactorTree *yk_factor_tree_new(guint64 number, const YkCards *splits) {
  g_autoptr(YkFactorTree) tree = g_array_new(FALSE, FALSE, sizeof(YkFactorBranch));
  if (!grow(tree, number, YK_NO_BRANCH, splits) || tree->len < splits->len)
    return NULL;
  return g_steal_pointer(&tree);
}

YkCards *yk_factor_tree_splits(const YkFactorTree *tree) {
  YkCards *splits = yk_cards_new();
  for (guint i = 0; i < tree->len; i++)
    yk_cards_add(splits, yk_factor_tree_at(tree, i).split);
  return splits;
}

YkFactorTree *yk_factor_tree_split(const YkFactorTree *tree, guint index, guint64 split) {
  guint end = index + 1;
  while (end < tree->len && yk_factor_tree_at(tree, end).parent >= index)
    end++;
  const guint64 fresh[] = {split, 0, 0};
  g_autoptr(YkCards) splits = yk_factor_tree_splits(tree);
  g_array_remove_range(splits, index, end - index);
  g_array_insert_vals(splits, index, fresh, split ? G_N_ELEMENTS(fresh) : 1);
  return yk_factor_tree_new(yk_factor_tree_at(tree, 0).number, splits);
}

static guint depth_of(const YkFactorTree *tree, guint index) {
  guint depth = 0;
  for (; index > 0; index = yk_factor_tree_at(tree, index).parent)
    depth++;
  return depth;
}

guint yk_factor_tree_next_leaf(const YkFactorTree *tree) {
  guint next = YK_NO_BRANCH;
  for (guint i = 0; i < tree->len; i++) {
    YkFactorBranch branch = yk_factor_tree_at(tree, i);
    if (branch.split == 0 && branch.number > 1 && !yk_is_prime(branch.number) &&
        (next == YK_NO_BRANCH || depth_of(tree, i) < depth_of(tree, next)))
      next = i;
  }
  return next;
}

guint yk_factor_tree_last_fork(const YkFactorTree *tree) {
  guint last = YK_NO_BRANCH;
  for (guint i = 0; i < tree->len; i++)
    if (yk_factor_tree_at(tree, i).split &&
        (last == YK_NO_BRANCH || depth_of(tree, i) >= depth_of(tree, last)))
      last = i;
  return last;
}

guint64 yk_factor_tree_next_split(const YkFactorTree *tree, guint index) {
  const YkFactorBranch branch = yk_factor_tree_at(tree, index);
  g_autoptr(YkCards) divisors = yk_divisors(branch.number);
  const int place = yk_cards_find(divisors, yk_smaller_factor(branch));
  return yk_cards_at(divisors, place > 1 ? (guint)place - 1 : (divisors->len - 1) / 2);
}
