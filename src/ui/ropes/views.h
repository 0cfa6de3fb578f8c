/* The widgets of the ropes. */
#pragma once

#include "draw/scene.h"
#include "model/ropes/kit.h"
#include "ui/view.h"
#include "ui/widgets/job-bar.h"

/* The fields for the ropes and the target, at the top of each tab. */
#define YK_TYPE_ROPES_SETUP (yk_ropes_setup_get_type())
G_DECLARE_FINAL_TYPE(YkRopesSetup, yk_ropes_setup, YK, ROPES_SETUP, YkView)

#define YK_TYPE_ROPES_PLAY (yk_ropes_play_get_type())
G_DECLARE_FINAL_TYPE(YkRopesPlay, yk_ropes_play, YK, ROPES_PLAY, YkView)

#define YK_TYPE_ROPES_PLAN (yk_ropes_plan_get_type())
G_DECLARE_FINAL_TYPE(YkRopesPlan, yk_ropes_plan, YK, ROPES_PLAN, YkView)

#define YK_TYPE_ROPES_TIMES (yk_ropes_times_get_type())
G_DECLARE_FINAL_TYPE(YkRopesTimes, yk_ropes_times, YK, ROPES_TIMES, YkView)

/* What a tab shows in place of an answer: `failure` if there is one, or else that the search goes
 * on. NULL until `bar` appears, so that a quick search does not flash. */
YkScene *yk_ropes_waiting_scene(const YkKit *kit, YkJobBar *bar, const char *failure, YkRect room);
