/* Choosing the vectors of the bound.
 *
 * A card's second vector must hold its covers, and may hold any other divisors too: together they
 * are its support. Two picks jam if each would take the other's payer, and the bound sees that only
 * if both supports hold both payers. But a wider support also seems to offer more payers, so each
 * widening is tried, and kept only if the bound falls. */
#pragma once

#include "model/tax/solver/bound.h"

typedef struct YkWidener YkWidener;

/* For a problem that is not two-coloured, which it borrows. */
YkWidener *yk_widener_new(const YkProblem *problem);
void yk_widener_free(YkWidener *widener);

/* Goes on through the cards until `moment` is spent, and replaces `*bound`, in which every item is
 * free, by lower ones. Those borrow their supports from the widener. FALSE after the last card. */
gboolean yk_widen(YkWidener *widener, YkBound **bound, YkPaths *paths, const YkBudget *moment);
