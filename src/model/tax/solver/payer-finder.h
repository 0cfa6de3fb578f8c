/* Which covers can still pay for a card, once some picks are forced.
 *
 * Peel the forced picks while the card stays on. Those that do not come off must be played before
 * it, so no cover that they take can pay for it. This is done for 64 cards at a time, one to each
 * bit of a word. */
#pragma once

#include "base/budget.h"
#include "model/tax/solver/peel.h"

/* Scratch space for one thread. */
typedef struct YkPayerFinder YkPayerFinder;

/* Borrows `problem` and `budget`. */
YkPayerFinder *yk_payer_finder_new(const YkProblem *problem, const YkBudget *budget);
void yk_payer_finder_free(YkPayerFinder *finder);

/* `peeler` has just peeled the forced picks, and blocks no other cards. Returns, by card, what is
 * left of its support: nothing if no cover is. That is set only for `cards`, and lasts until the
 * next call. NULL if the budget ran out. */
const YkIndexes *yk_find_payers(YkPayerFinder *finder, const YkPeeler *peeler,
                                const YkIndexes *support, const guint16 *cards, guint count);
