#include "figure/task.h"

#include <math.h>

char *yk_task_key(const YkTask *task, const YkPage *page) {
  return task->key ? task->key(page) : yk_task_key(task->after, page);
}

gboolean yk_task_is_final(const YkTask *task, gconstpointer result) {
  return result && (!task->is_final || task->is_final(result));
}

double yk_task_seconds(const YkTask *task, const YkTaskInput *input) {
  if (task->after && !yk_task_is_final(task->after, input->earlier))
    return 0;
  return input->persistent || task->seconds == 0 ? INFINITY : task->seconds;
}
