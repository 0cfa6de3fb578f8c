#include "figure/task-cache.h"

typedef struct {
  const YkTask *task;
  GVariant *argument;
  gpointer result;
  GError *error;
} Entry;

struct YkTaskCache {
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

YkTaskCache *yk_task_cache_new(const YkPage *page, const YkBudget *budget) {
  YkTaskCache *cache = g_new(YkTaskCache, 1);
  *cache = (YkTaskCache){yk_page_ref(page), *budget, g_array_new(FALSE, FALSE, sizeof(Entry))};
  g_array_set_clear_func(cache->entries, entry_clear);
  return cache;
}

void yk_task_cache_free(YkTaskCache *cache) {
  g_array_unref(cache->entries);
  yk_page_unref(cache->page);
  g_free(cache);
}

static const Entry *find(const YkTaskCache *cache, const YkTask *task, GVariant *argument) {
  for (guint i = 0; i < cache->entries->len; i++) {
    const Entry *entry = &g_array_index(cache->entries, Entry, i);
    if (entry->task == task && yk_task_same_argument(entry->argument, argument))
      return entry;
  }
  return NULL;
}

static gconstpointer ask(gpointer source, const YkTask *task, GVariant *argument,
                         const GError **error) {
  YkTaskCache *cache = source;
  g_autoptr(GVariant) held = argument ? g_variant_ref_sink(argument) : NULL;
  YkTaskInput input = {cache->page, held};
  if (task->after && !(input.earlier = ask(source, task->after, NULL, error)))
    return NULL;
  if (!find(cache, task, held)) {
    const YkBudget budget = yk_budget_slice(&cache->budget, yk_task_seconds(task, &input));
    Entry made = {task, held ? g_variant_ref(held) : NULL};
    made.result = task->work(&input, &budget, &made.error);
    g_array_append_val(cache->entries, made);
  }
  const Entry *entry = find(cache, task, held);
  if (error)
    *error = entry->error;
  return entry->result;
}

YkFigureState yk_task_cache_state(YkTaskCache *cache, guint revealed) {
  return (YkFigureState){cache->page, revealed, .paper = TRUE, .ask = ask, .source = cache};
}
