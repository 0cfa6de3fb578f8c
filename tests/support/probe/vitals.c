#include "vitals.h"

#include <gmodule.h>
#include <malloc.h>

static gint64 woken, longest;

static int timed_poll(GPollFD *files, guint count, int timeout) {
  longest = MAX(longest, g_get_monotonic_time() - woken);
  int ready = g_poll(files, count, timeout);
  woken = g_get_monotonic_time();
  return ready;
}

void yk_vitals_watch(void) {
  woken = g_get_monotonic_time();
  g_main_context_set_poll_func(NULL, timed_poll);
}

double yk_vitals_take_longest_turn(void) {
  double milliseconds = (double)longest / G_TIME_SPAN_MILLISECOND;
  longest = 0;
  return milliseconds;
}

guint64 yk_vitals_heap(void) {
  size_t (*sanitizers_count)(void) = NULL;
  if (g_module_symbol(g_module_open(NULL, 0), "__sanitizer_get_current_allocated_bytes",
                      (gpointer *)&sanitizers_count))
    return sanitizers_count();
  struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}
