#include "model/ropes/plan.h"

#include "model/ropes/search.h"

typedef struct {
  YkTicks target;
  guint from, to; /* `to` is 0 until a way is found */
  YkRopeEvent events[YK_MAX_ROPES + 1];
} Best;

static gboolean keep_if_target(YkRopeSearch *search, guint from, guint to) {
  Best *best = search->finder;
  if (search->events[to].at - search->events[from].at == best->target) {
    best->from = from;
    best->to = to;
    memcpy(best->events, search->events, sizeof best->events);
    search->horizon = search->events[to].at;
  }
  return TRUE;
}

static void add_move(YkRopePlan *plan, YkBurnMove move) {
  plan->moves[plan->move_count++] = move;
}

static void add_lightings(YkRopePlan *plan, const Best *best, guint event) {
  for (guint rope = 0; rope < YK_MAX_ROPES; rope++)
    for (guint out = event + 1; out <= best->to; out++)
      for (YkRopeEnd end = YK_END_LEFT; end <= YK_END_RIGHT; end++)
        if (best->events[out].rope == rope && best->events[out].lit[end] == event)
          add_move(plan, (YkBurnMove){YK_BURN_LIGHT, rope, end});
}

static void write_plan(YkRopePlan *plan, const Best *best) {
  *plan = (YkRopePlan){.verdict = YK_ROPES_POSSIBLE, .ropes = best->to};
  for (guint event = 0; event < best->to; event++) {
    add_lightings(plan, best, event);
    if (event == best->from)
      add_move(plan, (YkBurnMove){YK_BURN_START_WATCH});
    add_move(plan, (YkBurnMove){YK_BURN_RUN});
  }
  add_move(plan, (YkBurnMove){YK_BURN_STOP_WATCH});
}

static YkRopeVerdict why_no_ticks(const YkRopeSet *set, const mpq_t target) {
  mpq_t total;
  mpq_init(total);
  yk_rope_set_to_minutes(set, set->total, total);
  const gboolean too_long = mpq_cmp(target, total) > 0;
  mpq_clear(total);
  return too_long ? YK_ROPES_TOO_LONG : YK_ROPES_TOO_FINE;
}

gboolean yk_rope_plan_find(const YkRopeSet *set, const mpq_t target, const YkBudget *budget,
                           YkRopePlan *plan, GError **error) {
  Best best = {0};
  if (!yk_rope_set_to_ticks(set, target, &best.target)) {
    *plan = (YkRopePlan){.verdict = why_no_ticks(set, target)};
    return TRUE;
  }
  /* The last round takes far longer than all before it, so it alone reports progress. */
  YkBudget quiet = *budget;
  quiet.report = NULL;
  for (guint ropes = 1; ropes <= set->count; ropes++) {
    YkRopeSearch search = {
        set, ropes < set->count ? &quiet : budget, ropes, YK_NEVER, keep_if_target, &best};
    if (!yk_rope_search(&search, error))
      return FALSE;
    if (best.to) {
      write_plan(plan, &best);
      return TRUE;
    }
  }
  *plan = (YkRopePlan){.verdict = YK_ROPES_EXHAUSTED};
  return TRUE;
}

YkBurnState yk_rope_plan_replay(const YkRopePlan *plan, const YkRopeSet *set, guint moves) {
  YkBurnState burn = yk_burn_state_new(set);
  for (guint i = 0; i < moves; i++)
    yk_burn_move(&burn, plan->moves[i], NULL);
  return burn;
}
