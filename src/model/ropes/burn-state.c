#include "model/ropes/burn-state.h"

#include "base/error.h"
#include "base/language.h"

YkBurnState yk_burn_state_new(const YkRopeSet *set) {
  YkBurnState burn = {.set = set, .watch_start = YK_NEVER, .watch_stop = YK_NEVER};
  for (guint rope = 0; rope < YK_MAX_ROPES; rope++)
    burn.lit[rope][YK_END_LEFT] = burn.lit[rope][YK_END_RIGHT] = YK_NEVER;
  return burn;
}

YkTicks yk_burn_out_time(const YkBurnState *burn, guint rope) {
  const YkTicks first = MIN(burn->lit[rope][YK_END_LEFT], burn->lit[rope][YK_END_RIGHT]);
  const YkTicks second = MAX(burn->lit[rope][YK_END_LEFT], burn->lit[rope][YK_END_RIGHT]);
  if (first == YK_NEVER)
    return YK_NEVER;
  const YkTicks alone = first + burn->set->time[rope];
  return second == YK_NEVER ? alone : second + (alone - second) / 2;
}

YkTicks yk_burn_next_out_time(const YkBurnState *burn) {
  YkTicks next = YK_NEVER;
  for (guint rope = 0; rope < burn->set->count; rope++) {
    const YkTicks out = yk_burn_out_time(burn, rope);
    if (out > burn->now)
      next = MIN(next, out);
  }
  return next;
}

YkTicks yk_burn_measured(const YkBurnState *burn) {
  if (burn->watch_start == YK_NEVER)
    return 0;
  return MIN(burn->watch_stop, burn->now) - burn->watch_start;
}

static gboolean light(YkBurnState *burn, guint rope, YkRopeEnd end, GError **error) {
  if (rope >= burn->set->count)
    return yk_refuse(error, _("There is no rope %u."), rope + 1);
  if (yk_burn_out_time(burn, rope) <= burn->now)
    return yk_refuse(error, _("Rope %u has burnt out."), rope + 1);
  if (burn->lit[rope][end] != YK_NEVER)
    return yk_refuse(error, _("That end is already burning, and nothing can be put out."));
  burn->lit[rope][end] = burn->now;
  return TRUE;
}

static gboolean run(YkBurnState *burn, GError **error) {
  const YkTicks next = yk_burn_next_out_time(burn);
  if (next == YK_NEVER)
    return yk_refuse(error, _("Nothing is burning. Light an end first."));
  burn->now = next;
  return TRUE;
}

static gboolean start_watch(YkBurnState *burn, GError **error) {
  if (burn->watch_start != YK_NEVER && burn->watch_stop == YK_NEVER)
    return yk_refuse(error, _("The stopwatch is already running."));
  burn->watch_start = burn->now;
  burn->watch_stop = YK_NEVER;
  return TRUE;
}

static gboolean stop_watch(YkBurnState *burn, GError **error) {
  if (burn->watch_start == YK_NEVER || burn->watch_stop != YK_NEVER)
    return yk_refuse(error, _("The stopwatch is not running."));
  if (burn->watch_start == burn->now)
    return yk_refuse(error, _("No time has passed yet. Let a rope burn out first."));
  burn->watch_stop = burn->now;
  return TRUE;
}

gboolean yk_burn_move(YkBurnState *burn, YkBurnMove move, GError **error) {
  switch (move.kind) {
  case YK_BURN_LIGHT:
    return light(burn, move.rope, move.end, error);
  case YK_BURN_RUN:
    return run(burn, error);
  case YK_BURN_START_WATCH:
    return start_watch(burn, error);
  case YK_BURN_STOP_WATCH:
    return stop_watch(burn, error);
  }
  g_assert_not_reached();
}

gboolean yk_burn_allows(const YkBurnState *burn, YkBurnMove move) {
  YkBurnState trial = *burn;
  return yk_burn_move(&trial, move, NULL);
}

guint yk_burn_moments(const YkBurnState *burn, YkTicks moments[YK_MAX_ROPES + 1]) {
  guint count = 0;
  YkBurnState past = *burn;
  for (past.now = 0; past.now <= burn->now; past.now = yk_burn_next_out_time(&past))
    moments[count++] = past.now;
  return count;
}

guint yk_burn_ends_lit_at(const YkBurnState *burn, guint rope, YkTicks moment) {
  return (burn->lit[rope][YK_END_LEFT] == moment) + (burn->lit[rope][YK_END_RIGHT] == moment);
}
