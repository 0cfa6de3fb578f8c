#include "model/tax/orders/pause.h"

void yk_pause_clear(YkPause *pause) {
  pthread_mutex_destroy(&pause->mutex);
  pthread_cond_destroy(&pause->changed);
}

static void unlock_after_change(YkPause *pause) {
  pthread_cond_broadcast(&pause->changed);
  pthread_mutex_unlock(&pause->mutex);
}

static void lock_when_unwanted(YkPause *pause) {
  pthread_mutex_lock(&pause->mutex);
  while (g_atomic_int_get(&pause->wanted))
    pthread_cond_wait(&pause->changed, &pause->mutex);
}

void yk_pause_enter(YkPause *pause) {
  lock_when_unwanted(pause);
  pause->running++;
  pthread_mutex_unlock(&pause->mutex);
}

void yk_pause_leave(YkPause *pause) {
  pthread_mutex_lock(&pause->mutex);
  pause->running--;
  unlock_after_change(pause);
}

void yk_pause_others(YkPause *pause) {
  yk_pause_leave(pause);
  lock_when_unwanted(pause);
  g_atomic_int_set(&pause->wanted, TRUE);
  while (pause->running > 0)
    pthread_cond_wait(&pause->changed, &pause->mutex);
}

void yk_pause_resume_others(YkPause *pause) {
  g_atomic_int_set(&pause->wanted, FALSE);
  pause->running++;
  unlock_after_change(pause);
}
