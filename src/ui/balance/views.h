/* The widgets of the balance. */
#pragma once

#include "figure/balance/figures.h"
#include "ui/widgets/tree-view.h"

/* The puzzle's set-up, at the top of each tab. */
#define YK_TYPE_BALANCE_SETUP_BAR (yk_balance_setup_bar_get_type())
G_DECLARE_FINAL_TYPE(YkBalanceSetupBar, yk_balance_setup_bar, YK, BALANCE_SETUP_BAR, YkView)
G_DECLARE_FINAL_TYPE(YkBalancePlay, yk_balance_play, YK, BALANCE_PLAY, YkView)
G_DECLARE_FINAL_TYPE(YkBalancePlan, yk_balance_plan, YK, BALANCE_PLAN, YkTreeView)
