#include "model/nim/plan.h"

/* With a node for the rest and one for the finish, a branch opens to seven rows at most. */
enum { ROUNDS_AT_A_TIME = 5 };

/* A hash of the path. */
static guint64 id_below(YkNimNode parent, YkNimNodeKind kind, guint64 take) {
  const guint64 mixed = (parent.id ^ parent.id >> 29) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  return MAX(mixed + 2 * take + (kind == YK_NIM_MORE), 2);
}

static void add_child(YkNimPlan *plan, guint parent, YkNimNode child) {
  const YkNimNode above = yk_nim_plan_node(plan, parent);
  child.id = id_below(above, child.kind, child.take);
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

static void add_children(YkNimPlan *plan, guint parent, const YkFolds *folds) {
  const YkNimNode node = yk_nim_plan_node(plan, parent);
  if (node.position.turn == plan->winner) {
    add_round(plan, parent, 0, node.position);
    return;
  }
  const guint64 safe = yk_nim_largest_safe_take(node.position), limit = node.position.limit;
  guint64 rounds = ROUNDS_AT_A_TIME;
  while (yk_folds_is_flipped(folds, id_below(node, YK_NIM_MORE, rounds + 1)))
    rounds += ROUNDS_AT_A_TIME;
  rounds = safe <= rounds + 1 ? safe : rounds;
  for (guint64 take = 1; take <= rounds; take++)
    add_round(plan, parent, take, yk_nim_after(node.position, take));
  if (rounds < safe)
    add_child(plan, parent, (YkNimNode){YK_NIM_MORE, .take = rounds + 1, .last_take = safe});
  if (safe < limit)
    add_child(plan, parent, (YkNimNode){YK_NIM_FINISH, .take = safe + 1, .last_take = limit});
}

/* Whether an earlier node already answers every take from this one's position. */
static gboolean is_repeat(const YkNimPlan *plan, guint index) {
  const YkNimPosition position = yk_nim_plan_node(plan, index).position;
  for (guint i = 0; i < index; i++) {
    const YkNimNode earlier = yk_nim_plan_node(plan, i);
    if (earlier.open && earlier.position.pile == position.pile &&
        earlier.position.limit >= position.limit)
      return TRUE;
  }
  return FALSE;
}

static gboolean is_open_in(const YkNimPlan *plan, guint64 id) {
  for (guint i = 0; i < plan->nodes->len; i++)
    if (yk_nim_plan_node(plan, i).id == id)
      return yk_nim_plan_node(plan, i).open;
  return FALSE;
}

YkNimPlan *yk_nim_plan_new(YkNimPosition start, const YkFolds *folds) {
  /* A flip must not change which of the other nodes are repeats. */
  g_autoptr(YkNimPlan) unflipped =
      folds->flipped ? yk_nim_plan_new(start, &(YkFolds){folds->depth}) : NULL;
  YkNimPlan *plan = g_new(YkNimPlan, 1);
  *plan = (YkNimPlan){.winner = yk_nim_wins(start) ? start.turn : !start.turn,
                      .nodes = g_array_new(FALSE, FALSE, sizeof(YkNimNode))};
  YkNimNode root = {YK_NIM_ROOT, 1, YK_NIM_NO_PARENT, .position = start};
  g_array_append_val(plan->nodes, root);
  for (guint i = 0; i < plan->nodes->len; i++) {
    YkNimNode *node = &g_array_index(plan->nodes, YkNimNode, i);
    if (node->position.pile > 0)
      node->open = unflipped
                       ? is_open_in(unflipped, node->id) != yk_folds_is_flipped(folds, node->id)
                       : node->depth < folds->depth && !is_repeat(plan, i);
    if (node->open)
      add_children(plan, i, folds);
    else
      plan->leaves++;
  }
  return plan;
}

void yk_nim_plan_free(YkNimPlan *plan) {
  g_array_unref(plan->nodes);
  g_free(plan);
}

guint yk_nim_plan_depth(YkNimPosition start, guint most_depth, guint most_leaves) {
  for (YkFolds folds = {1};; folds.depth++) {
    g_autoptr(YkNimPlan) plan = yk_nim_plan_new(start, &folds);
    if (plan->leaves > most_leaves ||
        yk_nim_plan_node(plan, plan->nodes->len - 1).depth < folds.depth)
      return folds.depth - 1;
    if (folds.depth == most_depth)
      return folds.depth;
  }
}
