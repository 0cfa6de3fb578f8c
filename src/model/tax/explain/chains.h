/* Chain boards: one card 1 and, for different primes p, the chains p, p², …, pᵐ. */
#pragma once

#include "model/tax/board.h"

typedef struct {
  guint64 prime;
  guint length; /* without the card 1; at least 1 */
} YkChain;

/* A GArray of YkChain, rising by prime. */
typedef GArray YkChains;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkChains, g_array_unref)

typedef enum {
  YK_BREAK_NO_ONE,   /* the card 1 is missing */
  YK_BREAK_NO_CHAIN, /* the card 1 is alone */
  YK_BREAK_MIXED,    /* `card` has two different prime factors */
  YK_BREAK_GAP,      /* `card` is a power of a prime, but the power `missing` below it is absent */
} YkBreakKind;

/* Why a board is no chain board. `card` is the smallest card at fault, or 0. */
typedef struct {
  YkBreakKind kind;
  guint64 card, missing;
} YkChainBreak;

YkChains *yk_chains_new(void);

static inline YkChain yk_chains_at(const YkChains *chains, guint index) {
  return g_array_index(chains, YkChain, index);
}

/* The chains of rising `cards` (separate ones may repeat), or NULL with the reason in `why`, which
 * may be NULL. The caller frees them. */
YkChains *yk_chains_find(const YkCards *cards, YkChainBreak *why);

/* A sentence that names the card that breaks the pattern. The caller frees it. */
char *yk_chain_break_text(const YkChainBreak *why);

/* The chain's card with this exponent, which must fit in 64 bits. */
guint64 yk_chain_card(YkChain chain, guint exponent);

/* `cards` under the separate-ones rule, or NULL with the card that breaks the pattern. */
YkBoard *yk_chains_separate_board(const YkCards *cards, GError **error);
