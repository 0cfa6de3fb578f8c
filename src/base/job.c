#include "base/job.h"

#include <sys/resource.h>

#define POLL_MILLISECONDS 100
/* Sooner, so that long work shows its bar within a tenth of a second of the click. */
#define FIRST_POLL_MILLISECONDS 50
#define WORKER_NICENESS 10

/* One piece of work, shared by its worker and the main thread. */
typedef struct {
  const YkJobKind *kind;
  gpointer input;
  YkBudget budget;
  GMutex lock; /* guards the two below */
  double progress;
  gpointer published;
} Run;

struct _YkJob {
  GObject parent;
  GObject *owner; /* weak */
  GTask *task;    /* the current work, or NULL */
  guint poll;
  double progress;
};

enum { PROP_BUSY = 1, PROP_PROGRESS, PROP_COUNT };
static GParamSpec *properties[PROP_COUNT];

G_DEFINE_FINAL_TYPE(YkJob, yk_job, G_TYPE_OBJECT)

static void run_free(gpointer data) {
  Run *run = data;
  if (run->kind->free_input)
    yk_job_discard(run->input, run->kind->free_input);
  yk_job_discard(run->published, run->kind->free_result);
  g_object_unref(run->budget.cancellable);
  g_mutex_clear(&run->lock);
  g_free(run);
}

static void run_report(gpointer listener, double fraction) {
  Run *run = listener;
  g_mutex_lock(&run->lock);
  run->progress = fraction;
  g_mutex_unlock(&run->lock);
}

static gpointer run_swap_published(Run *run, gpointer result) {
  g_mutex_lock(&run->lock);
  gpointer before = run->published;
  run->published = result;
  g_mutex_unlock(&run->lock);
  return before;
}

static void run_publish(gpointer listener, gpointer result) {
  Run *run = listener;
  gpointer outdated = run_swap_published(run, result);
  if (outdated)
    run->kind->free_result(outdated);
}

static void run_on_worker(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Run *run = data;
  GError *error = NULL;
  /* A solver takes every core, and the window must still come first. On Linux this sets only the
   * calling thread, and those that it starts. */
  (void)setpriority(PRIO_PROCESS, 0, WORKER_NICENESS);
  gpointer result = run->kind->work(run->input, &run->budget, &error);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, result, result ? run->kind->free_result : NULL);
}

static void forget_task(YkJob *job) {
  g_clear_handle_id(&job->poll, g_source_remove);
  g_clear_object(&job->task);
  g_object_notify_by_pspec(G_OBJECT(job), properties[PROP_BUSY]);
}

static gboolean on_poll(gpointer data) {
  g_autoptr(YkJob) job = g_object_ref(data);
  Run *run = g_task_get_task_data(job->task);
  g_mutex_lock(&run->lock);
  job->progress = run->progress;
  g_mutex_unlock(&run->lock);
  const YkJobKind *kind = run->kind;
  gpointer result = run_swap_published(run, NULL);
  if (result)
    kind->deliver(job->owner, result, NULL);
  g_object_notify_by_pspec(G_OBJECT(job), properties[PROP_PROGRESS]);
  return G_SOURCE_CONTINUE;
}

static void on_finished(GObject *source, GAsyncResult *outcome, gpointer data) {
  g_autoptr(YkJob) job = data;
  GTask *task = G_TASK(outcome);
  const Run *run = g_task_get_task_data(task);
  g_autoptr(GError) error = NULL;
  gpointer result = g_task_propagate_pointer(task, &error);
  if (task != job->task) {
    yk_job_discard(result, run->kind->free_result);
    return;
  }
  /* Work that the delivery starts keeps the job busy without a flicker. */
  g_object_freeze_notify(G_OBJECT(job));
  forget_task(job);
  run->kind->deliver(job->owner, result, error);
  g_object_thaw_notify(G_OBJECT(job));
}

static void on_owner_disposed(gpointer data, GObject *owner) {
  YkJob *job = data;
  job->owner = NULL;
  g_object_freeze_notify(G_OBJECT(job)); /* for good: its listeners are being torn down */
  yk_job_cancel(job);
}

YkJob *yk_job_new(gpointer owner) {
  YkJob *job = g_object_new(YK_TYPE_JOB, NULL);
  job->owner = owner;
  g_object_weak_ref(owner, on_owner_disposed, job);
  return job;
}

void yk_job_start(YkJob *job, const YkJobKind *kind, gpointer input, double seconds) {
  g_object_freeze_notify(G_OBJECT(job));
  yk_job_cancel(job);
  Run *run = g_new0(Run, 1);
  run->kind = kind;
  run->input = input;
  run->progress = job->progress = -1;
  run->budget = yk_budget(seconds);
  run->budget.cancellable = g_cancellable_new();
  run->budget.report = run_report;
  run->budget.publish = run_publish;
  run->budget.listener = run;
  g_mutex_init(&run->lock);

  /* The task does not own the job: it may be freed on its worker, where weak references are not
   * safe. */
  job->task = g_task_new(NULL, NULL, on_finished, g_object_ref(job));
  g_task_set_task_data(job->task, run, run_free);
  g_task_run_in_thread(job->task, run_on_worker);
  job->poll = g_timeout_add(POLL_MILLISECONDS, on_poll, job);
  g_source_set_ready_time(g_main_context_find_source_by_id(NULL, job->poll),
                          g_get_monotonic_time() +
                              FIRST_POLL_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
  g_object_notify_by_pspec(G_OBJECT(job), properties[PROP_BUSY]);
  g_object_thaw_notify(G_OBJECT(job));
}

void yk_job_stop(YkJob *job) {
  if (job->task)
    g_cancellable_cancel(((Run *)g_task_get_task_data(job->task))->budget.cancellable);
}

void yk_job_cancel(YkJob *job) {
  if (!job->task)
    return;
  yk_job_stop(job);
  forget_task(job);
}

gboolean yk_job_is_busy(YkJob *job) {
  return job->task != NULL;
}

double yk_job_get_progress(YkJob *job) {
  return job->progress;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id == PROP_BUSY)
    g_value_set_boolean(value, yk_job_is_busy(YK_JOB(object)));
  else
    g_value_set_double(value, YK_JOB(object)->progress);
}

static void dispose(GObject *object) {
  YkJob *job = YK_JOB(object);
  if (job->owner)
    g_object_weak_unref(g_steal_pointer(&job->owner), on_owner_disposed, job);
  G_OBJECT_CLASS(yk_job_parent_class)->dispose(object);
}

static void yk_job_class_init(YkJobClass *class) {
  G_OBJECT_CLASS(class)->get_property = get_property;
  G_OBJECT_CLASS(class)->dispose = dispose;
  properties[PROP_BUSY] = g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double("progress", NULL, NULL, -1, G_MAXDOUBLE, -1, G_PARAM_READABLE);
  g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
}

static void yk_job_init(YkJob *job) {
  job->progress = -1;
}
