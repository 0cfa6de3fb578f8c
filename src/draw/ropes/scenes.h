/* The pictures of the ropes. Each fills `room`, and the caller frees it. */
#pragma once

#include "draw/ropes/rope-rows.h"
#include "model/ropes/times.h"
#include "model/ropes/words.h"

/* The ropes with their ends to light, the stopwatch, and the timeline so far. `frame` is of the
 * puzzle's burn state. */
YkScene *yk_ropes_play_scene(const YkRopePuzzle *puzzle, const YkBurnFrame *frame, gboolean paper,
                             YkRect room);

/* `frame` is of the plan's burn state. Its first `revealed` steps are buttons, with ids from 1. */
YkScene *yk_ropes_plan_scene(const char *heading, const YkBurnFrame *frame, guint revealed,
                             gboolean paper, YkRect room);

/* The ropes, unlit, under a heading. If that is `asking`, there is a blank for the answer. */
YkScene *yk_ropes_unlit_scene(const YkRopeSet *set, const char *heading, gboolean asking,
                              gboolean paper, YkRect room);

/* One screenful of a list of times. */
typedef struct {
  const YkRopeTimes *times;
  gboolean only_from_start;
  guint index; /* in `times->at`, of a time that the screenful holds, or the next listed after it */
  YkTicks target;
} YkScreenful;

/* An index on the screenful before (-1) or after (+1), or G_MAXUINT if there is none. */
guint yk_screenful_turn(const YkScreenful *screenful, int direction);

/* Each time is a button, whose id is its index in `times->at` plus 1. */
YkScene *yk_ropes_times_scene(const char *heading, const YkScreenful *screenful, YkRect room);
