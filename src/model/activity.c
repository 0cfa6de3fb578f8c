#include "model/activity.h"

#include "tables.h"

#define DECLARE(id) extern const YkActivity yk_##id##_activity;
#define LIST(id) &yk_##id##_activity,
YK_ACTIVITIES(DECLARE)

const YkActivity *const *yk_activities(void) {
  static const YkActivity *const table[] = {YK_ACTIVITIES(LIST) NULL};
  return table;
}

const YkActivity *yk_activity_main(void) {
  const YkActivity *const *activity = yk_activities();
  while (!(*activity)->is_main)
    activity++;
  return *activity;
}

const YkActivity *yk_activity_find(const char *id) {
  for (const YkActivity *const *activity = yk_activities(); *activity; activity++)
    if (g_str_equal((*activity)->id, id))
      return *activity;
  return NULL;
}

guint yk_activity_index(const YkActivity *activity) {
  guint index = 0;
  while (yk_activities()[index] != activity)
    index++;
  return index;
}
