#include "model/ropes/search.h"

#include "base/error.h"
#include "base/language.h"

#define MAX_CHOICES ((YK_MAX_ROPES + 1) * (YK_MAX_ROPES + 2) / 2)
#define STEPS_BETWEEN_POLLS 4096

typedef guint32 EventSet;
#define EVENT(index) ((EventSet)1 << (index))

typedef struct {
  YkRopeSearch *search;
  guint32 twins[YK_MAX_ROPES]; /* for each rope, the equal ropes before it */
  guint steps;
  gboolean spent;
} Searcher;

typedef struct {
  guint last;    /* the newest event */
  guint32 unlit; /* ropes */
  EventSet loose;
  double done, share; /* of the whole search: what came before this branch, and this branch */
} Branch;

typedef struct {
  YkRopeEvent event;
  EventSet ties;
} Choice;

typedef struct {
  Choice at[MAX_CHOICES];
  guint count;
} Choices;

/* How many `events` there are, as far as it matters here. Faster than a portable population count.
 */
static gboolean holds_at_most(EventSet events, guint most) {
  for (; events && most > 0; most--)
    events &= events - 1;
  return events == 0;
}

/* Two lightings with one result are one choice. It counts as tying the events of both, which can
 * only keep a branch that might have been cut. */
static void offer(Choices *choices, YkRopeEvent event, EventSet ties) {
  for (guint i = 0; i < choices->count; i++) {
    if (choices->at[i].event.at == event.at) {
      choices->at[i].ties |= ties;
      return;
    }
  }
  choices->at[choices->count++] = (Choice){event, ties};
}

/* The ways for `rope` to burn out after the newest event. */
static void list_choices(const YkRopeSearch *search, const Branch *branch, guint8 rope,
                         Choices *choices) {
  const YkRopeEvent *events = search->events;
  const YkTicks time = search->set->time[rope], now = events[branch->last].at;
  const guint may_stay_loose = 1 + (search->ropes - branch->last - 1);
  choices->count = 0;
  for (int a = (int)branch->last; a >= 0 && events[a].at + time > now; a--) {
    const YkTicks alone = events[a].at + time;
    if (holds_at_most(branch->loose & ~EVENT(a), may_stay_loose))
      offer(choices, (YkRopeEvent){alone, rope, {(guint8)a, YK_UNLIT}}, EVENT(a));
    for (int b = (int)branch->last; b >= a; b--) {
      const YkTicks out = (alone + events[b].at) / 2;
      if (out <= now)
        break;
      const EventSet ties = EVENT(a) | EVENT(b);
      if (holds_at_most(branch->loose & ~ties, may_stay_loose))
        offer(choices, (YkRopeEvent){out, rope, {(guint8)a, (guint8)b}}, ties);
    }
  }
}

/* The intervals that end at the newest event and leave no rope idle. */
static gboolean report_intervals(YkRopeSearch *search, const Branch *branch) {
  const EventSet others = branch->loose & ~EVENT(branch->last);
  if (others)
    return !holds_at_most(others, 1) ||
           search->found(search, (guint)__builtin_ctz(others), branch->last);
  for (guint from = 0; from < branch->last; from++)
    if (!search->found(search, from, branch->last))
      return FALSE;
  return TRUE;
}

static gboolean poll_budget(Searcher *searcher, const Branch *branch) {
  if (searcher->steps++ % STEPS_BETWEEN_POLLS != 0)
    return TRUE;
  yk_budget_report(searcher->search->budget, branch->done);
  searcher->spent = yk_budget_spent(searcher->search->budget);
  return !searcher->spent;
}

/* The unlit ropes, but only the first of equal ones. */
static guint list_ropes(const Searcher *searcher, guint32 unlit, guint8 *ropes) {
  guint count = 0;
  for (guint32 rest = unlit; rest; rest &= rest - 1) {
    const int rope = __builtin_ctz(rest);
    if (!(searcher->twins[rope] & unlit))
      ropes[count++] = (guint8)rope;
  }
  return count;
}

static gboolean explore(Searcher *searcher, const Branch *branch) {
  YkRopeSearch *search = searcher->search;
  if (!poll_budget(searcher, branch))
    return FALSE;
  guint8 ropes[YK_MAX_ROPES];
  const guint rope_count = list_ropes(searcher, branch->unlit, ropes);
  Branch next = {.last = branch->last + 1, .done = branch->done};
  for (guint r = 0; r < rope_count; r++) {
    Choices choices;
    list_choices(search, branch, ropes[r], &choices);
    next.unlit = branch->unlit & ~(1U << ropes[r]);
    next.share = branch->share / (rope_count * MAX(choices.count, 1));
    for (guint i = 0; i < choices.count; i++) {
      if (choices.at[i].event.at < search->horizon) {
        search->events[next.last] = choices.at[i].event;
        next.loose = (branch->loose & ~choices.at[i].ties) | EVENT(next.last);
        if (!report_intervals(search, &next) ||
            (next.last < search->ropes && !explore(searcher, &next)))
          return FALSE;
      }
      next.done += next.share;
    }
  }
  return TRUE;
}

gboolean yk_rope_search(YkRopeSearch *search, GError **error) {
  const YkRopeSet *set = search->set;
  Searcher searcher = {.search = search};
  for (guint rope = 0; rope < set->count; rope++)
    for (guint other = 0; other < rope; other++)
      if (set->time[other] == set->time[rope])
        searcher.twins[rope] |= 1U << other;

  search->events[0] = (YkRopeEvent){0};
  if (explore(&searcher, &(Branch){.unlit = (1U << set->count) - 1, .share = 1}))
    return TRUE;
  if (searcher.spent)
    yk_fail(error, _("The search was stopped before it finished."));
  return FALSE;
}
