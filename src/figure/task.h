/* A task is work on a page that may take long, described once for the window, paper and the command
 * line. The window runs it on a worker, shares its result among the views, cancels it when its key
 * changes, and starts it again when a view that shows asks for it. */
#pragma once

#include "base/budget.h"
#include "model/page.h"

typedef struct {
  const YkPage *page;
  GVariant *argument;    /* what the asker gave beyond the page, or NULL */
  gconstpointer earlier; /* the last result of the task's `after`; reference what you keep of it */
  gboolean persistent;   /* the teacher has asked for more than the usual effort */
} YkTaskInput;

typedef struct YkTask YkTask;

struct YkTask {
  const char *doing; /* marked with N_(); stands beside the progress bar */

  /* New text that differs whenever the result would. If left out, it is the key of `after`. */
  char *(*key)(const YkPage *page);
  /* Runs on any thread. It may hand better and better results to `budget->publish`. */
  gpointer (*work)(const YkTaskInput *input, const YkBudget *budget, GError **error);
  GDestroyNotify free;
  double seconds; /* its time limit; none if left out */

  /* Optional: a task that must end first. If that was cut short, this one gets only a moment. */
  const YkTask *after;
  /* Optional: FALSE if more time could improve `result`. The view then offers to keep searching, */
  gboolean (*is_final)(gconstpointer result);
  /* … in these words, if given: new, translated text for the button. */
  char *(*offer)(gconstpointer result);
};

/* The caller frees it. */
char *yk_task_key(const YkTask *task, const YkPage *page);

/* `result` may be NULL, which is not final. */
gboolean yk_task_is_final(const YkTask *task, gconstpointer result);

/* How long the task may take on `input`. */
double yk_task_seconds(const YkTask *task, const YkTaskInput *input);

/* Either may be NULL. */
static inline gboolean yk_task_same_argument(GVariant *one, GVariant *other) {
  return one && other ? g_variant_equal(one, other) : one == other;
}
