#include "cli/progress.h"

#include "base/language.h"

#include <stdio.h>
#include <unistd.h>

#define TICK (G_USEC_PER_SEC / 2)

static GThread *ticker;
static GAsyncQueue *ended;
static gint percent;

static void report(gpointer listener, double fraction) {
  g_atomic_int_set(&percent, (int)(100 * fraction));
}

static gpointer tick(gpointer activity) {
  const gint64 start = g_get_monotonic_time();
  while (!g_async_queue_timeout_pop(ended, TICK)) {
    int seconds = (int)((g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    int done = g_atomic_int_get(&percent);
    (void)fprintf(stderr, "\r\033[K%s ", (const char *)activity);
    (void)fprintf(stderr, _("%d s"), seconds);
    if (done >= 0)
      (void)fprintf(stderr, ", %d%%", done);
  }
  (void)fputs("\r\033[K", stderr);
  return NULL;
}

void yk_progress_begin(YkBudget *budget, const char *activity) {
  yk_progress_end();
  if (!isatty(STDERR_FILENO))
    return;
  percent = -1;
  budget->report = report;
  ended = g_async_queue_new();
  ticker = g_thread_new("progress", tick, (gpointer)activity);
}

void yk_progress_end(void) {
  if (!ticker)
    return;
  g_async_queue_push(ended, &percent);
  g_thread_join(g_steal_pointer(&ticker));
  g_clear_pointer(&ended, g_async_queue_unref);
}
