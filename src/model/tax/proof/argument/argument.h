/* Why the best first card is best, on a chain board or 1–n: an argument in steps, with the board's
 * own numbers. The screen and the answer key both show it. Any thread may build one. */
#pragma once

#include "model/tax/proof/argument/chain-steps.h"

typedef struct {
  YkSolution *solution;
  YkArgumentSteps *steps;
  YkChainFacts *chain;   /* NULL on 1–n */
  guint64 largest_prime; /* on 1–n */
} YkArgument;

/* Whether the board has such an argument. */
gboolean yk_argument_fits(const YkBoard *board);

/* NULL if it has none. `solution` is of a board with no picks made. */
YkArgument *yk_argument_new(const YkSolution *solution);
void yk_argument_free(YkArgument *argument);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkArgument, yk_argument_free)

/* What it concludes, in a line. The caller frees it. */
char *yk_argument_summary(const YkArgument *argument);

static inline const YkArgumentStep *yk_argument_step(const YkArgument *argument, guint index) {
  return &g_array_index(argument->steps, YkArgumentStep, index);
}

static inline const YkBoard *yk_argument_board(const YkArgument *argument) {
  return yk_solution_position(argument->solution)->board;
}
