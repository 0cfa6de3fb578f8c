#include "model/tax/solver/work-pool.h"

#include <pthread.h>
#include <stdatomic.h>

#define MICROSECONDS_ALONE 1500

struct YkWorkPool {
  YkWorkerFunc work;
  gpointer data;
  guint unstarted; /* threads yet to be started; 0 before a second thread can read it */
  gint64 start_time;
  GArray *threads; /* of pthread_t */

  pthread_mutex_t lock;
  pthread_cond_t changed;
  GPtrArray *tasks;
  guint workers, idle;
  atomic_bool needs_task;
};

static void *run_worker(void *data) {
  YkWorkPool *pool = data;
  pool->work(pool, pool->data);
  return NULL;
}

/* If the system has no more threads to give, fewer do the work. */
static void start_threads(YkWorkPool *pool) {
  guint unstarted = pool->unstarted;
  pool->unstarted = 0;
  pthread_mutex_lock(&pool->lock);
  for (pthread_t thread; unstarted-- > 0 && pthread_create(&thread, NULL, run_worker, pool) == 0;) {
    g_array_append_val(pool->threads, thread);
    pool->workers++;
  }
  pthread_mutex_unlock(&pool->lock);
}

void yk_work_pool_run(guint threads, YkWorkerFunc work, gpointer data, gpointer task) {
  YkWorkPool pool = {
      .work = work,
      .data = data,
      .unstarted = threads - 1,
      .start_time = g_get_monotonic_time() + MICROSECONDS_ALONE,
      .threads = g_array_new(FALSE, FALSE, sizeof(pthread_t)),
      .lock = PTHREAD_MUTEX_INITIALIZER,
      .changed = PTHREAD_COND_INITIALIZER,
      .tasks = g_ptr_array_new(),
      .workers = 1,
  };
  g_ptr_array_add(pool.tasks, task);
  run_worker(&pool);
  for (guint i = 0; i < pool.threads->len; i++)
    pthread_join(g_array_index(pool.threads, pthread_t, i), NULL);
  g_array_unref(pool.threads);
  g_ptr_array_unref(pool.tasks);
  pthread_cond_destroy(&pool.changed);
  pthread_mutex_destroy(&pool.lock);
}

gpointer yk_work_pool_take(YkWorkPool *pool) {
  gpointer task = NULL;
  pthread_mutex_lock(&pool->lock);
  pool->idle++;
  while (pool->tasks->len == 0 && pool->idle < pool->workers) {
    pool->needs_task = TRUE;
    pthread_cond_wait(&pool->changed, &pool->lock);
  }
  if (pool->tasks->len > 0) {
    task = g_ptr_array_steal_index(pool->tasks, pool->tasks->len - 1);
    pool->idle--;
  } else {
    pthread_cond_broadcast(&pool->changed);
  }
  pthread_mutex_unlock(&pool->lock);
  return task;
}

gboolean yk_work_pool_needs_task(YkWorkPool *pool) {
  if (pool->unstarted > 0 && g_get_monotonic_time() >= pool->start_time)
    start_threads(pool);
  return pool->needs_task;
}

void yk_work_pool_add(YkWorkPool *pool, gpointer task) {
  pthread_mutex_lock(&pool->lock);
  g_ptr_array_add(pool->tasks, task);
  pool->needs_task = pool->idle > pool->tasks->len;
  pthread_cond_signal(&pool->changed);
  pthread_mutex_unlock(&pool->lock);
}
