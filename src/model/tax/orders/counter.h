/* The exact number of legal orders of one set of picks. */
#pragma once

#include "model/tax/orders/memo.h"
#include "model/tax/orders/remainders.h"

/* Asked about once a millisecond, after steps that depend on the set alone. */
typedef struct {
  gboolean (*go_on)(gpointer data);
  gpointer data;
} YkPoll;

/* Sets `count`, and leaves in `memo` every group that an order passes through. FALSE if the budget
 * or the poll ends it first; another call goes on from there. */
gboolean yk_counter_count(const YkPrecedence *precedence, YkMemo *memo, const YkBudget *budget,
                          YkPoll poll, mpz_ptr count);

/* The number of orders of `rest`, from the memo of a finished count. Thread-safe. */
void yk_counter_recall(const YkPrecedence *precedence, const YkMemo *memo, const guint64 *rest,
                       mpz_ptr count);
