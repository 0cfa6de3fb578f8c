/* The rules of the ropes: which ends are lit, what has burnt out, and the stopwatch.
 *
 * Time only ever jumps to the next burn-out, so whatever is done, is done at a legal moment. */
#pragma once

#include "model/ropes/rope-set.h"

#define YK_NEVER G_MAXINT64

typedef enum { YK_END_LEFT, YK_END_RIGHT } YkRopeEnd;

typedef struct {
  enum { YK_BURN_LIGHT, YK_BURN_RUN, YK_BURN_START_WATCH, YK_BURN_STOP_WATCH } kind;
  guint rope; /* from 0; this and `end` are only for lighting */
  YkRopeEnd end;
} YkBurnMove;

/* A plain value. Read the fields freely; only yk_burn_move() changes them. */
typedef struct {
  const YkRopeSet *set; /* borrowed */
  YkTicks now;
  YkTicks lit[YK_MAX_ROPES][2]; /* for each YkRopeEnd; this and the next two may be YK_NEVER */
  YkTicks watch_start, watch_stop;
} YkBurnState;

YkBurnState yk_burn_state_new(const YkRopeSet *set);

/* An illegal move changes nothing, and says why. */
gboolean yk_burn_move(YkBurnState *burn, YkBurnMove move, GError **error);

gboolean yk_burn_allows(const YkBurnState *burn, YkBurnMove move);

/* When `rope` burnt out, or will if no more is lit. YK_NEVER if it is not lit. */
YkTicks yk_burn_out_time(const YkBurnState *burn, guint rope);

/* YK_NEVER if nothing is burning. */
YkTicks yk_burn_next_out_time(const YkBurnState *burn);

/* What the stopwatch shows. */
YkTicks yk_burn_measured(const YkBurnState *burn);

/* Fills `moments` with the start and each burn-out so far, rising, and returns how many. */
guint yk_burn_moments(const YkBurnState *burn, YkTicks moments[YK_MAX_ROPES + 1]);

/* How many ends of `rope` were lit at `moment`. */
guint yk_burn_ends_lit_at(const YkBurnState *burn, guint rope, YkTicks moment);
