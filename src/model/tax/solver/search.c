#include "model/tax/solver/search.h"

#include "model/tax/solver/explore.h"
#include "model/tax/solver/losses.h"

struct YkSearch {
  YkProblem *problem;
  const YkBudget *budget;
  gsize room;
  YkTally tally;
  gint64 upper_bound;
  gboolean finished;

  YkBound *root;
  gint64 *loss; /* for each item of the root, what flipping it costs at least */
  gint64 gap;
};

YkSearch *yk_search_new(const YkProblem *problem, gsize room, const YkBudget *budget) {
  YkSearch *search = g_new(YkSearch, 1);
  *search = (YkSearch){yk_problem_ref(problem), budget, room};
  yk_tally_init(&search->tally, problem);
  for (guint x = 0; x < problem->size; x++)
    search->upper_bound += problem->covers[x].count > 0 ? problem->value[x] : 0;
  return search;
}

static void release_root(YkSearch *search) {
  g_clear_pointer(&search->root, yk_bound_free);
  g_clear_pointer(&search->loss, g_free);
}

void yk_search_free(YkSearch *search) {
  release_root(search);
  yk_tally_clear(&search->tally);
  yk_problem_unref(search->problem);
  g_free(search);
}

static void price_root(YkSearch *search, YkPaths *paths) {
  const YkBound *root = search->root;
  g_autoptr(YkLosses) losses = yk_losses_new(root->side[0].elements);
  const gint64 gap = root->total - search->tally.best * root->copies;
  yk_losses_measure(losses, root, paths, gap);
  search->loss = g_new0(gint64, root->items + 1);
  for (guint item = 0; item < root->items; item++)
    if (!yk_bound_is_half(root, item))
      search->loss[item] = yk_losses_prove(losses, root, paths, item, gap);
}

static gboolean run_round(YkSearch *search, gint64 target, gsize room, guint64 patience) {
  const YkBound *root = search->root;
  yk_tally_begin(&search->tally, target, room);
  const gint64 gap = root->total - search->tally.target * root->copies;
  g_autofree guint64 *keep = g_new0(guint64, root->side[0].element_words + 1);
  for (guint e = 0; e < root->side[0].elements; e++)
    if (!search->loss || search->loss[e / root->copies] <= gap)
      yk_bits_add(keep, e);
  YkRound round = {root, keep, &search->tally, search->budget, patience};
  yk_explore(&round);
  return !round.cut_short;
}

static gboolean begin(YkSearch *search) {
  g_autoptr(YkPaths) paths = yk_paths_new(2 * search->problem->size, search->budget);
  search->root = yk_bound_new(search->problem, paths);
  if (!search->root)
    return FALSE;
  search->upper_bound = search->root->total / search->root->copies;
  run_round(search, 0, 0, 0);
  price_root(search, paths);
  return !paths->stopped;
}

gboolean yk_search_step(YkSearch *search) {
  if (search->finished || yk_budget_spent(search->budget))
    return FALSE;
  if (!search->root)
    return begin(search);
  const gint64 top = search->root->total / search->root->copies;
  search->gap = MAX(search->gap * 15 / 10 + 1, (top - search->tally.best) / 8);
  const gint64 target = MAX(top - search->gap, search->tally.best);
  if (!run_round(search, target, search->room, YK_ENDLESS))
    return FALSE;
  search->upper_bound = MAX(target - 1, search->tally.best);
  search->finished = search->tally.best >= target;
  if (search->finished)
    release_root(search);
  return !search->finished;
}

const YkProblem *yk_search_problem(const YkSearch *search) {
  return search->problem;
}

gint64 yk_search_best(const YkSearch *search) {
  return search->tally.best;
}

gint64 yk_search_upper_bound(const YkSearch *search) {
  return search->upper_bound;
}

const YkPicks *yk_search_picks(const YkSearch *search) {
  return search->tally.picks;
}

const GPtrArray *yk_search_sets(const YkSearch *search) {
  return search->finished && !search->tally.overflowed ? search->tally.sets : NULL;
}
