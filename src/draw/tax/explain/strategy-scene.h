/* The four strategies beside the best game. */
#pragma once

#include "draw/scene.h"
#include "model/tax/explain/strategy.h"

/* It reveals each strategy's game, then the best game, and then the verdicts. */
#define YK_STRATEGY_REVEALS (YK_STRATEGY_COUNT + 2)

/* Each pointer is NULL while that is being worked out. The board has a legal pick. */
typedef struct {
  const GPtrArray *games; /* the picks of each YkStrategy */
  const YkSolution *solution;
  const YkFirstTable *table;
  const char *heading; /* never NULL */
  guint revealed;
  gboolean plain, paper;
} YkStrategiesShown;

/* The caller frees the scene. */
YkScene *yk_strategy_scene(const YkStrategiesShown *shown, YkRect room);
