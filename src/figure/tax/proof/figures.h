/* The figures of the Proof tab, and what their views need beyond them. */
#pragma once

#include "figure/figure.h"
#include "model/tax/proof/story.h"

extern const YkFigure yk_why_figure, yk_boxes_figure, yk_own_proof_figure, yk_what_if_figure;

extern const YkTask yk_proof_task; /* gives a YkProofStory */

/* Whether a long proof is told in full. */
gboolean yk_tells_whole_proof(const YkPage *page);
YkPage *yk_with_whole_proof(const YkPage *page, gboolean whole);

/* The scene of yk_why_figure, with the general formula of each step of a chain board. */
YkScene *yk_why_scene(const YkFigureState *state, gboolean with_formula, YkRect room);

/* The scene of yk_own_proof_figure, with a box on offer, which may be NULL. */
YkScene *yk_own_proof_offer_scene(const YkFigureState *state, const YkBox *offer, YkRect room);

/* The card that "What if?" asks about, or 0. */
guint64 yk_what_if_card(const YkPage *page);
YkPage *yk_with_what_if_card(const YkPage *page, guint64 card);
