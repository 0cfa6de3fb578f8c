/* The exact conditions on the orders of one set of picks. Immutable and thread-safe.
 *
 * A card's takers are the picks that it divides. An order is legal exactly when each pick comes
 * before all the other takers of at least one of its payers. A payer is left out if its takers
 * include those of another payer of the same pick, or if no legal order uses it. */
#pragma once

#include "base/budget.h"
#include "model/tax/board.h"

typedef struct YkPayers YkPayers;

/* `picks` rise, and can all be played on `board`. Picks are named by their index in them. NULL once
 * `budget`, which may be NULL, is spent. */
YkPayers *yk_payers_new(const YkBoard *board, const YkCards *picks, const YkBudget *budget);
void yk_payers_free(YkPayers *payers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkPayers, yk_payers_free)

/* How many payers the pick at index `pick` can choose from: at least one. */
guint yk_payers_count(const YkPayers *payers, guint pick);

/* The takers of one of those payers, rising, with `pick` among them. Owned by `payers`. */
YkIndexes yk_payers_takers(const YkPayers *payers, guint pick, guint choice);

/* Whether the pick at index `first` comes before that at `second` in every legal order. */
gboolean yk_payers_always_before(const YkPayers *payers, guint first, guint second);
