/* Shows what long work is doing, how far it is, and a Stop button. It appears only once the work
 * has taken a moment. In a template it is a "YkJobBar". */
#pragma once

#include "base/job.h"

#include <gtk/gtk.h>

#define YK_TYPE_JOB_BAR (yk_job_bar_get_type())
G_DECLARE_FINAL_TYPE(YkJobBar, yk_job_bar, YK, JOB_BAR, GtkBox)

/* It may watch several jobs, and shows the first that is busy. `doing` is translated, and copied.
 */
void yk_job_bar_watch(YkJobBar *bar, YkJob *job, const char *doing);
