#include "model/ropes/times.h"

#include "base/error.h"
#include "base/language.h"
#include "model/ropes/search.h"

#include <stdlib.h>

/* A hash set with open addressing, since a GHashTable cannot hold 64-bit keys inline everywhere and
 * this one is sorted in place at the end. An empty slot has 0 ticks. */
typedef struct {
  YkRopeTime *slots;
  guint bits, count;
  gsize memory;
} TimeSet;

static gsize capacity(const TimeSet *set) {
  return (gsize)1 << set->bits;
}

static YkRopeTime *slot_for(const TimeSet *set, YkTicks ticks) {
  gsize slot = (guint64)ticks * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >> (64 - set->bits);
  while (set->slots[slot].ticks && set->slots[slot].ticks != ticks)
    slot = (slot + 1) & (capacity(set) - 1);
  return &set->slots[slot];
}

static gboolean grow(TimeSet *set) {
  const TimeSet old = *set;
  if (3 * capacity(&old) * sizeof *old.slots > set->memory)
    return FALSE;
  set->bits++;
  set->slots = g_new0(YkRopeTime, capacity(set));
  for (gsize i = 0; i < capacity(&old); i++)
    if (old.slots[i].ticks)
      *slot_for(set, old.slots[i].ticks) = old.slots[i];
  g_free(old.slots);
  return TRUE;
}

static gboolean note_time(YkRopeSearch *walk, guint from, guint to) {
  TimeSet *set = walk->finder;
  const YkTicks ticks = walk->events[to].at - walk->events[from].at;
  YkRopeTime *time = slot_for(set, ticks);
  if (time->ticks) {
    time->ropes = (guint8)MIN(time->ropes, to);
    time->from_start |= from == 0;
    return TRUE;
  }
  *time = (YkRopeTime){ticks, (guint8)to, from == 0};
  return ++set->count < capacity(set) / 3 * 2 || grow(set);
}

static int compare_times(const void *a, const void *b) {
  const YkTicks first = ((const YkRopeTime *)a)->ticks, second = ((const YkRopeTime *)b)->ticks;
  return (first > second) - (first < second);
}

/* Takes the set's slots. */
static YkRopeTimes *sorted_times(const YkKit *kit, TimeSet *set) {
  YkRopeTimes *times = g_new0(YkRopeTimes, 1);
  times->kit = yk_kit_ref(kit);
  for (gsize i = 0; i < capacity(set); i++)
    if (set->slots[i].ticks)
      set->slots[times->count++] = set->slots[i];
  times->at = g_renew(YkRopeTime, set->slots, times->count);
  qsort(times->at, times->count, sizeof *times->at, compare_times);

  times->from_start = g_new(guint, times->count);
  for (guint i = 0; i < times->count; i++)
    if (times->at[i].from_start)
      times->from_start[times->from_start_count++] = i;
  return times;
}

YkRopeTimes *yk_rope_times_find(const YkKit *kit, const YkBudget *budget, GError **error) {
  TimeSet set = {.bits = 8, .memory = budget->memory};
  set.slots = g_new0(YkRopeTime, capacity(&set));
  YkRopeSearch walk = {kit, budget, kit->count, G_MAXINT64, note_time, &set};
  GError *stopped = NULL;
  if (yk_rope_search(&walk, &stopped))
    return sorted_times(kit, &set);
  g_free(set.slots);
  if (stopped)
    g_propagate_error(error, stopped);
  else
    yk_fail(error, _("These ropes measure more times than fit in memory."));
  return NULL;
}

void yk_rope_times_free(YkRopeTimes *times) {
  yk_kit_unref(times->kit);
  g_free(times->at);
  g_free(times->from_start);
  g_free(times);
}

guint yk_rope_times_seek(const YkRopeTimes *times, const mpq_t minutes) {
  mpq_t time;
  mpq_init(time);
  guint low = 0, high = times->count;
  while (low < high) {
    const guint middle = low + (high - low) / 2;
    yk_kit_to_minutes(times->kit, times->at[middle].ticks, time);
    if (mpq_cmp(time, minutes) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  mpq_clear(time);
  return low;
}
