/* The one job runner: runs a solver on a worker thread, and drops results that have gone stale.
 *
 * A YkJob is a slot for one piece of work at a time. Its properties "busy" and "progress" (0 to 1,
 * or negative while unknown) are for progress bars. Use it from the main thread. */
#pragma once

#include "base/budget.h"

typedef struct {
  /* Runs on a worker. It may hand better and better results to `budget->publish`. */
  gpointer (*work)(gconstpointer input, const YkBudget *budget, GError **error);
  /* Runs on the main thread, for each published result and for the last one, and takes it.
   * `result` is NULL if the work gave none; `error` may then say why. */
  void (*deliver)(gpointer owner, gpointer result, const GError *error);
  GDestroyNotify free_input;
  GDestroyNotify free_result;
} YkJobKind;

#define YK_TYPE_JOB (yk_job_get_type())
G_DECLARE_FINAL_TYPE(YkJob, yk_job, YK, JOB, GObject)

/* Nothing is delivered once `owner` is disposed. */
YkJob *yk_job_new(gpointer owner);

/* Cancels the work before, and takes `input`. `kind` must be static. */
void yk_job_start(YkJob *job, const YkJobKind *kind, gpointer input, double seconds);

/* Ends the work early. What it has so far is still delivered. */
void yk_job_stop(YkJob *job);

/* Ends the work, and delivers nothing more of it. */
void yk_job_cancel(YkJob *job);

gboolean yk_job_is_busy(YkJob *job);
double yk_job_get_progress(YkJob *job);

/* Frees something large without holding up the window. `data` may be NULL. */
void yk_job_discard(gpointer data, GDestroyNotify destroy);

/* Sets the whole process's allocator up for that. Call it first in a program that runs jobs. */
void yk_job_tune_memory(void);
