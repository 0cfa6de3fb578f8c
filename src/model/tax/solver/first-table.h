/* The best total after each legal next pick. Immutable and thread-safe. */
#pragma once

#include "model/tax/solver/solution.h"

typedef struct YkFirstTable YkFirstTable;

/* Totals are of whole games. Some game that goes on with `card` scores at least `best`, and none
 * more than `upper_bound`. */
typedef struct {
  guint64 card, best, upper_bound;
  gboolean proven;
} YkFirstRow;

/* Never NULL: rows that the budget did not reach are unproven. Reports its progress. */
YkFirstTable *yk_first_table_new(const YkSolution *solution, const YkBudget *budget);

void yk_first_table_unref(YkFirstTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkFirstTable, yk_first_table_unref)

/* One row for each legal pick, by rising card. The table owns the rows. */
guint yk_first_table_size(const YkFirstTable *table);
const YkFirstRow *yk_first_table_row(const YkFirstTable *table, guint index);

/* NULL if `card` is no legal pick. */
const YkFirstRow *yk_first_table_find(const YkFirstTable *table, guint64 card);

/* Whether every row is. */
gboolean yk_first_table_is_proven(const YkFirstTable *table);
