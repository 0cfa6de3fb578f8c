/* A whole box proof in print. */
#pragma once

#include "draw/paper/document.h"
#include "model/tax/proof/story.h"

/* For an answer key, without a heading. A long proof is summed up, and a lack is named. */
void yk_proof_add(YkDocument *document, const YkProofStory *story);

/* For a worksheet, without a heading: the cards to cross out, `count` empty boxes, and the lines
 * that complete a proof. */
void yk_empty_boxes_add(YkDocument *document, const YkBoard *board, guint count);

/* As many as `proof` has, if it has a few and no cases. It may be NULL. */
guint yk_empty_boxes_count(const YkProof *proof);

/* All of it as one picture, or NULL with the reason. The caller frees it. */
YkScene *yk_proof_picture(const YkProofStory *story, GError **error);
