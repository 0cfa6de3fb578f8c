/* Counts of orders by group of picks. Any number of threads may read while none writes. */
#pragma once

#include "base/budget.h"
#include "model/tax/orders/pick-set.h"

#include <gmp.h>

/* Groups of one size have counts of much the same length, so each size has an open-addressed table
 * of its own, with the count beside its group. A look-up then misses the cache once. */
typedef struct {
  guint64 *slots; /* each the group, or zeros, and then `limbs` words of count */
  gsize room, used;
  guint limbs;
} YkMemoTable;

typedef struct {
  guint words, most_picks;
  YkMemoTable *tables; /* by size */
  gsize bytes;
} YkMemo;

void yk_memo_init(YkMemo *memo, guint most_picks);
void yk_memo_clear(YkMemo *memo);

/* `group` is new. FALSE if the budget ended, or the memo would pass `budget->memory` bytes. */
gboolean yk_memo_add(YkMemo *memo, const guint64 *group, guint size, mpz_srcptr count,
                     const YkBudget *budget);

/* Points `view` at the count, until the next addition, and returns it; or returns NULL. */
mpz_srcptr yk_memo_find(const YkMemo *memo, const guint64 *group, guint size, mpz_ptr view);

/* Lets the processor fetch what yk_memo_find() will soon read. */
void yk_memo_prefetch(const YkMemo *memo, const guint64 *group, guint size);
