/* The shape of the optimal orders, which needs no counting. */
#include "model/tax/solver/cases.h"
#include "model/tax/solver/playout.h"

/* The parts do not interact, so the first order always takes the least of their next picks. */
static YkCards *first_order(const YkCase *source) {
  YkCards *order = yk_cards_new();
  if (source->opening)
    yk_cards_add(order, source->opening);
  const guint count = source->parts->len;
  g_autofree guint *played = g_new0(guint, count + 1);
  g_autofree guint64 *next = g_new0(guint64, count + 1);
  for (guint i = 0; i < count; i++)
    next[i] = yk_cards_at(((YkSolvedPart *)source->parts->pdata[i])->first_order, 0);
  next[count] = G_MAXUINT64;
  for (;;) {
    guint least = count;
    for (guint i = 0; i < count; i++)
      if (next[i] < next[least])
        least = i;
    if (least == count)
      return order;
    yk_cards_add(order, next[least]);
    const YkCards *picks = ((YkSolvedPart *)source->parts->pdata[least])->first_order;
    next[least] = ++played[least] < picks->len ? yk_cards_at(picks, played[least]) : G_MAXUINT64;
  }
}

/* Openings rise, so only the case with none can compete with the first that has one. */
YkCards *yk_cases_first_order(const YkCases *cases) {
  const YkCase *first = &g_array_index(cases->cases, YkCase, 0);
  g_autoptr(YkCards) order = first_order(first);
  if (cases->cases->len > 1 && first[1].opening < yk_cards_at(order, 0))
    return first_order(&first[1]);
  return g_steal_pointer(&order);
}

/* The moves of `path` that are in the part. */
static YkIndexList *moves_in(const YkProblem *problem, const YkCards *path) {
  YkIndexList *moves = yk_index_list_new();
  for (guint i = 0; i < path->len; i++) {
    const int card = yk_problem_find(problem, yk_cards_at(path, i));
    if (card >= 0)
      yk_index_list_add(moves, (guint)card);
  }
  return moves;
}

/* FALSE if no optimal order of the part begins with `moves`. */
static gboolean add_next_picks(const YkSolvedPart *part, const YkIndexList *moves, YkCards *next) {
  g_autoptr(YkPlayout) playout = yk_playout_new(part->problem);
  g_autofree guint8 *added = g_new0(guint8, part->problem->size);
  gboolean possible = FALSE;
  for (guint i = 0; i < part->sets->len; i++) {
    const YkIndexList *set = part->sets->pdata[i];
    if (!yk_playout_begin(playout, set, moves))
      continue;
    possible = TRUE;
    for (guint j = 0; j < set->len; j++) {
      const guint card = yk_index_list_at(set, j);
      if (!added[card] && yk_playout_allows(playout, card)) {
        added[card] = 1;
        yk_cards_add(next, (guint64)part->problem->value[card]);
      }
    }
  }
  return possible;
}

static void add_next_of_case(const YkCase *source, const YkCards *path, YkCards *next) {
  if (source->opening && path->len == 0)
    yk_cards_add(next, source->opening);
  if (source->opening && (path->len == 0 || yk_cards_at(path, 0) != source->opening))
    return;
  const guint before = next->len;
  guint placed = source->opening ? 1 : 0;
  gboolean possible = TRUE;
  for (guint i = 0; i < source->parts->len && possible; i++) {
    const YkSolvedPart *part = source->parts->pdata[i];
    g_autoptr(YkIndexList) moves = moves_in(part->problem, path);
    placed += moves->len;
    possible = add_next_picks(part, moves, next);
  }
  if (!possible || placed < path->len)
    g_array_set_size(next, before);
}

YkCards *yk_cases_next_picks(const YkCases *cases, const YkCards *path) {
  YkCards *next = yk_cards_new();
  for (guint c = 0; c < cases->cases->len; c++)
    add_next_of_case(&g_array_index(cases->cases, YkCase, c), path, next);
  yk_cards_sort(next);
  return next;
}
