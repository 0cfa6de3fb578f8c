/* One pass over a board that puts cards in boxes. It goes from the cards marked yours, and then
 * from the largest card down. A card is crossed out if some box that holds it is full of earlier
 * cards; otherwise it stands. Cards are indexes on the board. */
#pragma once

#include "base/budget.h"
#include "model/tax/proof/checker.h"

#define YK_NO_CARD G_MAXUINT16

/* A box as it was made. Its cards and then its keys are a run of the packing's `lists`. */
typedef struct {
  guint start, cards, keys;
  guint standing;
  guint first_crossed; /* the turn of the earliest card that only this box crosses out */
  gboolean needed;     /* FALSE once a later box does all its work */
  gboolean inner;      /* a later box holds it */
} YkPackedBox;

typedef struct {
  const YkBoard *board;
  guint size;
  YkIndexes *covers, *divisors;

  guint16 *turn;    /* when each card came up */
  guint8 *stands;   /* whether it has come up, and stands */
  guint16 *partner; /* pairs standing cards with covers that could pay for them; or YK_NO_CARD */
  guint16 *takers;  /* how many standing cards it divides */
  guint16 *box_of;  /* the outermost box that holds it, or YK_NO_CARD */
  guint8 *made_box; /* whether it was crossed out by a box with new keys */
  GArray *boxes;    /* of YkPackedBox */
  GArray *lists;    /* of guint16 */
  guint64 ceiling;  /* the sum of the standing cards; 0 in an impossible case */

  const YkBudget *budget;
  gboolean stopped; /* the budget is spent, so passes end early and their results mean nothing */
  guint64 steps;    /* work done in all passes: a clock that runs the same on every machine */
  struct YkBoxSearch *search;
  guint *visited, visit;
} YkPacking;

/* Borrows both. */
YkPacking *yk_packing_new(const YkBoard *board, const YkBudget *budget);
void yk_packing_free(YkPacking *packing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkPacking, yk_packing_free)

/* Each card passes over as many of the boxes that could cross it out as `choices` says. That
 * may be NULL if no card is marked as standing. */
void yk_packing_run(YkPacking *packing, const guint8 *marks, const guint8 *choices);

/* The boxes of the last pass. The caller frees them. */
YkBoxes *yk_packing_boxes(const YkPacking *packing);

/* How hard they are to follow: nesting counts most, then reasons other than plain keys, then the
 * number of boxes, then their size. */
guint64 yk_packing_difficulty(const YkPacking *packing);
