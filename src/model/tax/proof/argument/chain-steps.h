/* The argument for a chain board, for pupils who know neither Σ nor factorials. */
#pragma once

#include "model/tax/explain/chain-answer.h"
#include "model/tax/proof/argument/steps.h"
#include "model/tax/solver/solution.h"

typedef struct {
  const YkSolution *solution; /* borrowed */
  YkRule rule;
  YkChains *chains;
  YkChains *shown; /* those that the steps go through: all, or the few that matter most */
  YkChainAnswer *answer;
  YkChain example;        /* the longest chain */
  guint example_exponent; /* of its card that YK_ARGUMENT_RISE picks */
} YkChainFacts;

/* NULL unless it is the solution of a chain board. */
YkChainFacts *yk_chain_facts_new(const YkSolution *solution);
void yk_chain_facts_free(YkChainFacts *facts);

void yk_chain_steps_add(YkArgumentSteps *steps, const YkChainFacts *facts);
