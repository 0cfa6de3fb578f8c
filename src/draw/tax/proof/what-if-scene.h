/* What if one card goes the other way? A card's item has its index + 1 as id. */
#pragma once

#include "draw/scene.h"
#include "model/tax/proof/what-if.h"

typedef struct {
  const YkSolution *solution;
  const YkWhatIf *what_if; /* NULL while no card is chosen */
  gboolean answered, plain, paper;
} YkWhatIfShown;

/* The caller frees the scene. */
YkScene *yk_what_if_scene(const YkWhatIfShown *shown, YkRect room);
