#include "model/tax/orders/twins.h"

/* A bit for each pick of the twin that is still to play. */
static guint stage_of(const YkTwinFamily *family, guint twin, const guint64 *rest) {
  guint stage = 0;
  for (guint i = 0; i < family->size; i++)
    stage |= (guint)yk_bits_has(rest, family->picks[twin * family->size + i]) << i;
  return stage;
}

static void swap_with_next(const YkTwinFamily *family, guint twin, guint different, guint64 *rest) {
  const guint16 *picks = family->picks + twin * family->size;
  for (; different; different &= different - 1) {
    guint i = (guint)__builtin_ctz(different), a = picks[i], b = picks[family->size + i];
    rest[a / 64] ^= (guint64)1 << a % 64;
    rest[b / 64] ^= (guint64)1 << b % 64;
  }
}

/* By insertion, as a rest is mostly one pick away from a sorted one. */
static void sort_family(const YkTwinFamily *family, guint64 *rest) {
  guint highest = stage_of(family, 0, rest);
  for (guint twin = 1; twin < family->count; twin++) {
    guint stage = stage_of(family, twin, rest), previous = highest;
    highest = MAX(highest, stage);
    for (guint place = twin; previous > stage;) {
      swap_with_next(family, --place, previous ^ stage, rest);
      previous = place > 0 ? stage_of(family, place - 1, rest) : 0;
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
