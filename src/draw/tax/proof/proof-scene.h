/* One slide of a box proof. */
#pragma once

#include "draw/scene.h"
#include "model/tax/proof/slide.h"

/* The caller frees the scene. */
YkScene *yk_proof_scene(const YkProofStory *story, const YkProofSlide *slide, gboolean plain,
                        YkRect room);
