#include "model/tax/solver/crew.h"

#include <pthread.h>
#include <stdatomic.h>

#define MICROSECONDS_ALONE 1500

struct YkCrew {
  YkCrewWork work;
  gpointer data;
  guint vacancies; /* threads yet to be hired; 0 before a second thread can read it */
  gint64 hiring_time;
  GArray *hired; /* of pthread_t */

  pthread_mutex_t lock;
  pthread_cond_t changed;
  GPtrArray *tasks;
  guint members, idle;
  atomic_bool hungry;
};

static void *run_member(void *data) {
  YkCrew *crew = data;
  crew->work(crew, crew->data);
  return NULL;
}

/* If the system has no more threads to give, fewer do the work. */
static void hire(YkCrew *crew) {
  guint vacancies = crew->vacancies;
  crew->vacancies = 0;
  pthread_mutex_lock(&crew->lock);
  for (pthread_t thread; vacancies-- > 0 && pthread_create(&thread, NULL, run_member, crew) == 0;) {
    g_array_append_val(crew->hired, thread);
    crew->members++;
  }
  pthread_mutex_unlock(&crew->lock);
}

void yk_crew_run(guint threads, YkCrewWork work, gpointer data, gpointer task) {
  YkCrew crew = {
      .work = work,
      .data = data,
      .vacancies = threads - 1,
      .hiring_time = g_get_monotonic_time() + MICROSECONDS_ALONE,
      .hired = g_array_new(FALSE, FALSE, sizeof(pthread_t)),
      .lock = PTHREAD_MUTEX_INITIALIZER,
      .changed = PTHREAD_COND_INITIALIZER,
      .tasks = g_ptr_array_new(),
      .members = 1,
  };
  g_ptr_array_add(crew.tasks, task);
  run_member(&crew);
  for (guint i = 0; i < crew.hired->len; i++)
    pthread_join(g_array_index(crew.hired, pthread_t, i), NULL);
  g_array_unref(crew.hired);
  g_ptr_array_unref(crew.tasks);
  pthread_cond_destroy(&crew.changed);
  pthread_mutex_destroy(&crew.lock);
}

gpointer yk_crew_take(YkCrew *crew) {
  gpointer task = NULL;
  pthread_mutex_lock(&crew->lock);
  crew->idle++;
  while (crew->tasks->len == 0 && crew->idle < crew->members) {
    crew->hungry = TRUE;
    pthread_cond_wait(&crew->changed, &crew->lock);
  }
  if (crew->tasks->len > 0) {
    task = g_ptr_array_steal_index(crew->tasks, crew->tasks->len - 1);
    crew->idle--;
  } else {
    pthread_cond_broadcast(&crew->changed);
  }
  pthread_mutex_unlock(&crew->lock);
  return task;
}

gboolean yk_crew_wants_work(YkCrew *crew) {
  if (crew->vacancies > 0 && g_get_monotonic_time() >= crew->hiring_time)
    hire(crew);
  return crew->hungry;
}

void yk_crew_give(YkCrew *crew, gpointer task) {
  pthread_mutex_lock(&crew->lock);
  g_ptr_array_add(crew->tasks, task);
  crew->hungry = crew->idle > crew->tasks->len;
  pthread_cond_signal(&crew->changed);
  pthread_mutex_unlock(&crew->lock);
}
