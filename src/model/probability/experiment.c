#include "model/probability/experiment.h"

#include "base/language.h"
#include "base/text/card-text.h"

static void clear(gpointer data) {
  YkExperiment *experiment = data;
  g_clear_pointer(&experiment->chances, yk_chances_free);
  g_clear_pointer(&experiment->outcomes, g_array_unref);
  for (guint side = 0; side < 2; side++)
    g_clear_pointer(&experiment->events[side], g_array_unref);
  for (YkRegion region = 0; region < YK_REGIONS; region++)
    g_clear_pointer(&experiment->regions[region], g_array_unref);
}

static void sort_into_regions(YkExperiment *experiment) {
  guint count[YK_REGIONS] = {0};
  for (YkRegion region = 0; region < YK_REGIONS; region++)
    experiment->regions[region] = yk_cards_new();
  for (guint i = 0; i < experiment->outcomes->len; i++) {
    guint64 card = yk_cards_at(experiment->outcomes, i);
    YkRegion region = yk_experiment_region(experiment, card);
    yk_cards_add(experiment->regions[region], card);
    count[region]++;
  }
  experiment->chances = yk_chances_new_counted(count);
}

YkExperiment *yk_experiment_new_cards(const char *outcomes, const char *a, const char *b,
                                      GError **error) {
  g_autoptr(YkExperiment) experiment = g_atomic_rc_box_new0(YkExperiment);
  experiment->outcomes = yk_card_text_read_with_repeats(outcomes, error);
  if (!experiment->outcomes) {
    g_prefix_error(error, "%s: ", _("Outcomes"));
    return NULL;
  }
  for (guint side = 0; side < 2; side++) {
    experiment->events[side] =
        yk_event_read(side ? b : a, experiment->outcomes, &experiment->rules[side], error);
    if (!experiment->events[side]) {
      g_prefix_error(error, "%s: ", side ? _("Event B") : _("Event A"));
      return NULL;
    }
  }
  sort_into_regions(experiment);
  return g_steal_pointer(&experiment);
}

YkExperiment *yk_experiment_new_typed(const char *a, const char *b, const char *both,
                                      GError **error) {
  YkChances *chances = yk_chances_new_typed(a, b, both, error);
  if (!chances)
    return NULL;
  YkExperiment *experiment = g_atomic_rc_box_new0(YkExperiment);
  experiment->chances = chances;
  return experiment;
}

YkExperiment *yk_experiment_ref(const YkExperiment *experiment) {
  return g_atomic_rc_box_acquire((YkExperiment *)experiment);
}

void yk_experiment_unref(YkExperiment *experiment) {
  g_atomic_rc_box_release_full(experiment, clear);
}

YkRegion yk_experiment_region(const YkExperiment *experiment, guint64 card) {
  return (yk_cards_find(experiment->events[0], card) >= 0 ? YK_REGION_ONLY_A : 0) |
         (yk_cards_find(experiment->events[1], card) >= 0 ? YK_REGION_ONLY_B : 0);
}

guint yk_experiment_count(const YkExperiment *experiment, YkEvent event) {
  guint count = 0;
  for (YkRegion region = 0; region < YK_REGIONS; region++)
    if (yk_event_has(event, region))
      count += experiment->regions[region]->len;
  return count;
}
