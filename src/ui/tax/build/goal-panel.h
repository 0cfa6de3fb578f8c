/* Beside Build's chart: what the board teaches, a goal to build for, and the finder. */
#pragma once

#include "ui/tax/build/number-picker.h"

#define YK_TYPE_GOAL_PANEL (yk_goal_panel_get_type())
G_DECLARE_FINAL_TYPE(YkGoalPanel, yk_goal_panel, YK, GOAL_PANEL, YkView)

/* While the panel shows, it marks in `chart` the clicks that reach its goal. */
void yk_goal_panel_set_chart(YkGoalPanel *panel, YkNumberPicker *chart);
