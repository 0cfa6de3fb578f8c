/* A box proof: why no game scores more than some total. docs/proof.md has the rules. */
#pragma once

#include "model/tax/board.h"

/* Cards of which only so many can be yours. Both lists rise. */
typedef struct {
  YkCards *cards;
  YkCards *keys; /* NULL for a jam */
  guint at_most;
} YkBox;

/* Takes both lists. */
YkBox *yk_box_new(YkCards *cards, YkCards *keys, guint at_most);
YkBox *yk_box_copy(const YkBox *box);
void yk_box_free(YkBox *box);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkBox, yk_box_free)

/* How many of a box's cards are in `other` too. */
guint yk_box_shared(const YkBox *box, const YkBox *other);

/* A GPtrArray that owns its YkBox. Inner boxes come before those around them. */
typedef GPtrArray YkBoxes;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkBoxes, g_ptr_array_unref)

YkBoxes *yk_boxes_new(void);

static inline const YkBox *yk_boxes_at(const YkBoxes *boxes, guint index) {
  return boxes->pdata[index];
}

/* Boxes, or else a card and a proof for each of its two cases. Immutable and thread-safe. */
typedef struct YkProof YkProof;
struct YkProof {
  YkBoxes *boxes;
  guint64 card;
  YkProof *yours, *not_yours;
};

/* Each takes what it is given. */
YkProof *yk_proof_new(YkBoxes *boxes);
YkProof *yk_proof_new_split(guint64 card, YkProof *yours, YkProof *not_yours);

void yk_proof_free(YkProof *proof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkProof, yk_proof_free)

/* 1 for a proof that never splits. */
guint yk_proof_case_count(const YkProof *proof);

/* In all its cases together. */
guint yk_proof_box_count(const YkProof *proof);
