#include "model/tax/goals/one-click.h"

#include "base/language.h"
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

static YkOneClick *copy_of(YkOneClick found) {
  found.numbers = yk_cards_copy(found.numbers);
  return g_memdup2(&found, sizeof found);
}

YkOneClick *yk_one_click_new(const YkCards *cards, YkRule rule, YkGoal goal, guint64 first,
                             guint64 last, const YkBudget *budget) {
  g_autoptr(YkCards) numbers = yk_cards_new();
  YkOneClick found = {meets(cards, rule, goal, budget), numbers, first, last,
                      .too_large = cards->len > YK_GOAL_MOST_CARDS + 1};
  gint64 published = g_get_monotonic_time();
  for (guint64 number = first; number <= last && !found.too_large && !yk_budget_spent(budget);
       number++) {
    g_autoptr(YkCards) clicked = yk_cards_copy(cards);
    yk_cards_toggle(clicked, number);
    if (meets(clicked, rule, goal, budget))
      yk_cards_add(numbers, number);
    if (budget->publish && g_get_monotonic_time() - published > PUBLISH_EVERY) {
      budget->publish(budget->listener, copy_of(found));
      published = g_get_monotonic_time();
    }
  }
  found.complete = !yk_budget_spent(budget);
  return copy_of(found);
}

void yk_one_click_free(YkOneClick *found) {
  g_array_unref(found->numbers);
  g_free(found);
}

char *yk_one_click_text(const YkOneClick *found) {
  if (found->too_large)
    return g_strdup_printf(_("Goals are for boards of up to %d cards."), YK_GOAL_MOST_CARDS);
  if (found->met)
    return g_strdup(found->numbers->len ? _("This board meets the goal. A ★ keeps it so.")
                                        : _("This board meets the goal."));
  if (found->numbers->len)
    return g_strdup(_("One click on a ★ in the chart reaches the goal."));
  return found->complete
             ? g_strdup_printf(_("No single click in %1$u–%2$u reaches it. Try “Find a Board”."),
                               (guint)found->first, (guint)found->last)
             : g_strdup(_("Trying each number…"));
}
