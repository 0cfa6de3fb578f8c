/* What Play, the class's views and Explain say. The caller frees each sentence. */
#pragma once

#include "model/tax/explain/chain-answer.h"
#include "model/tax/solver/first-table.h"

#define YK_MOST_LISTED 8 /* cards that a sentence names one by one */

/* "35", or "≥ 35" for a total that is not proven to be the best. */
char *yk_total_text(guint64 total, gboolean proven);

/* What to do next, or how the game ended. */
char *yk_comment_on_position(const YkPosition *position);

/* What picking `card` would cost; with plain cards, only a question. */
char *yk_comment_on_pick(const YkPosition *position, guint64 card, gboolean plain);

/* The sentences of those two, around numbers that are already text. The pupils' web page fills in
 * all but `card` later, so no particle may depend on those. */
char *yk_comment_on_score(const char *total);
char *yk_comment_on_cost(const char *card, const char *cost);
char *yk_comment_on_long_cost(const char *card, const char *count, const char *sum);

/* What the stars of a hint promise. `solution` is of the position now. */
char *yk_comment_on_hint(const YkSolution *solution);

/* The best total of a board. */
char *yk_comment_on_best(guint64 best, guint64 upper_bound);

/* The best total and the first cards that reach it. A NULL `table` gives the question. */
char *yk_comment_on_first_cards(const YkFirstTable *table);

/* The challenge over a scoreboard with this highest total, which is 0 while it is empty. */
char *yk_comment_on_lead(guint64 highest);

/* How a chain board differs under the two rules: in words, and in its best totals. */
char *yk_comment_on_rules(const YkChains *chains, const YkChainAnswer *shared);
char *yk_comment_on_totals(const YkChainAnswer *shared, const YkChainAnswer *separate);

/* Translated, and not to be freed. */
const char *yk_no_pick_text(void);
const char *yk_choose_text(void);
const char *yk_stuck_text(void);
