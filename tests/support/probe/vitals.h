/* How the program is faring, for benchmarks and long runs. */
#pragma once

#include <glib.h>

/* Begins to time the turns of the main loop. */
void yk_vitals_watch(void);

/* Milliseconds of the longest turn since the last call: no input is handled during one. */
double yk_vitals_take_longest_turn(void);

/* Bytes allocated and not freed. Resident memory also holds what an allocator keeps for later. */
guint64 yk_vitals_heap(void);
