#include "model/probability/presets.h"

#include "base/language.h"
#include "base/text/card-text.h"

static const struct {
  const char *title, *outcomes, *a, *b;
} presets[YK_PRESETS] = {
    {N_("A Die"), "1-6", "even", "multiples of 3"},
    {N_("The Sum of Two Dice"), NULL, "7", "at least 10"},
    {N_("A Bag of Numbered Balls"), "1 1 1 1 2 2 2 3 3 4", "even", "at least 3"},
};

const char *yk_preset_title(YkPreset preset) {
  return _(presets[preset].title);
}

static YkCards *sums_of_two_dice(void) {
  YkCards *sums = yk_cards_new();
  for (guint sum = 2; sum <= 12; sum++)
    for (guint first = 1; first <= 6; first++)
      if (first < sum && sum - first <= 6)
        yk_cards_add(sums, sum);
  return sums;
}

YkPage *yk_probability_with_preset(const YkPage *page, YkPreset preset) {
  g_autoptr(YkCards) sums = sums_of_two_dice();
  g_autofree char *written = yk_card_text_write(sums);
  const char *const texts[][2] = {
      {"from", "cards"},
      {"outcomes", presets[preset].outcomes ? presets[preset].outcomes : written},
      {"a", presets[preset].a},
      {"b", presets[preset].b},
      {"ask", "a"},
      {"given", "all"},
  };
  JsonNode *setup = json_node_ref(yk_page_setup(page));
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(JsonNode) before = setup;
    setup = yk_json_with(before, texts[i][0], yk_json_string(texts[i][1]));
  }
  return yk_page_with_setup(page, setup, NULL);
}

gboolean yk_experiment_is_two_dice(const YkExperiment *experiment) {
  g_autoptr(YkCards) sums = sums_of_two_dice();
  return experiment->outcomes && yk_cards_compare(experiment->outcomes, sums) == 0;
}
