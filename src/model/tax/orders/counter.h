/* The exact number of legal orders of one set of picks. */
#pragma once

#include "model/tax/orders/memo.h"
#include "model/tax/orders/precedence.h"

#define YK_MAX_COUNTING_THREADS 8

/* Asked about once a millisecond, after steps that depend on the set alone, with the number of
 * moves counted since it was last asked. */
typedef struct {
  gboolean (*go_on)(gpointer data, gsize moves);
  gpointer data;
} YkPoll;

/* Sets `count`, and leaves in `memo` the groups that an order passes through: all of them, or those
 * of even size if memory is short. It uses the budget's threads. FALSE if the budget or the poll
 * ends it first; another call goes on from there. */
gboolean yk_counter_count(const YkPrecedence *precedence, YkMemo *memo, const YkBudget *budget,
                          YkPoll poll, mpz_ptr count);

/* The number of orders of `rest`, from the memo of a finished count. Thread-safe. */
void yk_counter_recall(const YkPrecedence *precedence, const YkMemo *memo, const guint64 *rest,
                       mpz_ptr count);
