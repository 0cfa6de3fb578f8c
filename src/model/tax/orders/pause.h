/* Lets threads share a structure with no lock, while any one of them may pause all the others to
 * rebuild it. It uses pthreads, which ThreadSanitizer understands. */
#pragma once

#include <glib.h>
#include <pthread.h>

typedef struct {
  pthread_mutex_t mutex;
  pthread_cond_t changed;
  guint running;
  gint wanted;
} YkPause;

#define YK_PAUSE_INIT                                                                              \
  { PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER }

void yk_pause_clear(YkPause *pause);

/* A thread uses the structure only between these two. */
void yk_pause_enter(YkPause *pause);
void yk_pause_leave(YkPause *pause);

/* Waits while another thread has the structure to itself. Call it often. */
static inline void yk_pause_if_wanted(YkPause *pause) {
  if (g_atomic_int_get(&pause->wanted)) {
    yk_pause_leave(pause);
    yk_pause_enter(pause);
  }
}

/* Between these two, a thread that has entered has the structure to itself. */
void yk_pause_others(YkPause *pause);
void yk_pause_resume_others(YkPause *pause);
