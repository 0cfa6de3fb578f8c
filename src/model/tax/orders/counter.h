/* The exact number of legal orders of one set of picks. */
#pragma once

#include "model/tax/orders/branches.h"
#include "model/tax/orders/memo.h"

/* Counts into a memo, which outlives it. For one thread. */
typedef struct YkCounter YkCounter;

/* Borrows both. */
YkCounter *yk_counter_new(const YkPrecedence *precedence, YkMemo *memo);
void yk_counter_free(YkCounter *counter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkCounter, yk_counter_free)

/* Sets `count` to the number of orders of `rest`. FALSE if the time ran out, or the memo would pass
 * `budget->memory`; another call goes on from there. */
gboolean yk_counter_count(YkCounter *counter, const guint64 *rest, const YkBudget *budget,
                          mpz_ptr count);

/* The same, from the memo alone, once the whole set is counted. Thread-safe. */
void yk_counter_recall(const YkPrecedence *precedence, const YkMemo *memo, const guint64 *rest,
                       mpz_ptr count);
