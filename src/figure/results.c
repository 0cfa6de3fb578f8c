#include "figure/results.h"

typedef struct {
  const YkTask *task;
  GVariant *argument;
  gpointer result;
  GError *error;
} Entry;

struct YkResults {
  YkPage *page;
  YkBudget budget;
  GArray *entries;
};

static void entry_clear(gpointer data) {
  Entry *entry = data;
  g_clear_pointer(&entry->argument, g_variant_unref);
  g_clear_pointer(&entry->result, entry->task->free);
  g_clear_error(&entry->error);
}

YkResults *yk_results_new(const YkPage *page, const YkBudget *budget) {
  YkResults *results = g_new(YkResults, 1);
  *results = (YkResults){yk_page_ref(page), *budget, g_array_new(FALSE, FALSE, sizeof(Entry))};
  g_array_set_clear_func(results->entries, entry_clear);
  return results;
}

void yk_results_free(YkResults *results) {
  g_array_unref(results->entries);
  yk_page_unref(results->page);
  g_free(results);
}

static const Entry *find(const YkResults *results, const YkTask *task, GVariant *argument) {
  for (guint i = 0; i < results->entries->len; i++) {
    const Entry *entry = &g_array_index(results->entries, Entry, i);
    if (entry->task == task && yk_task_same_argument(entry->argument, argument))
      return entry;
  }
  return NULL;
}

static gconstpointer ask(gpointer source, const YkTask *task, GVariant *argument,
                         const GError **error) {
  YkResults *results = source;
  g_autoptr(GVariant) held = argument ? g_variant_ref_sink(argument) : NULL;
  YkTaskInput input = {results->page, held};
  if (task->after && !(input.earlier = ask(source, task->after, NULL, error)))
    return NULL;
  if (!find(results, task, held)) {
    const YkBudget budget = yk_budget_slice(&results->budget, yk_task_seconds(task, &input));
    Entry made = {task, held ? g_variant_ref(held) : NULL};
    made.result = task->work(&input, &budget, &made.error);
    g_array_append_val(results->entries, made);
  }
  const Entry *entry = find(results, task, held);
  if (error)
    *error = entry->error;
  return entry->result;
}

YkFigureState yk_results_state(YkResults *results, guint revealed) {
  return (YkFigureState){results->page, revealed, .paper = TRUE, .ask = ask, .source = results};
}
