/* The rules of the ropes: which ends are lit, what has burnt out, and the stopwatch.
 *
 * Time only ever jumps to the next burn-out, so whatever is done, is done at a legal moment. */
#pragma once

#include "model/ropes/kit.h"

#define YK_NEVER G_MAXINT64

typedef enum { YK_END_LEFT, YK_END_RIGHT } YkRopeEnd;

typedef struct {
  enum { YK_FIRE_LIGHT, YK_FIRE_RUN, YK_FIRE_START_WATCH, YK_FIRE_STOP_WATCH } kind;
  guint rope; /* from 0; this and `end` are only for lighting */
  YkRopeEnd end;
} YkFireMove;

/* A plain value. Read the fields freely; only yk_fire_move() changes them. */
typedef struct {
  const YkKit *kit; /* borrowed */
  YkTicks now;
  YkTicks lit[YK_MAX_ROPES][2]; /* for each YkRopeEnd; this and the next two may be YK_NEVER */
  YkTicks watch_start, watch_stop;
} YkFire;

YkFire yk_fire_new(const YkKit *kit);

/* An illegal move changes nothing, and says why. */
gboolean yk_fire_move(YkFire *fire, YkFireMove move, GError **error);

gboolean yk_fire_allows(const YkFire *fire, YkFireMove move);

/* When `rope` burnt out, or will if no more is lit. YK_NEVER if it is not lit. */
YkTicks yk_fire_burn_out(const YkFire *fire, guint rope);

/* YK_NEVER if nothing is burning. */
YkTicks yk_fire_next_burn_out(const YkFire *fire);

/* What the stopwatch shows. */
YkTicks yk_fire_measured(const YkFire *fire);

/* Fills `moments` with the start and each burn-out so far, rising, and returns how many. */
guint yk_fire_moments(const YkFire *fire, YkTicks moments[YK_MAX_ROPES + 1]);

/* How many ends of `rope` were lit at `moment`. */
guint yk_fire_ends_lit_at(const YkFire *fire, guint rope, YkTicks moment);
