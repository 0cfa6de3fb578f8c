/* The controls of a replay: the order with its place marked, back, play or pause, and on. It shows
 * only while there is an order.
 *
 * Signal: gboolean step (int direction), which returns whether there was a step to take. */
#pragma once

#include "base/cards.h"

#include <gtk/gtk.h>

#define YK_TYPE_REPLAY_BAR (yk_replay_bar_get_type())
G_DECLARE_FINAL_TYPE(YkReplayBar, yk_replay_bar, YK, REPLAY_BAR, GtkBox)

/* Starts to play `order`, of which no pick has been made. */
void yk_replay_bar_begin(YkReplayBar *bar, const YkCards *order);
void yk_replay_bar_pause(YkReplayBar *bar);

/* Tells it the picks made. It ends if they leave the order, or are NULL. */
void yk_replay_bar_follow(YkReplayBar *bar, const YkCards *picks);

/* The next pick, or 0 at the end. */
guint64 yk_replay_bar_next(YkReplayBar *bar);
