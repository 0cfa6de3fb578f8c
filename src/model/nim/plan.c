#include "model/nim/plan.h"

/* With a node for the rest and one for the finish, a branch opens to seven rows at most. */
enum { ROUNDS_AT_A_TIME = 5, MOST_NODES = 2000 };

struct YkNimFolds {
  guint depth;
  GHashTable *changed; /* from a node's id to its `shown` */
};

YkNimFolds *yk_nim_folds_new(guint depth) {
  YkNimFolds *folds = g_new(YkNimFolds, 1);
  *folds = (YkNimFolds){depth, g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free)};
  return folds;
}

void yk_nim_folds_free(YkNimFolds *folds) {
  g_hash_table_unref(folds->changed);
  g_free(folds);
}

void yk_nim_folds_toggle(YkNimFolds *folds, const YkNimPlan *plan, guint64 id) {
  for (guint i = 0; i < plan->nodes->len; i++) {
    YkNimNode node = yk_nim_plan_node(plan, i);
    if (node.id != id)
      continue;
    guint64 shown = node.shown ? 0 : ROUNDS_AT_A_TIME;
    if (node.kind == YK_NIM_MORE) {
      node = yk_nim_plan_node(plan, node.parent);
      shown = node.shown + ROUNDS_AT_A_TIME;
    }
    g_hash_table_insert(folds->changed, g_memdup2(&node.id, sizeof node.id),
                        g_memdup2(&shown, sizeof shown));
  }
}

static guint64 wanted_rounds(const YkNimFolds *folds, const YkNimNode *node) {
  const guint64 *changed = g_hash_table_lookup(folds->changed, &node->id);
  if (changed)
    return *changed;
  return node->depth < folds->depth ? ROUNDS_AT_A_TIME : 0;
}

static void add_child(YkNimPlan *plan, guint parent, YkNimNode child) {
  YkNimNode above = yk_nim_plan_node(plan, parent);
  /* A hash of the path. A MORE node shares the id of the round that will take its place. */
  guint64 mixed = (above.id ^ above.id >> 29) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) + child.take;
  child.id = MAX(mixed, 2);
  child.parent = parent;
  child.depth = above.depth + 1;
  g_array_append_val(plan->nodes, child);
}

static void add_round(YkNimPlan *plan, guint parent, guint64 take, YkNimPosition won) {
  guint64 answer = yk_nim_best_take(won);
  add_child(plan, parent,
            (YkNimNode){YK_NIM_ROUND, .take = take, .last_take = take, .answer = answer,
                        .position = yk_nim_after(won, answer)});
}

static void add_children(YkNimPlan *plan, guint parent) {
  const YkNimNode node = yk_nim_plan_node(plan, parent);
  if (node.position.turn == plan->winner) {
    add_round(plan, parent, 0, node.position);
    return;
  }
  const guint64 safe = yk_nim_largest_safe_take(node.position), limit = node.position.limit;
  const guint64 rounds = safe <= node.shown + 1 ? safe : node.shown;
  for (guint64 take = 1; take <= rounds; take++)
    add_round(plan, parent, take, yk_nim_after(node.position, take));
  if (rounds < safe)
    add_child(plan, parent, (YkNimNode){YK_NIM_MORE, .take = rounds + 1, .last_take = safe});
  if (safe < limit)
    add_child(plan, parent, (YkNimNode){YK_NIM_FINISH, .take = safe + 1, .last_take = limit});
}

YkNimPlan *yk_nim_plan_new(YkNimPosition start, const YkNimFolds *folds) {
  YkNimPlan *plan = g_new(YkNimPlan, 1);
  *plan = (YkNimPlan){.winner = yk_nim_wins(start) ? start.turn : !start.turn,
                      .nodes = g_array_new(FALSE, FALSE, sizeof(YkNimNode)),
                      .whole = TRUE};
  YkNimNode root = {YK_NIM_ROOT, 1, YK_NIM_NO_PARENT, .position = start};
  g_array_append_val(plan->nodes, root);
  for (guint i = 0; i < plan->nodes->len; i++) {
    YkNimNode *node = &g_array_index(plan->nodes, YkNimNode, i);
    if (node->position.pile > 0) {
      guint64 wanted = wanted_rounds(folds, node);
      node->shown = plan->nodes->len < MOST_NODES ? wanted : 0;
      plan->full |= node->shown < wanted;
      plan->whole &= node->shown > 0;
    }
    if (node->shown > 0)
      add_children(plan, i);
    else
      plan->leaves++;
  }
  return plan;
}

void yk_nim_plan_free(YkNimPlan *plan) {
  g_array_unref(plan->nodes);
  g_free(plan);
}
