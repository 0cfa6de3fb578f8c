/* Finds a box proof that no game beats a total: as simple a one as it can, and always the same one.
 * The checker has accepted whatever these return. */
#pragma once

#include "base/budget.h"
#include "model/tax/proof/proof.h"

/* NULL if the budget runs out first, or if some game does beat `total`. */
YkProof *yk_prove(const YkBoard *board, guint64 total, const YkBudget *budget);

/* What yk_prove() would return if that has no cases, or else NULL. It takes well under a
 * millisecond on 20 cards. */
YkProof *yk_prove_without_cases(const YkBoard *board, guint64 total);

/* A box that shows why not all of `cards` can be yours, or NULL if they can or the budget
 * runs out. */
YkBox *yk_box_against(const YkBoard *board, const YkCards *cards, const YkBudget *budget);
