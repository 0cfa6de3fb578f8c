/* The parity bound: the heaviest set that is independent in two binary matroids, the sides, as
 * every playable set is. docs/solver.md explains it.
 *
 * Each card that can be picked is an item, with one element if the problem is two-coloured and
 * otherwise two. An element's value is split between the sides, and each side keeps a heaviest
 * basis for its share, so their sum is a bound at all times, and the best one once they agree. */
#pragma once

#include "model/tax/solver/matroid.h"
#include "model/tax/solver/paths.h"
#include "model/tax/solver/problem.h"

typedef struct {
  guint items;
  guint copies;  /* elements to an item, side by side; every total is as many times too high */
  guint16 *card; /* of each item, rising */
  const YkIndexes *support; /* by card, the divisors that its vector may hold; the covers first */
  YkMatroid side[2];
  guint64 *free; /* the elements of items that are neither forced nor barred */
  guint free_items;
  gint64 total;
} YkBound;

/* Settled. NULL if the budget of `paths` ran out. */
YkBound *yk_bound_new(const YkProblem *problem, YkPaths *paths);

/* A copy of a settled bound with only the elements `keep`, which are free. The rest stay as they
 * are for good. Its sets are shorter, which makes everything quicker. */
YkBound *yk_bound_narrow(const YkBound *bound, const guint64 *keep);

/* A bound for the free items of `old`, in which only `payers` pay. `cards`, rising, are those of
 * the free items and some playable picks, which `forced` marks. It is not settled. */
YkBound *yk_bound_rebuild(const YkBound *old, const YkProblem *problem, YkIndexes cards,
                          const guint8 *forced, const YkIndexes *payers);

void yk_bound_free(YkBound *bound);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkBound, yk_bound_free)

static inline gboolean yk_bound_is_free(const YkBound *bound, guint item) {
  return yk_bits_has(bound->free, item * bound->copies);
}

/* Whether all of the item's elements are chosen. */
static inline gboolean yk_bound_picks(const YkBound *bound, guint item) {
  const guint64 *basis = bound->side[0].basis;
  return yk_bits_has(basis, item * bound->copies) &
         yk_bits_has(basis, (item + 1) * bound->copies - 1);
}

/* Whether just one of the item's two elements is chosen. */
static inline gboolean yk_bound_is_half(const YkBound *bound, guint item) {
  const guint64 *basis = bound->side[0].basis;
  return yk_bits_has(basis, item * bound->copies) ^
         yk_bits_has(basis, (item + 1) * bound->copies - 1);
}

/* Sets `picked`, by card, for each item. */
void yk_bound_mark_picks(const YkBound *bound, guint8 *picked);

/* The item of a card, or -1 if the bound has none. */
int yk_bound_find(const YkBound *bound, guint card);

/* Forces or bars an item. FALSE if that contradicts what is fixed already. */
gboolean yk_bound_fix(YkBound *bound, guint item, gboolean picked);

/* Makes the sides agree. FALSE once the total is below `least`, or the budget is spent. */
gboolean yk_bound_settle(YkBound *bound, YkPaths *paths, gint64 least);

/* A settled state to come back to. The caller frees it with g_free(). */
typedef struct YkCheckpoint YkCheckpoint;
YkCheckpoint *yk_bound_save(const YkBound *bound);
void yk_bound_restore(YkBound *bound, const YkCheckpoint *checkpoint);
