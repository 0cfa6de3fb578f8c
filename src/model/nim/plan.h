/* The winning strategy as a tree: each node is one take by the losing side, and the winner's
 * answer. A whole tree can be astronomically large, so a plan holds only the branches that are
 * open. A pile that comes up again stays closed until it is flipped. */
#pragma once

#include "model/folds.h"
#include "model/nim/strategy.h"

#define YK_NIM_NO_PARENT G_MAXUINT

typedef enum {
  YK_NIM_ROOT,
  YK_NIM_ROUND,  /* a take and its answer; the first round of a won start has only the answer */
  YK_NIM_FINISH, /* every take from `take` to `last_take`, each answered by taking the rest */
  YK_NIM_MORE,   /* stands for the rounds from `take` to `last_take`, until it is flipped */
} YkNimNodeKind;

typedef struct {
  YkNimNodeKind kind;
  guint64 id; /* the same for the same path in every plan; never 0 */
  guint parent, depth;
  guint64 take, last_take, answer;
  YkNimPosition position; /* after the node; for ROOT and ROUND only */
  gboolean open;
} YkNimNode;

typedef struct {
  guint winner;  /* a turn */
  GArray *nodes; /* YkNimNode, level by level */
  guint leaves;
} YkNimPlan;

YkNimPlan *yk_nim_plan_new(YkNimPosition start, const YkFolds *folds);
void yk_nim_plan_free(YkNimPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkNimPlan, yk_nim_plan_free)

/* The greatest depth, up to `most_depth`, at which the plan grows and has at most `most_leaves`. */
guint yk_nim_plan_depth(YkNimPosition start, guint most_depth, guint most_leaves);

static inline YkNimNode yk_nim_plan_node(const YkNimPlan *plan, guint index) {
  return g_array_index(plan->nodes, YkNimNode, index);
}
