/* The pictures of the ropes. Each fills `room`, and the caller frees it. */
#pragma once

#include "draw/ropes/rack.h"
#include "model/ropes/plan.h"
#include "model/ropes/puzzle.h"
#include "model/ropes/times.h"

/* The ropes with their ends to light, the stopwatch, and the timeline so far. `frame` is of the
 * puzzle's fire. */
YkScene *yk_ropes_play_scene(const YkRopePuzzle *puzzle, const YkFireFrame *frame, YkRect room);

/* `frame` is of the plan's fire. The steps are buttons, with ids from 1. */
YkScene *yk_ropes_plan_scene(const YkRopePuzzle *puzzle, const YkRopePlan *plan,
                             const YkFireFrame *frame, YkRect room);

/* The ropes, unlit, under a sentence: for a plan that is not there. */
YkScene *yk_ropes_notice_scene(const YkKit *kit, const char *sentence, YkRect room);

/* One screenful of a list of times. */
typedef struct {
  const YkRopeTimes *times;
  gboolean only_from_start;
  guint index; /* in `times->at`, of a time that the screenful holds, or the next listed after it */
  YkTicks target;
} YkTimesWindow;

/* An index on the screenful before (-1) or after (+1), or G_MAXUINT if there is none. */
guint yk_times_window_turn(const YkTimesWindow *window, int direction);

/* Each time is a button, whose id is its index in `times->at` plus 1. */
YkScene *yk_ropes_times_scene(const YkTimesWindow *window, YkRect room);
