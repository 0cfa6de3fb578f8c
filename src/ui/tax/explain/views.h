/* The class's views, and those of Explain that have controls. */
#pragma once

#include "ui/view.h"

G_DECLARE_FINAL_TYPE(YkVoteView, yk_vote_view, YK, VOTE_VIEW, YkView)
G_DECLARE_FINAL_TYPE(YkScoreboardView, yk_scoreboard_view, YK, SCOREBOARD_VIEW, YkView)
G_DECLARE_FINAL_TYPE(YkTableView, yk_table_view, YK, TABLE_VIEW, YkView)
G_DECLARE_FINAL_TYPE(YkStrategyView, yk_strategy_view, YK, STRATEGY_VIEW, YkView)

/* It receives the index of an attempt to open, or "" for the game that was played. */
G_DECLARE_FINAL_TYPE(YkReviewView, yk_review_view, YK, REVIEW_VIEW, YkView)
