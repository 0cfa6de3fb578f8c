/* Chain boards solved by formula, with no search; chain-steps.c gives the argument. */
#pragma once

#include "model/tax/explain/chains.h"

#include <gmp.h>

typedef struct {
  mpz_t best, orders;
  YkCards *first; /* the optimal first cards, rising */
  guint64 winner; /* the prime that is picked with a shared card 1; otherwise 0 */
} YkChainAnswer;

/* There is a chain at least. Its cards may be far larger than any on a board. */
YkChainAnswer *yk_chain_answer_new(const YkChains *chains, YkRule rule);
void yk_chain_answer_free(YkChainAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkChainAnswer, yk_chain_answer_free)

/* Whether the best picks of a chain include its card with this exponent: the top card and every
 * second card down, but the prime itself only if it `has_one` to pay with. */
static inline gboolean yk_chain_is_picked(YkChain chain, guint exponent, gboolean has_one) {
  return (chain.length - exponent) % 2 == 0 && (exponent > 1 || has_one);
}

/* Whether a card 1 goes to `chain` in the best game. */
static inline gboolean yk_chain_has_one(YkChain chain, YkRule rule, const YkChainAnswer *answer) {
  return rule == YK_RULE_SEPARATE_ONES || chain.prime == answer->winner;
}

/* Those picks of a chain on a board, rising. The caller frees them. */
YkCards *yk_chain_picks(YkChain chain, gboolean has_one);

/* How many of the chain's picks may be interleaved freely with those of other chains. */
static inline guint yk_chain_free_picks(YkChain chain, YkRule rule) {
  return (chain.length + (rule == YK_RULE_SEPARATE_ONES)) / 2;
}
