/* Play: pick cards, with previews and hints. It replays an order that it receives as text; one that
 * ends in "…" goes on with best play. */
#pragma once

#include "base/cards.h"
#include "ui/view.h"

#define YK_TYPE_PLAY_VIEW (yk_play_view_get_type())
G_DECLARE_FINAL_TYPE(YkPlayView, yk_play_view, YK, PLAY_VIEW, YkView)

/* Goes from `view` to Play, and replays `picks` there from the start of the game. */
void yk_play_replay(gpointer view, const YkCards *picks);

/* The same for the best game that starts with `card`. */
void yk_play_replay_best_after(gpointer view, guint64 card);
