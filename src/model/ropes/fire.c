#include "model/ropes/fire.h"

#include "base/error.h"
#include "base/language.h"

YkFire yk_fire_new(const YkKit *kit) {
  YkFire fire = {.kit = kit, .watch_start = YK_NEVER, .watch_stop = YK_NEVER};
  for (guint rope = 0; rope < YK_MAX_ROPES; rope++)
    fire.lit[rope][YK_END_LEFT] = fire.lit[rope][YK_END_RIGHT] = YK_NEVER;
  return fire;
}

YkTicks yk_fire_burn_out(const YkFire *fire, guint rope) {
  const YkTicks first = MIN(fire->lit[rope][YK_END_LEFT], fire->lit[rope][YK_END_RIGHT]);
  const YkTicks second = MAX(fire->lit[rope][YK_END_LEFT], fire->lit[rope][YK_END_RIGHT]);
  if (first == YK_NEVER)
    return YK_NEVER;
  const YkTicks alone = first + fire->kit->time[rope];
  return second == YK_NEVER ? alone : second + (alone - second) / 2;
}

YkTicks yk_fire_next_burn_out(const YkFire *fire) {
  YkTicks next = YK_NEVER;
  for (guint rope = 0; rope < fire->kit->count; rope++) {
    const YkTicks out = yk_fire_burn_out(fire, rope);
    if (out > fire->now)
      next = MIN(next, out);
  }
  return next;
}

YkTicks yk_fire_measured(const YkFire *fire) {
  if (fire->watch_start == YK_NEVER)
    return 0;
  return MIN(fire->watch_stop, fire->now) - fire->watch_start;
}

static gboolean light(YkFire *fire, guint rope, YkRopeEnd end, GError **error) {
  if (rope >= fire->kit->count)
    return yk_refuse(error, _("There is no rope %u."), rope + 1);
  if (yk_fire_burn_out(fire, rope) <= fire->now)
    return yk_refuse(error, _("Rope %u has burnt out."), rope + 1);
  if (fire->lit[rope][end] != YK_NEVER)
    return yk_refuse(error, _("That end is already burning, and nothing can be put out."));
  fire->lit[rope][end] = fire->now;
  return TRUE;
}

static gboolean run(YkFire *fire, GError **error) {
  const YkTicks next = yk_fire_next_burn_out(fire);
  if (next == YK_NEVER)
    return yk_refuse(error, _("Nothing is burning. Light an end first."));
  fire->now = next;
  return TRUE;
}

static gboolean start_watch(YkFire *fire, GError **error) {
  if (fire->watch_start != YK_NEVER && fire->watch_stop == YK_NEVER)
    return yk_refuse(error, _("The stopwatch is already running."));
  fire->watch_start = fire->now;
  fire->watch_stop = YK_NEVER;
  return TRUE;
}

static gboolean stop_watch(YkFire *fire, GError **error) {
  if (fire->watch_start == YK_NEVER || fire->watch_stop != YK_NEVER)
    return yk_refuse(error, _("The stopwatch is not running."));
  if (fire->watch_start == fire->now)
    return yk_refuse(error, _("No time has passed yet. Let a rope burn out first."));
  fire->watch_stop = fire->now;
  return TRUE;
}

gboolean yk_fire_move(YkFire *fire, YkFireMove move, GError **error) {
  switch (move.kind) {
  case YK_FIRE_LIGHT:
    return light(fire, move.rope, move.end, error);
  case YK_FIRE_RUN:
    return run(fire, error);
  case YK_FIRE_START_WATCH:
    return start_watch(fire, error);
  case YK_FIRE_STOP_WATCH:
    return stop_watch(fire, error);
  }
  g_assert_not_reached();
}

gboolean yk_fire_allows(const YkFire *fire, YkFireMove move) {
  YkFire trial = *fire;
  return yk_fire_move(&trial, move, NULL);
}

guint yk_fire_moments(const YkFire *fire, YkTicks moments[YK_MAX_ROPES + 1]) {
  guint count = 0;
  YkFire past = *fire;
  for (past.now = 0; past.now <= fire->now; past.now = yk_fire_next_burn_out(&past))
    moments[count++] = past.now;
  return count;
}

guint yk_fire_ends_lit_at(const YkFire *fire, guint rope, YkTicks moment) {
  return (fire->lit[rope][YK_END_LEFT] == moment) + (fire->lit[rope][YK_END_RIGHT] == moment);
}
