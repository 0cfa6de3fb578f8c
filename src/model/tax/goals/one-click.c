#include "model/tax/goals/one-click.h"

#include "model/tax/editing.h"
#include "model/tax/explain/chains.h"

#define PUBLISH_EVERY (G_USEC_PER_SEC / 20)

static gboolean meets(const YkCards *cards, YkRule rule, YkGoal goal, const YkBudget *budget) {
  if (cards->len > YK_GOAL_MOST_CARDS)
    return FALSE;
  g_autoptr(YkBoard) board =
      rule == YK_RULE_SEPARATE_ONES ? yk_chains_separate_board(cards, NULL) : NULL;
  board = board ? board : yk_board_new(cards);
  g_autoptr(YkSolution) solution = yk_solve_small(board, budget);
  return yk_goal_is_met(goal, solution);
}

static YkOneClick *one_click_new(gboolean met, const YkCards *numbers, gboolean complete) {
  return g_memdup2(&(YkOneClick){met, yk_cards_copy(numbers), complete}, sizeof(YkOneClick));
}

YkOneClick *yk_one_click_new(const YkCards *cards, YkRule rule, YkGoal goal, guint64 first,
                             guint64 last, const YkBudget *budget) {
  const gboolean met = meets(cards, rule, goal, budget);
  g_autoptr(YkCards) numbers = yk_cards_new();
  gint64 published = g_get_monotonic_time();
  for (guint64 number = first; number <= last && !yk_budget_spent(budget); number++) {
    g_autoptr(YkCards) clicked = yk_cards_copy(cards);
    if (yk_cards_set(clicked, number, yk_cards_find(cards, number) < 0, NULL) &&
        meets(clicked, rule, goal, budget))
      yk_cards_add(numbers, number);
    if (budget->publish && g_get_monotonic_time() - published > PUBLISH_EVERY) {
      budget->publish(budget->listener, one_click_new(met, numbers, FALSE));
      published = g_get_monotonic_time();
    }
  }
  return one_click_new(met, numbers, !yk_budget_spent(budget));
}

void yk_one_click_free(YkOneClick *found) {
  g_array_unref(found->numbers);
  g_free(found);
}
