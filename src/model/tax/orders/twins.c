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
static void sort_family(const YkTwinFamily *family, guint64 *rest) {
  guint16 stages[YK_MAX_CARDS / 2];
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

void yk_twins_sort(const YkTwins *twins, guint64 *rest) {
  for (guint i = 0; i < twins->len; i++)
    sort_family(&g_array_index(twins, YkTwinFamily, i), rest);
}

double yk_twins_arrangements(const YkTwins *twins, const guint64 *sorted) {
  double arrangements = 1;
  for (guint i = 0; i < twins->len; i++) {
    const YkTwinFamily *family = &g_array_index(twins, YkTwinFamily, i);
    for (guint twin = 1, alike = 1; twin < family->count; twin++) {
      alike = stage_of(family, twin, sorted) == stage_of(family, twin - 1, sorted) ? alike + 1 : 1;
      arrangements *= (twin + 1.0) / alike;
    }
  }
  return arrangements;
}

void yk_twins_count_copies(const YkTwins *twins, const guint64 *sorted, guint16 *copies) {
  for (guint i = 0; i < twins->len; i++) {
    const YkTwinFamily *family = &g_array_index(twins, YkTwinFamily, i);
    guint stage = stage_of(family, family->count - 1, sorted), alike = 0;
    for (guint twin = family->count; twin-- > 0;) {
      guint previous = twin > 0 ? stage_of(family, twin - 1, sorted) : G_MAXUINT;
      alike++;
      for (guint pick = 0; pick < family->size; pick++)
        copies[family->picks[twin * family->size + pick]] = previous == stage ? 0 : alike;
      alike = previous == stage ? alike : 0;
      stage = previous;
    }
  }
}
