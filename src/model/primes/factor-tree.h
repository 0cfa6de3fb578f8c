/* A factor tree that a class grows one split at a time. */
#pragma once

#include "base/cards.h"

#define YK_NO_BRANCH G_MAXUINT

typedef struct {
  guint64 number;
  guint64 split; /* the left of its two factors, or 0 for a leaf */
  guint parent;  /* YK_NO_BRANCH for the root */
} YkFactorBranch;

/* 0 for a leaf. */
static inline guint64 yk_smaller_factor(YkFactorBranch branch) {
  return branch.split ? MIN(branch.split, branch.number / branch.split) : 0;
}

/* A GArray of YkFactorBranch. Each is followed by all that grows from its left factor, then from
 * its right. The functions that return one give it to the caller. */
typedef GArray YkFactorTree;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkFactorTree, g_array_unref)

/* `splits` holds each branch's split in that order; branches past its end are leaves. NULL if one
 * is not one of two factors above 1, or some are left over. */
YkFactorTree *yk_factor_tree_new(guint64 number, const YkCards *splits);

YkCards *yk_factor_tree_splits(const YkFactorTree *tree);

static inline YkFactorBranch yk_factor_tree_at(const YkFactorTree *tree, guint index) {
  return g_array_index(tree, YkFactorBranch, index);
}

/* The same tree with one branch split anew into two leaves, or made a leaf if `split` is 0. */
YkFactorTree *yk_factor_tree_split(const YkFactorTree *tree, guint index, guint64 split);

/* The split of a composite branch to offer next. They go from the most even down to the smallest
 * prime, and round again. */
guint64 yk_factor_tree_next_split(const YkFactorTree *tree, guint index);

/* The first composite leaf and the last split branch, reading level by level; or YK_NO_BRANCH. */
guint yk_factor_tree_next_leaf(const YkFactorTree *tree);
guint yk_factor_tree_last_fork(const YkFactorTree *tree);
