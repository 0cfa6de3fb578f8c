/* The payers of one set as bitsets, for counting and walking its orders. Immutable.
 *
 * Most conditions are fixed: one pick is always before another. A pick that still has a choice of
 * payers has a *claim* for each: itself and every pick that must then follow. A claim is *live*
 * while all its picks are still to play, and a pick can only be played on a live claim.
 *
 * A `rest` is a set of picks still to play, for which some legal order exists. */
#pragma once

#include "base/budget.h"
#include "model/tax/bits.h"
#include "model/tax/board.h"

typedef struct {
  guint size, words;
  guint64 *all;
  guint64 *leaders; /* the picks that some pick always follows */
  guint64 *leaves;  /* the picks that lead none and have no claims */
  guint64 *before;  /* a row for each pick: those always before it */
  guint64 *next;    /* a row for each pick: those after it with none between */
  guint64 *onward;  /* a row for each pick: itself and those always after it */
  guint64 *claims;  /* a row for each claim, straight after the rows of `onward` */

  guint claim_count, claim_words;
  guint16 *claimant; /* for each claim */
  /* These rows are sets of claims. */
  guint64 *ended_by; /* for each pick: the claims that hold it */
  guint64 *siblings; /* for each claim: all those of its claimant */
  guint64 *awaited;  /* for each claim: those of the other claimants in it */

  /* For each row of `onward` and `claims`, those that share a pick with it: picks, then claims. */
  guint64 *touching;

  GArray *twins; /* see twins.h */
} YkPrecedence;

/* As for yk_payers_new(); there is one pick at least. */
YkPrecedence *yk_precedence_new(const YkBoard *board, const YkCards *picks, const YkBudget *budget);
void yk_precedence_free(YkPrecedence *precedence);

/* What one of `size` picks and `claim_count` claims takes. */
gsize yk_precedence_bytes(gsize size, gsize claim_count);

/* Sets `live` to the claims that lie within `rest`. The widths are those of `precedence`. */
YK_INLINE void yk_precedence_find_live(const YkPrecedence *precedence, const guint64 *rest,
                                       guint64 *live, guint words, guint claim_words) {
  for (guint w = 0; w < claim_words; w++) {
    live[w] = 0;
    for (guint i = 64 * w, end = MIN(i + 64, precedence->claim_count); i < end; i++)
      live[w] |= (guint64)yk_bits_within(precedence->claims + i * words, rest, words) << i % 64;
  }
}

/* Whether every other claimant can still be paid for, once `pick` ends its `live` claims. */
gboolean yk_precedence_others_payable(const YkPrecedence *precedence, const guint64 *live,
                                      guint pick);

/* Whether some legal order of `rest` begins with `pick`, which is in it. */
gboolean yk_precedence_allows(const YkPrecedence *precedence, const guint64 *rest, guint pick);
