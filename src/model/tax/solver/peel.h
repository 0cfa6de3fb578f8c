/* Whether a set of picks can be played. A pick can go last when one of its divisors is no pick and
 * divides no other pick. The set is playable exactly when peeling such picks off leaves nothing;
 * what it does leave is the jam. One peeler serves one thread. */
#pragma once

#include "model/tax/solver/problem.h"

/* Read the fields freely. */
typedef struct {
  const YkProblem *problem;
  guint8 *blocked; /* the caller sets this: 1 for each card that is picked or gone, so cannot pay */
  guint8 *jammed;  /* not 0 for each pick in the jam */
  guint jam_size;
  guint16 *peeled; /* the other picks, in the order that they came off */
  guint16 *payer;  /* for each card that came off, the divisor that let it */
  guint peeled_count;

  guint32 *takers; /* for each card, how many jammed picks reach it; in the top half, their sum */
  guint16 *queue;
} YkPeeler;

/* Borrows `problem`. */
YkPeeler *yk_peeler_new(const YkProblem *problem);
void yk_peeler_free(YkPeeler *peeler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkPeeler, yk_peeler_free)

/* Peels `picks`, which are all blocked. TRUE if they are playable. */
gboolean yk_peel(YkPeeler *peeler, const guint16 *picks, guint count);

/* The same for all the blocked cards. */
gboolean yk_peel_blocked(YkPeeler *peeler);

/* Whether the pick `card` has a share in the jam, by being in it or by blocking a payer. */
static inline gboolean yk_peeler_involves(const YkPeeler *peeler, guint card) {
  return peeler->jammed[card] || peeler->takers[card] != 0;
}

/* Gives up the pick `card`, which unblocks it, and peels on. */
void yk_peeler_drop(YkPeeler *peeler, guint card);

/* Does the same only if a jam is then left, and says whether it did. Trying every pick in turn
 * leaves a core: a set that is unplayable, but playable without any one of its picks. */
gboolean yk_peeler_try_drop(YkPeeler *peeler, guint card);

/* Puts back into the jam all but the first `count` picks that came off. It blocks no card again. */
void yk_peeler_undo(YkPeeler *peeler, guint count);

/* A legal order of the playable set `picks`. The caller frees it. */
YkIndexList *yk_legal_order(const YkProblem *problem, const YkIndexList *picks);
