/* Every divisor of a number as a cell of a table. A row is a power of its first prime, and a column
 * a product of powers of the others. The powers of a single prime make one row. */
#pragma once

#include "base/arithmetic/primes.h"

/* A larger table is not drawn. */
#define YK_MOST_DIVISOR_ROWS 7
#define YK_MOST_DIVISOR_COLUMNS 12

typedef struct {
  guint64 number;
  YkFactors factors;
  guint rows, columns;
} YkDivisorTable;

/* `number` is at least 1, and `factors` are its own. */
YkDivisorTable yk_divisor_table(guint64 number, const YkFactors *factors);

/* The divisor in a cell. Those of the first row and column are also their headings. */
guint64 yk_divisor_table_at(const YkDivisorTable *table, guint row, guint column);

/* How many cells are drawn: all, or none. It reveals the factorisation with the empty table, then
 * each of these, row by row, and last their count. */
guint yk_divisor_table_cells_drawn(const YkDivisorTable *table);

/* "(3 + 1) × (2 + 1) × (1 + 1) = 24". The caller frees it. */
char *yk_divisor_count_text(const YkFactors *factors);
