/* Threads that share one piece of work. It starts on the caller's thread, and the others are
 * started only once it has lasted long enough to be worth them. They use pthreads and C11 atomics,
 * which ThreadSanitizer understands. */
#pragma once

#include <glib.h>

typedef struct YkWorkPool YkWorkPool;

/* Runs on each of the pool's threads, and does what yk_work_pool_take() gives it. */
typedef void (*YkWorkerFunc)(YkWorkPool *pool, gpointer data);

/* Returns when `task` and all tasks that come of it are done. */
void yk_work_pool_run(guint threads, YkWorkerFunc work, gpointer data, gpointer task);

/* Waits for a task, which becomes the caller's. NULL when all the work is done. */
gpointer yk_work_pool_take(YkWorkPool *pool);

/* Whether a thread has nothing to do. Ask often: this is also what starts them. */
gboolean yk_work_pool_needs_task(YkWorkPool *pool);
void yk_work_pool_add(YkWorkPool *pool, gpointer task);
