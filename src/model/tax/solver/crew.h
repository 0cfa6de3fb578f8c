/* Threads that share one piece of work. It starts on the caller's thread, and the others are hired
 * only once it has lasted long enough to be worth them. They use pthreads and C11 atomics, which
 * ThreadSanitizer understands. */
#pragma once

#include <glib.h>

typedef struct YkCrew YkCrew;

/* Runs on each of the crew's threads, and does what yk_crew_take() gives it. */
typedef void (*YkCrewWork)(YkCrew *crew, gpointer data);

/* Returns when `task` and all tasks that come of it are done. */
void yk_crew_run(guint threads, YkCrewWork work, gpointer data, gpointer task);

/* Waits for a task, which becomes the caller's. NULL when all the work is done. */
gpointer yk_crew_take(YkCrew *crew);

/* Whether a thread has nothing to do. Ask often: this is also what hires them. */
gboolean yk_crew_wants_work(YkCrew *crew);
void yk_crew_give(YkCrew *crew, gpointer task);
