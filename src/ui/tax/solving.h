/* The analysis of the open Tax Collector page's board, shared by its views and worked out in stages
 * on worker threads. An edit of the board cancels the work and forgets the answers, so what these
 * functions return is always about the board on screen.
 *
 * Signal: changed (), whenever an answer arrives, improves or is forgotten. */
#pragma once

#include "model/tax/orders/orders.h"
#include "model/tax/solver/first-table.h"
#include "ui/widgets/job-bar.h"

#define YK_TYPE_SOLVING (yk_solving_get_type())
G_DECLARE_FINAL_TYPE(YkSolving, yk_solving, YK, SOLVING, GObject)

/* A new reference, for a view to hold. The work ends with the last one. */
YkSolving *yk_solving_get(void);

/* Each returns what is known so far, borrowed, or NULL; and starts the work if nobody has. So ask
 * only while the view shows. An answer may be unproven or an estimate, and may improve later. */
const YkSolution *yk_solving_solution(YkSolving *solving);
const YkFirstTable *yk_solving_first_table(YkSolving *solving);
const YkOrders *yk_solving_orders(YkSolving *solving);

/* Whether there is a solution yet. This starts no work. */
gboolean yk_solving_has_solution(YkSolving *solving);

/* Whether any stage is still at work. */
gboolean yk_solving_is_busy(YkSolving *solving);

/* Starts again, with no time limit, what Stop or the limit left unfinished. */
void yk_solving_persist(YkSolving *solving);

/* Lets `bar` show and stop the work. */
void yk_solving_show_progress(YkSolving *solving, YkJobBar *bar);

/* Replays `order` in Play, from the start of the game. */
void yk_solving_replay(gpointer view, const YkCards *order);
