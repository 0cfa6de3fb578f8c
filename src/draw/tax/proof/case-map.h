/* The small map of a proof's cases: each split as a card that is yours or crossed out. */
#pragma once

#include "draw/scene.h"
#include "model/tax/proof/slide.h"

double yk_case_map_width(const YkProofStory *story);

/* Of a long proof, the part around the slide's case. */
void yk_case_map_draw(YkScene *scene, YkRect area, const YkProofStory *story,
                      const YkProofSlide *slide);
