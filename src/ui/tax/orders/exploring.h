/* Takes an explorer's steps on a worker thread, in turn, so that no quick click is lost.
 *
 * Signal: changed (gboolean new), after each step and when the explorer is forgotten. `new` is
 * FALSE if the step was stopped, and the explorer is the one before. */
#pragma once

#include "draw/tax/orders/explorer/explorer.h"
#include "ui/widgets/job-bar.h"

#define YK_TYPE_EXPLORING (yk_exploring_get_type())
G_DECLARE_FINAL_TYPE(YkExploring, yk_exploring, YK, EXPLORING, GObject)

/* `bar` shows and stops a long step. */
YkExploring *yk_exploring_new(YkJobBar *bar);

/* Starts afresh on another solution, once that has its sets, and brings the count once that is
 * exact. Either may be NULL. */
void yk_exploring_follow(YkExploring *exploring, const YkSolution *solution,
                         const YkOrders *orders);

/* Takes `step`. */
void yk_exploring_take(YkExploring *exploring, YkExplorerStep *step);

/* Borrowed; NULL until the first picture is drawn. */
const YkExplorer *yk_exploring_now(YkExploring *exploring);

/* Whether no step is waiting or under way. */
gboolean yk_exploring_is_settled(YkExploring *exploring);
