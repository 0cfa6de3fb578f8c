/* One slide of a box proof. */
#pragma once

#include "draw/scene.h"
#include "model/tax/proof/slide.h"

/* The caller frees each scene. On `paper`, every box shows its cards' keys. */
YkScene *yk_proof_scene(const YkProofStory *story, const YkProofSlide *slide, gboolean plain,
                        gboolean paper, YkRect room);

/* For a worksheet: the board, above boxes to fill in. */
YkScene *yk_empty_boxes_scene(const YkProofStory *story, gboolean plain, YkRect room);
