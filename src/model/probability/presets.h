/* Experiments from the textbook, each with two events and a first question. */
#pragma once

#include "model/probability/probability.h"

typedef enum { YK_PRESET_DIE, YK_PRESET_TWO_DICE, YK_PRESET_BAG, YK_PRESETS } YkPreset;

/* Translated. */
const char *yk_preset_title(YkPreset preset);

YkPage *yk_probability_with_preset(const YkPage *page, YkPreset preset);

/* Whether the outcomes are just the 36 sums of two dice, however they came to be. */
gboolean yk_experiment_is_two_dice(const YkExperiment *experiment);
