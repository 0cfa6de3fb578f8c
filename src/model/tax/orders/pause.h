/* Lets threads share a structure with no lock, while any one of them may pause all the others to
 * rebuild it. Begins as zeros. */
#pragma once

#include <glib.h>

typedef struct {
  GMutex mutex;
  GCond changed;
  guint running, waiting;
  gint wanted;
} YkPause;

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
