#include "model/ropes/times.h"

#include "base/error.h"
#include "base/language.h"
#include "model/ropes/search.h"

#include <stdlib.h>

/* A hash table with open addressing, since a GHashTable cannot hold 64-bit keys inline everywhere
 * and this one is sorted in place at the end. An empty slot has 0 ticks. */
typedef struct {
  YkRopeTime *slots;
  guint bits, count;
  gsize memory;
} TimeTable;

static gsize capacity(const TimeTable *table) {
  return (gsize)1 << table->bits;
}

static YkRopeTime *slot_for(const TimeTable *table, YkTicks ticks) {
  gsize slot = (guint64)ticks * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >> (64 - table->bits);
  while (table->slots[slot].ticks && table->slots[slot].ticks != ticks)
    slot = (slot + 1) & (capacity(table) - 1);
  return &table->slots[slot];
}

static gboolean grow(TimeTable *table) {
  const TimeTable old = *table;
  if (3 * capacity(&old) * sizeof *old.slots > table->memory)
    return FALSE;
  table->bits++;
  table->slots = g_new0(YkRopeTime, capacity(table));
  for (gsize i = 0; i < capacity(&old); i++)
    if (old.slots[i].ticks)
      *slot_for(table, old.slots[i].ticks) = old.slots[i];
  g_free(old.slots);
  return TRUE;
}

static gboolean note_time(YkRopeSearch *search, guint from, guint to) {
  TimeTable *table = search->finder;
  const YkTicks ticks = search->events[to].at - search->events[from].at;
  YkRopeTime *time = slot_for(table, ticks);
  if (time->ticks) {
    time->ropes = (guint8)MIN(time->ropes, to);
    time->from_start |= from == 0;
    return TRUE;
  }
  *time = (YkRopeTime){ticks, (guint8)to, from == 0};
  return ++table->count < capacity(table) / 3 * 2 || grow(table);
}

static int compare_times(const void *a, const void *b) {
  const YkTicks first = ((const YkRopeTime *)a)->ticks, second = ((const YkRopeTime *)b)->ticks;
  return (first > second) - (first < second);
}

/* Takes the table's slots. */
static YkRopeTimes *sorted_times(const YkRopeSet *set, TimeTable *table) {
  YkRopeTimes *times = g_new0(YkRopeTimes, 1);
  times->set = yk_rope_set_ref(set);
  for (gsize i = 0; i < capacity(table); i++)
    if (table->slots[i].ticks)
      table->slots[times->count++] = table->slots[i];
  times->at = g_renew(YkRopeTime, table->slots, times->count);
  qsort(times->at, times->count, sizeof *times->at, compare_times);

  times->from_start = g_new(guint, times->count);
  for (guint i = 0; i < times->count; i++)
    if (times->at[i].from_start)
      times->from_start[times->from_start_count++] = i;
  return times;
}

YkRopeTimes *yk_rope_times_find(const YkRopeSet *set, const YkBudget *budget, GError **error) {
  TimeTable table = {.bits = 8, .memory = budget->memory};
  table.slots = g_new0(YkRopeTime, capacity(&table));
  YkRopeSearch search = {set, budget, set->count, G_MAXINT64, note_time, &table};
  GError *stopped = NULL;
  if (yk_rope_search(&search, &stopped))
    return sorted_times(set, &table);
  g_free(table.slots);
  if (stopped)
    g_propagate_error(error, stopped);
  else
    yk_fail(error, _("These ropes measure more times than fit in memory."));
  return NULL;
}

void yk_rope_times_free(YkRopeTimes *times) {
  yk_rope_set_unref(times->set);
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
    yk_rope_set_to_minutes(times->set, times->at[middle].ticks, time);
    if (mpq_cmp(time, minutes) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  mpq_clear(time);
  return low;
}
