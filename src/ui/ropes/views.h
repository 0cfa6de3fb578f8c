/* The widgets of the ropes. */
#pragma once

#include "figure/ropes/figures.h"
#include "ui/view.h"

/* The fields for the ropes and the target, at the top of each tab. */
#define YK_TYPE_ROPES_SETUP (yk_ropes_setup_get_type())
G_DECLARE_FINAL_TYPE(YkRopesSetup, yk_ropes_setup, YK, ROPES_SETUP, YkView)
G_DECLARE_FINAL_TYPE(YkRopesPlay, yk_ropes_play, YK, ROPES_PLAY, YkView)
G_DECLARE_FINAL_TYPE(YkRopesPlan, yk_ropes_plan, YK, ROPES_PLAN, YkView)
G_DECLARE_FINAL_TYPE(YkRopesTimes, yk_ropes_times_view, YK, ROPES_TIMES, YkView)
