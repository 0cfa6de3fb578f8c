/* Why the best first card is best: an argument in steps, in whole sentences and with the board's
 * own numbers. The screen and the answer key both show it. Any thread may build one. */
#pragma once

#include "model/tax/explain/chain-answer.h"
#include "model/tax/solver/solution.h"

typedef enum {
  /* On a chain board */
  YK_ARGUMENT_CHAINS,
  YK_ARGUMENT_RISE,
  YK_ARGUMENT_TOP,
  YK_ARGUMENT_WORTH,
  YK_ARGUMENT_CONTEST,
  YK_ARGUMENT_TOTAL,
  YK_ARGUMENT_ORDERS,
  /* On 1–n */
  YK_ARGUMENT_ONE_GOES,
  YK_ARGUMENT_PRIMES_STAY,
  YK_ARGUMENT_LARGEST_PRIME,
  YK_ARGUMENT_SOLVER,
  /* On any other board */
  YK_ARGUMENT_BREAK,
} YkArgumentStepKind;

/* A line of working, such as "8 > 2 + 4 = 6". */
typedef struct {
  guint64 prime; /* the chain that it is about, or 0 */
  gboolean strong;
  char *text;
} YkWorking;

/* All text is translated, and is no markup. */
typedef struct {
  YkArgumentStepKind kind;
  const char *title;
  char *text;
  GArray *working; /* of YkWorking; a dozen short lines at most */
} YkArgumentStep;

typedef struct {
  YkSolution *solution;
  GArray *steps; /* of YkArgumentStep; one at least */

  /* NULL unless this is a chain board. */
  YkChains *chains;
  YkChains *shown; /* those that the steps go through: all, or the few that matter most */
  YkChainAnswer *answer;
  YkChain example; /* the longest chain */

  YkChainBreak why;      /* on any other board */
  guint64 largest_prime; /* on 1–n */
} YkArgument;

/* `solution` is of a board with no picks made. */
YkArgument *yk_argument_new(const YkSolution *solution);
void yk_argument_free(YkArgument *argument);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkArgument, yk_argument_free)

static inline const YkArgumentStep *yk_argument_step(const YkArgument *argument, guint index) {
  return &g_array_index(argument->steps, YkArgumentStep, index);
}

static inline const YkBoard *yk_argument_board(const YkArgument *argument) {
  return yk_solution_position(argument->solution)->board;
}

/* The exponent that YK_ARGUMENT_RISE picks in the example chain. */
static inline guint yk_argument_example_exponent(const YkArgument *argument) {
  return argument->example.length > 2 ? 2 : 1;
}

/* The chains worth drawing: all of a few, or else the longest and the one with the prime `keep`.
 * The caller frees them. */
YkChains *yk_chains_worth_showing(const YkChains *chains, guint64 keep);
