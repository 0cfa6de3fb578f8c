/* Fibonacci Nim and its stories in words. The caller frees each string. */
#pragma once

#include "model/nim/game.h"

/* "13 + 3 + 1", cut short past `most` terms. */
char *yk_nim_terms_text(guint64 pile, guint most);

/* "1, 4", cut short in the same way; empty if no take wins. */
char *yk_nim_takes_text(YkNimPosition position, guint most);

/* "17 stones", or with the `strategy` "17 = 13 + 3 + 1". */
char *yk_nim_pile_words(YkNimPosition now, gboolean strategy);

/* Whose turn it is and what they may take, or who has won. */
char *yk_nim_turn_words(const YkNimGame *game);

/* The winning takes, and the trap if there is one. */
char *yk_nim_strategy_words(YkNimPosition now);

/* What the `selected` take would leave or, if that is 0, what may be taken and why. */
char *yk_nim_advice_words(const YkNimGame *game, guint64 selected);

/* Who can force a win from the starting pile. */
char *yk_nim_opening_words(const YkNimGame *game);

/* The heading of the strategy tree. Until `answered`, a question, or if `asked` only the pile. */
char *yk_nim_plan_words(YkNimPosition start, gboolean answered, gboolean asked);

/* Those of `piles` that the second player wins. */
char *yk_nim_findings_words(const YkCards *piles);

/* "5 stones: 3 + 2 = 5 ways" */
char *yk_crossing_words(guint stones);

/* "Month 4: 3 + 2 = 5 pairs", and where they come from. */
char *yk_rabbits_count_words(guint month);
char *yk_rabbits_story_words(guint month);
