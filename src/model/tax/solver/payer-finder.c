#include "model/tax/solver/payer-finder.h"

#define BATCH 64

typedef struct {
  guint16 *at;
  guint count;
} Takers;

struct YkPayerFinder {
  const YkProblem *problem;
  const YkBudget *budget;
  YkIndexes *found;
  Takers *takers; /* for each card, the forced picks that it divides, the last to peel off first */
  guint16 *found_pool, *takers_pool;

  /* By card, with a bit for each card of the batch. */
  guint64 *own;   /* the card's own bit */
  guint64 *taken; /* those that the card divides, itself too */
  guint64 *stuck; /* those that keep this forced pick from peeling off */
};

YkPayerFinder *yk_payer_finder_new(const YkProblem *problem, const YkBudget *budget) {
  const guint size = problem->size;
  YkPayerFinder *finder = g_new(YkPayerFinder, 1);
  *finder = (YkPayerFinder){problem, budget, g_new0(YkIndexes, size), g_new0(Takers, size)};
  gsize pairs = 0;
  for (guint x = 0; x < size; x++)
    pairs += problem->divisors[x].count;
  finder->found_pool = g_new(guint16, pairs + 1);
  finder->takers_pool = g_new(guint16, pairs + 1);
  finder->own = g_new(guint64, 3 * (gsize)size);
  finder->taken = finder->own + size;
  finder->stuck = finder->taken + size;
  return finder;
}

void yk_payer_finder_free(YkPayerFinder *finder) {
  g_free(finder->found);
  g_free(finder->takers);
  g_free(finder->found_pool);
  g_free(finder->takers_pool);
  g_free(finder->own);
  g_free(finder);
}

static void list_takers(YkPayerFinder *finder, const YkPeeler *peeler) {
  const YkProblem *problem = finder->problem;
  Takers *takers = finder->takers;
  memset(takers, 0, problem->size * sizeof *takers);
  for (guint i = 0; i < peeler->peeled_count; i++) {
    const YkIndexes divisors = problem->divisors[peeler->peeled[i]];
    for (guint j = 0; j < divisors.count; j++)
      takers[divisors.at[j]].count++;
  }
  guint16 *pool = finder->takers_pool;
  for (guint x = 0; x < problem->size; x++)
    takers[x].at = pool += takers[x].count;
  for (guint i = 0; i < peeler->peeled_count; i++) {
    const YkIndexes divisors = problem->divisors[peeler->peeled[i]];
    for (guint j = 0; j < divisors.count; j++)
      *--takers[divisors.at[j]].at = peeler->peeled[i];
  }
}

/* Those of the bits `asked` for which a stuck pick other than `pick` takes `card`. */
static inline guint64 taken_by_others(const YkPayerFinder *finder, guint card, guint pick,
                                      guint64 asked) {
  const Takers takers = finder->takers[card];
  guint64 left = asked;
  for (guint i = 0; i < takers.count && left; i++)
    left &= takers.at[i] == pick ? left : ~finder->stuck[takers.at[i]];
  return asked & ~left;
}

/* Peels each forced pick where it can. FALSE if none came off. */
static gboolean sweep(YkPayerFinder *finder, const YkPeeler *peeler) {
  gboolean changed = FALSE;
  for (guint i = 0; i < peeler->peeled_count; i++) {
    const guint pick = peeler->peeled[i];
    const YkIndexes covers = finder->problem->covers[pick];
    guint64 stuck = finder->stuck[pick] & ~finder->own[pick];
    for (guint j = 0; j < covers.count && stuck; j++) {
      const guint cover = covers.at[j];
      const guint64 taken = finder->taken[cover];
      if (!peeler->blocked[cover])
        stuck &= taken | taken_by_others(finder, cover, pick, stuck & ~taken);
    }
    stuck |= finder->own[pick];
    changed |= stuck != finder->stuck[pick];
    finder->stuck[pick] = stuck;
  }
  return changed;
}

static void begin_batch(YkPayerFinder *finder, const YkPeeler *peeler, YkIndexes batch) {
  memset(finder->own, 0, 2 * sizeof *finder->own * finder->problem->size);
  for (guint i = 0; i < batch.count; i++) {
    const YkIndexes divisors = finder->problem->divisors[batch.at[i]];
    const guint64 bit = (guint64)1 << i;
    finder->own[batch.at[i]] = bit;
    finder->taken[batch.at[i]] |= bit;
    for (guint j = 0; j < divisors.count; j++)
      finder->taken[divisors.at[j]] |= bit;
  }
  for (guint i = 0; i < peeler->peeled_count; i++)
    finder->stuck[peeler->peeled[i]] = G_MAXUINT64;
}

static guint16 *list_payers(YkPayerFinder *finder, const YkPeeler *peeler, guint card,
                            YkIndexes support, guint16 *pool) {
  const guint covers = finder->problem->covers[card].count;
  guint count = 0;
  for (guint i = 0; i < support.count && (i < covers || count > 0); i++) {
    pool[count] = support.at[i];
    count += !peeler->blocked[support.at[i]] &&
             !taken_by_others(finder, support.at[i], card, finder->own[card]);
  }
  finder->found[card] = (YkIndexes){pool, count};
  return pool + count;
}

const YkIndexes *yk_find_payers(YkPayerFinder *finder, const YkPeeler *peeler,
                                const YkIndexes *support, const guint16 *cards, guint count) {
  list_takers(finder, peeler);
  guint16 *pool = finder->found_pool;
  for (guint start = 0; start < count; start += BATCH) {
    if (start > 0 && yk_budget_spent(finder->budget))
      return NULL;
    const YkIndexes batch = {cards + start, MIN(BATCH, count - start)};
    begin_batch(finder, peeler, batch);
    while (sweep(finder, peeler))
      continue;
    for (guint i = 0; i < batch.count; i++)
      pool = list_payers(finder, peeler, batch.at[i], support[batch.at[i]], pool);
  }
  return finder->found;
}
