/* The search behind both rope solvers: it tries every useful way to burn the ropes.
 *
 * A way is its list of events, which are the start and the burn-outs. A rope of time T lit at the
 * event a burns out at a + T, or at (a + b + T) / 2 if its other end is lit at an event b before
 * then. The search adds events in rising order, so it never has to decide what to light in advance.
 *
 * An event at which nothing is lit is *loose*. A plan that needs all its ropes has no loose events
 * but the two ends of its interval, and a new rope ties up at most two. That cuts most branches. */
#pragma once

#include "base/budget.h"
#include "model/ropes/rope-set.h"

#define YK_UNLIT G_MAXUINT8

typedef struct {
  YkTicks at;
  guint8 rope;
  guint8 lit[2]; /* the events at which its ends were lit, rising; the second may be YK_UNLIT */
} YkRopeEvent;

typedef struct YkRopeSearch YkRopeSearch;

struct YkRopeSearch {
  const YkRopeSet *set;
  const YkBudget *budget;
  guint ropes;     /* the most to burn */
  YkTicks horizon; /* events from this time on are left out; `found` may lower it */

  /* The time from `events[from]` to `events[to]` can be measured by burning the `to` ropes of
   * `events[1]` to `events[to]`. Every measurable time comes at least once with its fewest ropes,
   * from the start too if that can be done. Returns FALSE to give up. */
  gboolean (*found)(YkRopeSearch *search, guint from, guint to);
  gpointer finder;

  YkRopeEvent events[YK_MAX_ROPES + 1]; /* the first is the start */
};

/* FALSE, with the reason, if the budget ran out; FALSE with none if `found` gave up. */
gboolean yk_rope_search(YkRopeSearch *search, GError **error);
