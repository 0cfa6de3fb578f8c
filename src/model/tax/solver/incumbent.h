/* What the search of one problem has found so far. Its threads share it. */
#pragma once

#include "model/tax/solver/problem.h"

#include <pthread.h>
#include <stdatomic.h>

/* While threads run, only the atomic fields may be read directly. */
typedef struct {
  const YkProblem *problem;
  pthread_mutex_t lock;
  _Atomic gint64 target; /* the least total still worth finding */
  atomic_bool reached;   /* this round has found a set worth its target */
  gint64 best;
  YkIndexList *picks; /* a playable set worth `best`, rising */

  GPtrArray *sets; /* of YkIndexList: those worth `best` that this round has listed */
  gsize room, used;
  gboolean overflowed; /* too many sets tie to list them, so only better ones are sought */
} YkIncumbent;

/* Borrows `problem`. */
void yk_incumbent_init(YkIncumbent *incumbent, const YkProblem *problem);
void yk_incumbent_clear(YkIncumbent *incumbent);

/* Begins a round that seeks totals from `target` up, and lists ties in up to `room` bytes. */
void yk_incumbent_begin(YkIncumbent *incumbent, gint64 target, gsize room);

/* `picked` marks a playable set, which is kept if it is the best so far. If `list`, it also joins
 * the ties, so it must come that way only once a round. */
void yk_incumbent_offer(YkIncumbent *incumbent, const guint8 *picked, gboolean list);
