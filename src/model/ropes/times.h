/* Every time that some ropes can measure. */
#pragma once

#include "base/budget.h"
#include "model/ropes/rope-set.h"

typedef struct {
  YkTicks ticks;
  guint8 ropes; /* the fewest that measure it */
  gboolean
      from_start; /* it can also be measured from the first lighting, perhaps with more ropes */
} YkRopeTime;

/* Immutable. There may be millions, so they stay numbers until one is shown. */
typedef struct {
  YkRopeSet *set;
  YkRopeTime *at; /* rising */
  guint count;
  guint *from_start; /* the indexes of those from the start, rising */
  guint from_start_count;
} YkRopeTimes;

/* NULL, with the reason, if the budget's time or memory runs out. */
YkRopeTimes *yk_rope_times_find(const YkRopeSet *set, const YkBudget *budget, GError **error);

void yk_rope_times_free(YkRopeTimes *times);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkRopeTimes, yk_rope_times_free)

/* The index of the first time of at least `minutes`, or the count if there is none. */
guint yk_rope_times_seek(const YkRopeTimes *times, const mpq_t minutes);
