/* What each possible next pick leaves behind, split into *groups* that no condition links. */
#pragma once

#include "model/tax/orders/precedence.h"

typedef struct {
  guint16 pick;
  guint16 loose;    /* how many picks are left in no group, free to go at any time */
  gboolean doubted; /* it ends another pick's claim, so it needs yk_precedence_allows() */
  guint first_group, end_group;
} YkBranch;

/* Begins as zeros, and can be filled again and again for one set. */
typedef struct {
  guint count;
  YkBranch *at;
  guint group_count;
  guint64 *groups;      /* a row for each group */
  guint16 *group_sizes; /* 2 or more */
  guint room, group_room;
} YkBranches;

void yk_branches_clear(YkBranches *branches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkBranches, yk_branches_clear)

/* One thread's working space for one set. */
typedef struct YkSplitter YkSplitter;

YkSplitter *yk_splitter_new(const YkPrecedence *precedence);
void yk_splitter_free(YkSplitter *splitter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkSplitter, yk_splitter_free)

/* A branch for each pick that may go first in `rest`, rising. */
void yk_splitter_branch(YkSplitter *splitter, const guint64 *rest, YkBranches *branches);

/* One branch, with no pick, that holds the groups of `rest` itself. */
void yk_splitter_split(YkSplitter *splitter, const guint64 *rest, YkBranches *branches);
