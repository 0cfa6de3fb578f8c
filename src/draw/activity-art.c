#include "draw/activity-art.h"

#include "tables.h"

#define DECLARE(id) extern const YkActivityArt yk_##id##_art;
#define LIST(id) &yk_##id##_art,
YK_ACTIVITIES(DECLARE)

const YkActivityArt *yk_activity_art(const YkActivity *activity) {
  static const YkActivityArt *const table[] = {YK_ACTIVITIES(LIST)};
  return table[yk_activity_index(activity)];
}
