/* Large results are freed on a thread of their own, which then gives the memory back. */
#include "base/job.h"

#include <malloc.h>

#define QUIET_MICROSECONDS G_USEC_PER_SEC

typedef struct {
  gpointer data;
  GDestroyNotify destroy;
} Discarded;

/* glibc keeps the most that each thread ever used, which adds up to hundreds of megabytes over a
 * school day. The threshold frees the ends of the threads' heaps, and trimming the holes in them.
 * Setting it fixes the size from which blocks are mapped afresh, so that is raised to its most. */
void yk_job_tune_memory(void) {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 2 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
}

static void give_memory_back(void) {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

static gpointer free_forever(gpointer queue) {
  for (;;) {
    give_memory_back();
    for (Discarded *discarded = g_async_queue_pop(queue); discarded;
         discarded = g_async_queue_timeout_pop(queue, QUIET_MICROSECONDS)) {
      discarded->destroy(discarded->data);
      g_free(discarded);
    }
  }
  return NULL;
}

static gpointer start_freeing(gpointer unused) {
  GAsyncQueue *queue = g_async_queue_new();
  g_thread_unref(g_thread_new("discard", free_forever, queue));
  return queue;
}

void yk_job_discard(gpointer data, GDestroyNotify destroy) {
  static GOnce once = G_ONCE_INIT;
  if (data)
    g_async_queue_push(g_once(&once, start_freeing, NULL),
                       g_memdup2(&(Discarded){data, destroy}, sizeof(Discarded)));
}
