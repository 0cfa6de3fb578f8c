/* One factor tree, or two of the same number, as far as a class has seen them. The splits that the
 * class has made come first, and then the program's own. */
#pragma once

#include "model/primes/factor-tree.h"

#define YK_MAX_TREES 2

typedef struct {
  guint count;
  YkFactorTree *trees[YK_MAX_TREES];
} YkFactorForest;

/* New trees like the first `count` of `kept`, cut back or grown to `splits` splits in all, or as
 * many as there can be. A second tree starts differently from the first if it can. */
YkFactorForest yk_factor_forest_after(const YkFactorForest *kept, guint count, guint splits);
void yk_factor_forest_clear(YkFactorForest *forest);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkFactorForest, yk_factor_forest_clear)

guint yk_factor_forest_split_count(const YkFactorForest *forest);

/* Splits one branch anew, as yk_factor_tree_split() does. */
void yk_factor_forest_split(YkFactorForest *forest, guint tree, guint branch, guint64 split);

/* Makes a pupil's split, typed as "36 × 10" or "360 = 36 × 10", at the first leaf with that number,
 * or else anew at a branch. A wrong one is refused by its product, and changes nothing. */
gboolean yk_factor_forest_split_as_typed(YkFactorForest *forest, const char *text, GError **error);
