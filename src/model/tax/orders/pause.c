#include "model/tax/orders/pause.h"

void yk_pause_clear(YkPause *pause) {
  g_mutex_clear(&pause->mutex);
  g_cond_clear(&pause->changed);
}

static void wait_for_change(YkPause *pause) {
  pause->waiting++;
  g_cond_wait(&pause->changed, &pause->mutex);
  pause->waiting--;
}

/* A broadcast is a system call, which a thread on its own is spared. */
static void unlock_after_change(YkPause *pause) {
  if (pause->waiting > 0)
    g_cond_broadcast(&pause->changed);
  g_mutex_unlock(&pause->mutex);
}

static void lock_when_unwanted(YkPause *pause) {
  g_mutex_lock(&pause->mutex);
  while (g_atomic_int_get(&pause->wanted))
    wait_for_change(pause);
}

void yk_pause_enter(YkPause *pause) {
  lock_when_unwanted(pause);
  pause->running++;
  g_mutex_unlock(&pause->mutex);
}

void yk_pause_leave(YkPause *pause) {
  g_mutex_lock(&pause->mutex);
  pause->running--;
  unlock_after_change(pause);
}

void yk_pause_others(YkPause *pause) {
  yk_pause_leave(pause);
  lock_when_unwanted(pause);
  g_atomic_int_set(&pause->wanted, TRUE);
  while (pause->running > 0)
    wait_for_change(pause);
}

void yk_pause_resume_others(YkPause *pause) {
  g_atomic_int_set(&pause->wanted, FALSE);
  pause->running++;
  unlock_after_change(pause);
}
