/* The proof that a class builds, box by box. A page keeps it under the classwork key "proof". */
#pragma once

#include "model/page.h"
#include "model/tax/proof/proof.h"

#define YK_MAX_OWN_BOXES 26

/* The boxes in a set-up, which may come from a file; NULL with the reason if any does not hold. */
YkBoxes *yk_own_boxes_read(JsonNode *setup, const YkBoard *board, GError **error);

/* NULL with the reason if there are too many. */
YkPage *yk_own_boxes_write(const YkPage *page, const YkBoxes *boxes, GError **error);

/* The ceiling that `boxes` give. */
guint64 yk_own_ceiling(const YkBoard *board, const YkBoxes *boxes);

/* `boxes` and `box`. It takes its cards from any box that it would cut across; or, if that lowers
 * the ceiling more, all their keys are given cards afresh. */
YkBoxes *yk_own_boxes_with(const YkBoard *board, const YkBoxes *boxes, const YkBox *box);

/* The box of the cards that `keys` box in, chosen so that the ceiling falls most. It may hold no
 * cards, or cross out none. */
YkBox *yk_own_box_for_keys(const YkBoard *board, const YkBoxes *boxes, const YkCards *keys);

/* A box of `proof` that leads towards it, borrowed; or NULL if none does. */
const YkBox *yk_own_boxes_hint(const YkBoard *board, const YkBoxes *boxes, const YkProof *proof);
