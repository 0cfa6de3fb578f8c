/* The window's one run of a task, with its latest result. It follows the open page even while no
 * view that wants it shows: an edit that changes the task's key cancels and forgets it.
 *
 * Signal: changed (), when a result arrives or improves, and when the work ends. */
#pragma once

#include "base/job.h"
#include "figure/task.h"

#define YK_TYPE_TASK_RUN (yk_task_run_get_type())
G_DECLARE_FINAL_TYPE(YkTaskRun, yk_task_run, YK, TASK_RUN, GObject)

/* Borrowed, like all that follows. */
YkTaskRun *yk_task_run_of(const YkTask *task);
YkJob *yk_task_run_job(YkTaskRun *run);

/* The result so far, or NULL. Starts the work if it can start and has not. */
gconstpointer yk_task_run_ask(YkTaskRun *run, const YkPage *page, GVariant *argument,
                              const GError **error);

/* Whether Stop or the time limit has left it unfinished. */
gboolean yk_task_run_fell_short(YkTaskRun *run);

/* The words of the button that goes on from there. The caller frees them. */
char *yk_task_run_offer(YkTaskRun *run);

/* Lifts its time limit. If it fell short, it starts again when next asked. */
void yk_task_run_persist(YkTaskRun *run);
