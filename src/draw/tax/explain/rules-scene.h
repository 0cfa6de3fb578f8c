/* A chain board under one shared 1 and under separate ones, side by side. */
#pragma once

#include "draw/scene.h"
#include "model/tax/explain/chain-answer.h"

typedef struct {
  const YkCards *cards;
  const YkChains *chains;
  const YkChainAnswer *answers[2]; /* by YkRule; NULL until it is revealed */
  const char *sentence;
  gboolean plain, paper;
} YkRulesShown;

/* The caller frees the scene. */
YkScene *yk_rules_scene(const YkRulesShown *shown, YkRect room);
