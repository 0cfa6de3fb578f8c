#include "model/tax/orders/twins.h"

/* A bit for each pick of the twin that is still to play. */
static guint stage_of(const YkTwinFamily *family, guint twin, const guint64 *rest) {
  guint stage = 0;
  for (guint i = 0; i < family->size; i++)
    stage |= (guint)yk_bits_has(rest, family->picks[twin * family->size + i]) << i;
  return stage;
}

static void flip(const YkTwinFamily *family, guint twin, guint different, guint64 *rest) {
  for (; different; different &= different - 1) {
    guint pick = family->picks[twin * family->size + (guint)__builtin_ctz(different)];
    rest[pick / 64] ^= (guint64)1 << pick % 64;
  }
}

/* There are few different stages, so each pass brings all twins at the lowest to the front. */
void yk_twin_family_sort(const YkTwinFamily *family, guint64 *rest) {
  guint16 stages[YK_MAX_PICKS];
  gboolean sorted = TRUE;
  for (guint twin = 0; twin < family->count; twin++) {
    stages[twin] = stage_of(family, twin, rest);
    sorted &= twin == 0 || stages[twin - 1] <= stages[twin];
  }
  for (guint placed = 0; !sorted && placed < family->count;) {
    guint lowest = G_MAXUINT;
    for (guint twin = placed; twin < family->count; twin++)
      lowest = MIN(lowest, stages[twin]);
    for (guint twin = placed; twin < family->count; twin++) {
      if (stages[twin] != lowest)
        continue;
      flip(family, twin, stages[placed] ^ lowest, rest);
      flip(family, placed, stages[placed] ^ lowest, rest);
      stages[twin] = stages[placed++];
    }
  }
}

/* How many twins are past their gates. They come first, and the first has no gate. */
static guint count_open(const YkTwinFamily *family, const guint64 *rest) {
  guint open = family->count;
  while (yk_bits_meet(family->gates + (open - 1) * family->words, rest, family->words))
    open--;
  return open;
}

double yk_twins_arrangements(const YkTwins *twins, const guint64 *sorted) {
  double arrangements = 1;
  for (guint i = 0; i < twins->len; i++) {
    const YkTwinFamily *family = &g_array_index(twins, YkTwinFamily, i);
    for (guint twin = 1, alike = 1, open = count_open(family, sorted); twin < open; twin++) {
      alike = stage_of(family, twin, sorted) == stage_of(family, twin - 1, sorted) ? alike + 1 : 1;
      arrangements *= (twin + 1.0) / alike;
    }
  }
  return arrangements;
}

void yk_twins_merge_moves(const YkTwins *twins, const guint64 *sorted, guint64 *open,
                          guint16 *others) {
  for (guint i = 0; i < twins->len; i++) {
    const YkTwinFamily *family = &g_array_index(twins, YkTwinFamily, i);
    if (!yk_bits_meet(family->members, open, family->words))
      continue;
    guint first = 0, first_stage = stage_of(family, 0, sorted);
    for (guint twin = 1, count = count_open(family, sorted); twin < count; twin++) {
      guint stage = stage_of(family, twin, sorted);
      if (stage != first_stage) {
        first = twin;
        first_stage = stage;
        continue;
      }
      for (guint pick = 0; pick < family->size; pick++) {
        yk_bits_remove(open, family->picks[twin * family->size + pick]);
        others[family->picks[first * family->size + pick]]++;
      }
    }
  }
}
