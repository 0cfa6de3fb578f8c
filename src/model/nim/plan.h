/* The winning strategy as a tree: each node is one take by the losing side, and the winner's
 * answer. A whole tree can be astronomically large, so a plan holds only the branches that are
 * open. */
#pragma once

#include "model/nim/strategy.h"

#define YK_NIM_NO_PARENT G_MAXUINT

typedef enum {
  YK_NIM_ROOT,
  YK_NIM_ROUND,  /* a take and its answer; the first round of a won start has only the answer */
  YK_NIM_FINISH, /* every take from `take` to `last_take`, each answered by taking the rest */
  YK_NIM_MORE,   /* stands for the rounds from `take` to `last_take`, which are not shown */
} YkNimNodeKind;

typedef struct {
  YkNimNodeKind kind;
  guint64 id; /* the same for the same path in every plan; never 0 */
  guint parent, depth;
  guint64 take, last_take, answer;
  YkNimPosition position; /* after the node; for ROOT and ROUND only */
  guint64 shown;          /* how many of its rounds may show; 0 while it is closed */
} YkNimNode;

typedef struct {
  guint winner;  /* a turn */
  GArray *nodes; /* YkNimNode, level by level */
  guint leaves;
  gboolean whole; /* no node is closed */
  gboolean full;  /* some stayed closed only because the plan could hold no more */
} YkNimPlan;

/* Which branches are open: all above a depth, but for those changed one by one. */
typedef struct YkNimFolds YkNimFolds;

YkNimFolds *yk_nim_folds_new(guint depth);
void yk_nim_folds_free(YkNimFolds *folds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkNimFolds, yk_nim_folds_free)

/* Opens or closes the node `id` of `plan`, or shows more of the rounds that it stands for. */
void yk_nim_folds_toggle(YkNimFolds *folds, const YkNimPlan *plan, guint64 id);

YkNimPlan *yk_nim_plan_new(YkNimPosition start, const YkNimFolds *folds);
void yk_nim_plan_free(YkNimPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkNimPlan, yk_nim_plan_free)

static inline YkNimNode yk_nim_plan_node(const YkNimPlan *plan, guint index) {
  return g_array_index(plan->nodes, YkNimNode, index);
}
