/* What a board teaches, in a few words each. The caller frees all that these return. */
#pragma once

#include "model/tax/goals/goal.h"
#include "model/tax/orders/orders.h"

/* Each is translated, and says so if it is not known. */
typedef struct {
  char *best, *first_cards, *failing_strategies;
  char *proof, *level; /* NULL while the proof is still sought */
} YkBoardFacts;

/* `solution` is of a board with no picks made. The facts that need no proof go first to
 * `budget->publish`, if set, which takes them. */
YkBoardFacts *yk_board_facts_new(const YkSolution *solution, const YkBudget *budget);
void yk_board_facts_free(YkBoardFacts *facts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkBoardFacts, yk_board_facts_free)

/* "35", or "33 to 35 (not proven)". */
char *yk_total_range_text(guint64 best, guint64 upper_bound);

/* The count, or an estimate that says so. */
char *yk_order_count_text(const YkOrders *orders);
