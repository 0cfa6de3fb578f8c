/* A random experiment with two events: drawing a number card, or one known only by three
 * probabilities. Immutable and thread-safe; read the fields freely. */
#pragma once

#include "model/probability/chances.h"
#include "model/probability/event-rule.h"

typedef struct {
  YkChances *chances;
  /* All rising, and all NULL if only the probabilities are known. A number may be on several
   * outcomes. An event lists it once, and holds them all; a region lists each. */
  YkCards *outcomes;
  YkCards *events[2]; /* A, then B */
  YkCards *regions[YK_REGIONS];
  YkEventRule rules[2];
} YkExperiment;

/* From board text, and two events as yk_event_read() takes them. */
YkExperiment *yk_experiment_new_cards(const char *outcomes, const char *a, const char *b,
                                      GError **error);

/* From typed P(A), P(B) and P(A∩B). */
YkExperiment *yk_experiment_new_typed(const char *a, const char *b, const char *both,
                                      GError **error);

YkExperiment *yk_experiment_ref(const YkExperiment *experiment);
void yk_experiment_unref(YkExperiment *experiment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkExperiment, yk_experiment_unref)

/* Where `card`, which is an outcome, lies. */
YkRegion yk_experiment_region(const YkExperiment *experiment, guint64 card);

/* How many cards `event` holds. */
guint yk_experiment_count(const YkExperiment *experiment, YkEvent event);
