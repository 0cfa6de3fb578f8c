#include "model/tax/solver/widen.h"

struct YkWidener {
  const YkProblem *problem;
  YkIndexes *support; /* by card: its covers, and then the others, with room for all its divisors */
  guint16 *pool;
  guint8 *none_forced;
  guint payer, other; /* the next pair to try */
};

YkWidener *yk_widener_new(const YkProblem *problem) {
  gsize pairs = 1;
  for (guint x = 0; x < problem->size; x++)
    pairs += problem->divisors[x].count;
  YkWidener *widener = g_new(YkWidener, 1);
  *widener = (YkWidener){problem, g_new(YkIndexes, problem->size), g_new(guint16, pairs),
                         g_new0(guint8, problem->size)};
  guint16 *pool = widener->pool;
  for (guint x = 0; x < problem->size; pool += problem->divisors[x++].count) {
    const YkIndexes covers = problem->covers[x];
    widener->support[x] =
        (YkIndexes){memcpy(pool, covers.at, covers.count * sizeof *pool), covers.count};
  }
  return widener;
}

void yk_widener_free(YkWidener *widener) {
  g_free(widener->support);
  g_free(widener->pool);
  g_free(widener->none_forced);
  g_free(widener);
}

static gboolean holds(YkIndexes cards, guint card) {
  for (guint i = 0; i < cards.count; i++)
    if (cards.at[i] == card)
      return TRUE;
  return FALSE;
}

/* The cards that the bound chooses, wholly or by half, and that `divisor` divides. */
static YkIndexList *chosen_multiples(const YkProblem *problem, const YkBound *bound,
                                     guint divisor) {
  YkIndexList *multiples = yk_index_list_new();
  for (guint item = 0; item < bound->items; item++)
    if ((yk_bound_picks(bound, item) || yk_bound_is_half(bound, item)) &&
        holds(problem->divisors[bound->card[item]], divisor))
      yk_index_list_add(multiples, bound->card[item]);
  return multiples;
}

enum { PAYS = 1, TAKEN = 2 };

/* Marks the cards that can pay for one of `picks`, and those that are taken by one that `payer` can
 * pay for. The caller frees the marks. */
static guint8 *mark_rivals(const YkProblem *problem, const YkIndexList *picks, guint payer) {
  guint8 *marks = g_new0(guint8, problem->size);
  for (guint i = 0; i < picks->len; i++) {
    const YkIndexes covers = problem->covers[yk_index_list_at(picks, i)];
    const YkIndexes divisors = problem->divisors[yk_index_list_at(picks, i)];
    for (guint j = 0; j < covers.count; j++)
      marks[covers.at[j]] |= PAYS;
    for (guint j = holds(covers, payer) ? divisors.count : 0; j-- > 0;)
      marks[divisors.at[j]] |= TAKEN;
  }
  return marks;
}

/* Gives both cards of the pair to the support of each of `picks` that has one as a cover and the
 * other as a divisor. Returns those whose supports grew. */
static YkIndexList *add_pair(YkWidener *widener, const YkIndexList *picks) {
  const YkProblem *problem = widener->problem;
  YkIndexList *grown = yk_index_list_new();
  for (guint i = 0; i < picks->len; i++) {
    const guint x = yk_index_list_at(picks, i);
    const gboolean by_payer = holds(problem->covers[x], widener->payer);
    const guint added = by_payer ? widener->other : widener->payer;
    YkIndexes *support = &widener->support[x];
    if ((by_payer || holds(problem->covers[x], widener->other)) && !holds(*support, added) &&
        holds(problem->divisors[x], added)) {
      widener->pool[support->at - widener->pool + support->count++] = (guint16)added;
      yk_index_list_add(grown, x);
    }
  }
  return grown;
}

static void try_pair(YkWidener *widener, YkBound **bound, YkPaths *paths,
                     const YkIndexList *picks) {
  g_autoptr(YkIndexList) grown = add_pair(widener, picks);
  if (grown->len == 0)
    return;
  YkBound *old = *bound;
  g_autoptr(YkBound) wider =
      yk_bound_rebuild(old, widener->problem, (YkIndexes){old->card, old->items},
                       widener->none_forced, widener->support);
  if (yk_bound_settle(wider, paths, 0) && wider->total < old->total) {
    wider->support = widener->support;
    *bound = g_steal_pointer(&wider);
    yk_bound_free(old);
    return;
  }
  for (guint i = 0; i < grown->len; i++)
    widener->support[yk_index_list_at(grown, i)].count--;
}

gboolean yk_widen(YkWidener *widener, YkBound **bound, YkPaths *paths, const YkBudget *moment) {
  const YkProblem *problem = widener->problem;
  for (; widener->payer < problem->size; widener->other = ++widener->payer + 1) {
    if (yk_budget_spent(moment))
      return TRUE;
    g_autoptr(YkIndexList) picks = chosen_multiples(problem, *bound, widener->payer);
    g_autofree guint8 *marks = mark_rivals(problem, picks, widener->payer);
    for (; widener->other < problem->size; widener->other++) {
      if (marks[widener->other] != (PAYS | TAKEN))
        continue;
      if (yk_budget_spent(moment))
        return TRUE;
      try_pair(widener, bound, paths, picks);
    }
  }
  return FALSE;
}
