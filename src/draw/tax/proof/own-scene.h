/* A class's own proof: its boxes, above a bar on which the floor and the ceiling close in. */
#pragma once

#include "draw/scene.h"
#include "model/tax/proof/own-slide.h"

/* Its items are those of draw/tax/proof/boxes.h. The caller frees the scene. */
YkScene *yk_own_proof_scene(const YkOwnSlide *slide, gboolean plain, YkRect room);
