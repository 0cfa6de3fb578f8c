#include "ui/view/task-run.h"

#include "base/language.h"
#include "ui/state.h"

/* Counted, since a later task's worker may still read it. */
typedef struct {
  gpointer value;
  GDestroyNotify free;
} Result;

typedef struct {
  const YkTask *task;
  YkTaskInput input;
  Result *earlier;
} Work;

struct _YkTaskRun {
  GObject parent;
  const YkTask *task;
  YkJobKind kind;
  YkJob *job;

  /* What was last asked; NULL once the open page no longer fits it. */
  YkPage *page;
  char *key;
  GVariant *argument;
  Result *earlier;

  gboolean started, persistent;
  Result *result;
  GError *error;
};

G_DEFINE_FINAL_TYPE(YkTaskRun, yk_task_run, G_TYPE_OBJECT)

static void result_clear(gpointer data) {
  yk_job_discard(((Result *)data)->value, ((Result *)data)->free);
}

static void result_release(Result *result) {
  g_atomic_rc_box_release_full(result, result_clear);
}

static void work_free(gpointer data) {
  Work *work = data;
  yk_page_unref((YkPage *)work->input.page);
  g_clear_pointer(&work->input.argument, g_variant_unref);
  g_clear_pointer(&work->earlier, result_release);
  g_free(work);
}

static gpointer do_work(gconstpointer data, const YkBudget *budget, GError **error) {
  const Work *work = data;
  gpointer result = work->task->work(&work->input, budget, error);
  /* Work that was stopped has not failed: it has no result yet, and can be taken up again. */
  if (g_cancellable_is_cancelled(budget->cancellable))
    g_clear_error(error);
  return result;
}

static void deliver(gpointer owner, gpointer value, const GError *error) {
  YkTaskRun *run = owner;
  Result result = {value, run->task->free};
  g_clear_pointer(&run->result, result_release);
  if (value)
    run->result = g_atomic_rc_box_dup(sizeof result, &result);
  run->error = error ? g_error_copy(error) : NULL;
  g_signal_emit_by_name(run, "changed");
}

static void forget_result(YkTaskRun *run) {
  yk_job_cancel(run->job);
  g_clear_pointer(&run->result, result_release);
  g_clear_pointer(&run->earlier, result_release);
  g_clear_error(&run->error);
  run->started = FALSE;
}

static void forget_all(YkTaskRun *run) {
  forget_result(run);
  g_clear_pointer(&run->page, yk_page_unref);
  g_clear_pointer(&run->key, g_free);
  g_clear_pointer(&run->argument, g_variant_unref);
  run->persistent = FALSE;
}

/* Forgets everything unless `page` has the same key. */
static void follow(YkTaskRun *run, const YkPage *page) {
  if (!run->page || run->page == page)
    return;
  g_autofree char *key =
      yk_page_activity(page) == yk_page_activity(run->page) ? yk_task_key(run->task, page) : NULL;
  if (g_strcmp0(key, run->key) != 0) {
    forget_all(run);
    return;
  }
  yk_page_unref(run->page);
  run->page = yk_page_ref(page);
}

static void on_edited(YkTaskRun *run) {
  follow(run, yk_current_page());
}

static void start(YkTaskRun *run, Result *earlier) {
  Work *work = g_new(Work, 1);
  *work = (Work){run->task,
                 {yk_page_ref(run->page), run->argument ? g_variant_ref(run->argument) : NULL,
                  earlier ? earlier->value : NULL, run->persistent},
                 earlier ? g_atomic_rc_box_acquire(earlier) : NULL};
  run->earlier = earlier ? g_atomic_rc_box_acquire(earlier) : NULL;
  run->started = TRUE;
  yk_job_start(run->job, &run->kind, work, yk_task_seconds(run->task, &work->input));
}

gconstpointer yk_task_run_ask(YkTaskRun *run, const YkPage *page, GVariant *argument,
                              const GError **error) {
  g_autoptr(GVariant) held = argument ? g_variant_ref_sink(argument) : NULL;
  follow(run, page);
  if (!run->page || !yk_task_same_argument(run->argument, held)) {
    forget_all(run);
    run->page = yk_page_ref(page);
    run->key = yk_task_key(run->task, page);
    run->argument = g_steal_pointer(&held);
  }
  YkTaskRun *before = run->task->after ? yk_task_run_of(run->task->after) : NULL;
  if (before) {
    const gboolean ready =
        yk_task_run_ask(before, page, NULL, error) && !yk_job_is_busy(before->job);
    if (run->earlier != before->result)
      forget_result(run);
    if (!ready)
      return NULL;
  }
  if (!run->started)
    start(run, before ? before->result : NULL);
  if (error)
    *error = run->error;
  return run->result ? run->result->value : NULL;
}

YkJob *yk_task_run_job(YkTaskRun *run) {
  return run->job;
}

gboolean yk_task_run_fell_short(YkTaskRun *run) {
  return run->started && !yk_job_is_busy(run->job) && !run->error &&
         !yk_task_is_final(run->task, run->result ? run->result->value : NULL);
}

char *yk_task_run_offer(YkTaskRun *run) {
  return run->result && run->task->offer ? run->task->offer(run->result->value)
                                         : g_strdup(_("Keep Searching"));
}

void yk_task_run_persist(YkTaskRun *run) {
  run->persistent = TRUE;
  if (yk_task_run_fell_short(run))
    forget_result(run);
}

YkTaskRun *yk_task_run_of(const YkTask *task) {
  static GHashTable *runs;
  if (!runs)
    runs = g_hash_table_new(NULL, NULL);
  YkTaskRun *run = g_hash_table_lookup(runs, task);
  if (!run) {
    run = g_object_new(YK_TYPE_TASK_RUN, NULL);
    run->task = task;
    run->kind = (YkJobKind){do_work, deliver, work_free, task->free};
    g_hash_table_insert(runs, (gpointer)task, run);
  }
  return run;
}

static void yk_task_run_class_init(YkTaskRunClass *class) {
  g_signal_new("changed", YK_TYPE_TASK_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void yk_task_run_init(YkTaskRun *run) {
  run->job = yk_job_new(run);
  g_signal_connect_swapped(yk_workspace(), "changed", G_CALLBACK(on_edited), run);
}
