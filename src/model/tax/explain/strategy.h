/* The rules of thumb that a class comes up with. Each is judged by its first card. */
#pragma once

#include "model/tax/solver/first-table.h"

typedef enum {
  YK_STRATEGY_LARGEST,
  YK_STRATEGY_SMALLEST,
  YK_STRATEGY_LARGEST_PRIME, /* the largest legal prime, or else the largest card */
  YK_STRATEGY_BEST_GAIN,     /* the card minus its tax; ties go to the larger card */
  YK_STRATEGY_COUNT,
} YkStrategy;

/* Translated: a short name, and the rule in a line. */
const char *yk_strategy_name(YkStrategy strategy);
const char *yk_strategy_rule(YkStrategy strategy);

/* The picks of a whole game that follows the rule throughout; their sum is its total. Best play
 * after the first of them is in the first-card table. The caller frees them. */
YkCards *yk_strategy_play(YkStrategy strategy, const YkBoard *board);

/* Only the first of those picks, or 0 if there is none. */
guint64 yk_strategy_first(YkStrategy strategy, const YkBoard *board);

/* What is known of best play after a strategy's first card. Where the search was cut short, it may
 * neither work nor fail. */
typedef struct {
  guint64 best, upper_bound;
  gboolean works, fails; /* its first card is right, or wrong */
} YkStrategyOutcome;

/* `game` is from yk_strategy_play(), and has a pick. */
YkStrategyOutcome yk_strategy_outcome(const YkCards *game, const YkSolution *solution,
                                      const YkFirstTable *table);

/* Translated: "Right first card" (all that `works` means), "Wrong first card" or neither. */
const char *yk_strategy_verdict(YkStrategyOutcome outcome);

/* The upshot of `games`, the picks of each strategy, as a new sentence. */
char *yk_strategies_conclusion(const GPtrArray *games, const YkSolution *solution,
                               const YkFirstTable *table);
