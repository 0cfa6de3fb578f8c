/* What the sections of the solver's benchmark share. */
#pragma once

#include "tax/solver/reference.h"

typedef struct {
  char *cli; /* the path of yaksu-cli */
  gboolean full, cpu_time;
  GArray *consecutive; /* the known answers */
  guint misses;
} Bench;

extern Bench bench;

/* One run of a program, from start to exit; for a quick one, the fastest of several. */
typedef struct {
  gboolean finished;
  double seconds, megabytes;
} Cost;

/* A position, solved by yaksu-cli with `options`, which end with NULL. Its order is replayed
 * through the rules. The caller frees the answer. */
JsonObject *run_solve(const YkPosition *position, Cost *cost, ...) G_GNUC_NULL_TERMINATED;

/* Prints a figure beside its target. */
void report(const char *work, const char *target, gboolean met, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* A seeded board of the family with about `size` cards. Past the last family the name is NULL. */
YkPosition *family_position(guint family, guint size, GRand *random);
const char *family_name(guint family);

void bench_large(void);
void bench_thousand(void);
void bench_families(void);
void bench_table(void);
void bench_limit(void);
void bench_orders(void);
void bench_reach(void);
void bench_blink(void);
void bench_cancel(void);
