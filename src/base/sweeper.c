#include "base/job.h"

#include <malloc.h>

#define QUIET_MICROSECONDS G_USEC_PER_SEC

typedef struct {
  gpointer data;
  GDestroyNotify destroy;
} Litter;

/* glibc keeps the most that each thread ever used, which adds up to hundreds of megabytes over a
 * school day. The threshold frees the ends of the threads' heaps, and trimming the holes in them.
 * Setting it fixes the size from which blocks are mapped afresh, so that is raised to its most. */
static void give_memory_back(void) {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 2 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  malloc_trim(0);
#endif
}

static gpointer sweep(gpointer queue) {
  for (;;) {
    give_memory_back();
    for (Litter *litter = g_async_queue_pop(queue); litter;
         litter = g_async_queue_timeout_pop(queue, QUIET_MICROSECONDS)) {
      litter->destroy(litter->data);
      g_free(litter);
    }
  }
  return NULL;
}

static gpointer start_sweeper(gpointer unused) {
  GAsyncQueue *queue = g_async_queue_new();
  g_thread_unref(g_thread_new("sweeper", sweep, queue));
  return queue;
}

void yk_job_discard(gpointer data, GDestroyNotify destroy) {
  static GOnce once = G_ONCE_INIT;
  if (data)
    g_async_queue_push(g_once(&once, start_sweeper, NULL),
                       g_memdup2(&(Litter){data, destroy}, sizeof(Litter)));
}
