/* The rules of a box proof. This knows nothing of the prover or the solver. */
#pragma once

#include "model/tax/proof/proof.h"

/* What a proof has said of a card so far. A guint8 array holds one for each card of a board. */
typedef enum {
  YK_MARK_STANDING,
  YK_MARK_YOURS,
  YK_MARK_CROSSED,
} YkMark;

/* Only the cards with no divisor are crossed out. The caller frees it. */
guint8 *yk_marks_new(const YkBoard *board);
void yk_marks_set(const YkBoard *board, guint8 *marks, const YkCards *cards, YkMark mark);

/* How many keys are gone once the card at `index` is picked; 0 if a pick of it may take none. */
guint yk_keys_taken(const YkBoard *board, const YkCards *keys, guint index);

/* How many of `cards` can be yours, by these keys or, if NULL, as a jam. All of them if the reason
 * does not hold. */
guint yk_box_limit(const YkBoard *board, const YkCards *cards, const YkCards *keys);

/* Crosses out all but the largest cards that `box` allows. FALSE if too many are marked yours. */
gboolean yk_box_cross_out(const YkBoard *board, const YkBox *box, guint8 *marks);

/* The sum of the cards that `boxes`, which may be NULL, leave standing; 0 in an impossible case. */
guint64 yk_boxes_ceiling(const YkBoard *board, const YkBoxes *boxes, const guint8 *marks);

/* Whether each box's reason holds, and each lies inside or apart from every later one. */
gboolean yk_boxes_hold(const YkBoard *board, const YkBoxes *boxes);

/* Whether `proof` shows that no game on `board` scores more than `total`. */
gboolean yk_proof_check(const YkProof *proof, const YkBoard *board, guint64 total);
