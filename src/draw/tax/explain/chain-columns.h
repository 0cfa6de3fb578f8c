/* Chains as columns standing on their card 1, with each card looking as the caller says. */
#pragma once

#include "draw/card.h"
#include "model/tax/explain/chain-answer.h"

/* The exponent 0 asks for the card 1; a shared one is asked for with the first chain. */
typedef YkCardLook (*YkChainLookFunc)(YkChain chain, guint exponent, gconstpointer data);

/* Draws `shown`, out of `total` chains. The middle of a long chain is left out. The caller frees
 * the scene. */
YkScene *yk_chain_columns(const YkChains *shown, guint total, YkRule rule, YkChainLookFunc look,
                          gconstpointer data);

/* Who ends up with a card in the best game, with a star on each optimal first card. */
YkCardLook yk_chain_best_look(YkChain chain, guint exponent, YkRule rule,
                              const YkChainAnswer *answer);
