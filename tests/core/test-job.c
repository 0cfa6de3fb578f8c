#include "base/job.h"

#include <math.h>

static GString *delivered;
static gint freed;

/* Work called "slow" publishes a first result, and goes on until it is told to end. */
static gpointer work(gconstpointer input, const YkBudget *budget, GError **error) {
  if (g_str_equal(input, "slow")) {
    budget->publish(budget->listener, g_strdup("so far"));
    while (!yk_budget_spent(budget))
      g_usleep(1000);
  }
  return g_strdup(input);
}

static void deliver(gpointer owner, gpointer result, const GError *error) {
  g_string_append_printf(delivered, "[%s]", (char *)result);
  g_free(result);
}

static void free_result(gpointer result) {
  if (g_str_equal(result, "slow"))
    g_atomic_int_inc(&freed);
  g_free(result);
}

static const YkJobKind kind = {work, deliver, NULL, free_result};

static YkJob *start_slow(GObject *owner) {
  g_string_truncate(delivered, 0);
  g_atomic_int_set(&freed, 0);
  YkJob *job = yk_job_new(owner);
  yk_job_start(job, &kind, (gpointer) "slow", INFINITY);
  while (delivered->len == 0)
    g_main_context_iteration(NULL, TRUE);
  g_assert_true(yk_job_is_busy(job));
  return job;
}

static void settle(YkJob *job, int results_to_drop) {
  while (yk_job_is_busy(job) || g_atomic_int_get(&freed) < results_to_drop)
    if (!g_main_context_iteration(NULL, FALSE))
      g_usleep(1000);
}

static void test_stop_delivers(void) {
  g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);
  g_autoptr(YkJob) job = start_slow(owner);
  yk_job_stop(job);
  settle(job, 0);
  g_assert_cmpstr(delivered->str, ==, "[so far][slow]");
}

static void test_stale_work_is_dropped(void) {
  g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);
  g_autoptr(YkJob) job = start_slow(owner);
  yk_job_start(job, &kind, (gpointer) "new", INFINITY);
  settle(job, 1);
  g_assert_cmpstr(delivered->str, ==, "[so far][new]");
}

static void test_work_ends_with_its_owner(void) {
  GObject *owner = g_object_new(G_TYPE_OBJECT, NULL);
  g_autoptr(YkJob) job = start_slow(owner);
  g_object_unref(owner);
  settle(job, 1);
  g_assert_cmpstr(delivered->str, ==, "[so far]");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  delivered = g_string_new(NULL);
  g_test_add_func("/job/stop-delivers", test_stop_delivers);
  g_test_add_func("/job/stale-work-is-dropped", test_stale_work_is_dropped);
  g_test_add_func("/job/ends-with-its-owner", test_work_ends_with_its_owner);
  return g_test_run();
}
