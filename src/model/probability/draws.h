/* Seeded random draws, each put back before the next. */
#pragma once

#include "model/probability/experiment.h"

#define YK_MAX_DRAWS 100000

typedef struct {
  guint count;
  guint8 *regions; /* the YkRegion of each draw */
  YkCards *cards;  /* the card of each draw; NULL if the experiment has none */
  guint tally[YK_REGIONS];
} YkDraws;

/* The first `count` draws of `seed`, with exactly the experiment's probabilities. A seed draws the
 * same cards from the same outcomes on every machine, whatever the events are. */
YkDraws *yk_draws_new(const YkExperiment *experiment, guint32 seed, guint count);
void yk_draws_free(YkDraws *draws);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkDraws, yk_draws_free)

/* How many of the draws fell in `event`. */
guint yk_draws_in(const YkDraws *draws, YkEvent event);
