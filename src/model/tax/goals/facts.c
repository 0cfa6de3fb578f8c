#include "model/tax/goals/facts.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "model/tax/explain/strategy.h"
#include "model/tax/proof/prover.h"

#define PROVING_SECONDS 2

char *yk_total_range_text(guint64 best, guint64 upper_bound) {
  g_autofree char *least = yk_number_text(best);
  g_autofree char *most = yk_number_text(upper_bound);
  return best == upper_bound ? g_steal_pointer(&least)
                             : g_strdup_printf(_("%1$s to %2$s (not proven)"), least, most);
}

char *yk_order_count_text(const YkOrders *orders) {
  if (yk_orders_is_exact(orders))
    return yk_count_text(yk_orders_total(orders));
  if (!yk_orders_estimate(orders))
    return g_strdup(_("not known"));
  g_autofree char *size = yk_magnitude_text(yk_orders_estimate(orders)->log10);
  return g_strdup_printf(_("%s (estimate)"), size);
}

static char *failing_text(const YkBoard *board, const YkCards *first) {
  const char *names[YK_STRATEGY_COUNT + 1] = {NULL};
  guint count = 0;
  for (YkStrategy strategy = 0; first->len && strategy < YK_STRATEGY_COUNT; strategy++)
    if (yk_cards_find(first, yk_strategy_first(strategy, board)) < 0)
      names[count++] = yk_strategy_name(strategy);
  if (count == YK_STRATEGY_COUNT)
    return g_strdup(_("all four"));
  return count ? g_strjoinv(", ", (char **)names) : g_strdup(C_("facts", "none"));
}

static YkBoardFacts *facts_without_proof(const YkSolution *solution) {
  YkBoardFacts *facts = g_new0(YkBoardFacts, 1);
  const YkPosition *start = yk_solution_position(solution);
  facts->best = yk_total_range_text(yk_solution_best(solution), yk_solution_upper_bound(solution));
  if (!yk_solution_has_sets(solution)) {
    facts->first_cards = g_strdup(_("not known"));
    facts->failing_strategies = g_strdup(_("not known"));
    return facts;
  }
  g_autoptr(YkCards) first = yk_solution_next_picks(solution, start->picks);
  facts->first_cards = first->len ? yk_cards_join(first, ", ") : g_strdup(C_("facts", "none"));
  facts->failing_strategies = failing_text(start->board, first);
  return facts;
}

static char *proof_text(const YkSolution *solution, const YkBudget *budget) {
  const YkBudget proving = yk_budget_slice(budget, PROVING_SECONDS);
  g_autoptr(YkProof) proof =
      yk_solution_is_proven(solution)
          ? yk_prove(yk_solution_position(solution)->board, yk_solution_best(solution), &proving)
          : NULL;
  if (!proof)
    return g_strdup(_("not known"));
  const guint boxes = yk_proof_box_count(proof), cases = yk_proof_case_count(proof);
  return cases > 1 ? g_strdup_printf(ngettext("%u case", "%u cases", cases), cases)
                   : g_strdup_printf(ngettext("%u box", "%u boxes", boxes), boxes);
}

YkBoardFacts *yk_board_facts_new(const YkSolution *solution, const YkBudget *budget) {
  if (budget->publish)
    budget->publish(budget->listener, facts_without_proof(solution));
  YkBoardFacts *facts = facts_without_proof(solution);
  const YkGoal level = yk_level_of(solution);
  facts->level = g_strdup(level == YK_NO_LEVEL ? C_("facts", "none") : yk_goal_title(level));
  facts->proof = proof_text(solution, budget);
  return facts;
}

void yk_board_facts_free(YkBoardFacts *facts) {
  g_free(facts->best);
  g_free(facts->first_cards);
  g_free(facts->failing_strategies);
  g_free(facts->proof);
  g_free(facts->level);
  g_free(facts);
}
