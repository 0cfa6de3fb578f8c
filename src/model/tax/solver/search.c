#include "model/tax/solver/search.h"

#include "model/tax/solver/improve.h"

#include <math.h>

#define MICROSECONDS_BEFORE_IMPROVING 25000

/* A round that found nothing, or was given up. */
typedef struct {
  gint64 gap;
  guint64 nodes;
} Trial;

struct YkSearch {
  YkProblem *problem;
  const YkBudget *budget;
  gsize room;
  YkTally tally;
  gint64 upper_bound;
  gboolean finished;

  YkRoot *root;
  YkImprover improver;
  guint rounds;
  guint64 nodes;                       /* of all those rounds */
  gint64 proving_time, improving_time; /* in microseconds */
  Trial done, done_before, given_up;
};

YkSearch *yk_search_new(const YkProblem *problem, gsize room, const YkBudget *budget) {
  YkSearch *search = g_new(YkSearch, 1);
  *search = (YkSearch){yk_problem_ref(problem), budget, room};
  yk_tally_init(&search->tally, problem);
  for (guint x = 0; x < problem->size; x++)
    search->upper_bound += problem->covers[x].count > 0 ? problem->value[x] : 0;
  return search;
}

void yk_search_free(YkSearch *search) {
  g_clear_pointer(&search->root, yk_root_free);
  yk_improver_clear(&search->improver);
  yk_tally_clear(&search->tally);
  yk_problem_unref(search->problem);
  g_free(search);
}

/* The gap at which a round should have `factor` times the nodes of the last, if they go on growing
 * as a power of the gap. */
static gint64 gap_for(const YkSearch *search, double factor) {
  const Trial *last = &search->done, *before = &search->done_before;
  double power = last->nodes < 4 ? 1 : 2;
  if (last->nodes >= 16 && before->gap > 0)
    power = log((double)last->nodes / (double)MAX(before->nodes, 1)) /
            log((double)last->gap / (double)before->gap);
  power = CLAMP(power, last->nodes < 16 ? 1 : 3, 50);
  return (gint64)MIN((double)last->gap * pow(factor, 1 / power), (double)search->root->top) + 1;
}

static gint64 next_gap(const YkSearch *search, guint64 limit) {
  if (search->rounds == 0)
    return 0;
  const gint64 known = search->root->top - search->tally.best;
  gint64 gap = MAX(gap_for(search, 3), search->root->top >> 13);
  if (known <= gap_for(search, 10))
    gap = known;
  if (gap >= search->given_up.gap && limit < 4 * search->given_up.nodes)
    gap = (search->done.gap + search->given_up.gap + 1) / 2;
  return MIN(gap, known);
}

/* A round that grows far beyond what was expected has passed a cliff, and a smaller gap may do. */
static guint64 node_limit(const YkSearch *search) {
  const guint64 in_a_blink = (search->nodes + 1) * 50000 / (guint64)(search->proving_time + 1);
  return 20 + in_a_blink + MAX(16 * search->done.nodes, search->given_up.nodes * 3 / 2);
}

static void prove(YkSearch *search) {
  YkRound round = {YK_ROUND_PROVE, .limit = node_limit(search)};
  gint64 gap = next_gap(search, round.limit);
  const gint64 target = search->root->top - gap;
  yk_tally_begin(&search->tally, target, search->room);
  yk_root_explore(search->root, &round);
  search->rounds++;
  search->nodes += round.nodes;
  if (round.cut_short) {
    search->given_up = (Trial){gap, round.nodes};
    return;
  }
  search->done_before = search->done;
  search->done = (Trial){gap, round.nodes};
  search->upper_bound = MAX(target - 1, search->tally.best);
  search->finished =
      search->tally.best >= target || (search->room == 0 && search->tally.best == target - 1);
}

/* A proof that is near gains little from better sets, but when it is far they are all there is. */
static gboolean should_improve(const YkSearch *search) {
  const gint64 known = search->root->top - search->tally.best;
  if (search->proving_time < MICROSECONDS_BEFORE_IMPROVING || known <= gap_for(search, 10))
    return FALSE;
  const gboolean far =
      search->proving_time > 10 * MICROSECONDS_BEFORE_IMPROVING && known > gap_for(search, 300);
  return search->improving_time < (far ? 2 * search->proving_time : search->proving_time * 3 / 10);
}

gboolean yk_search_step(YkSearch *search) {
  if (search->finished || yk_budget_spent(search->budget))
    return FALSE;
  if (!search->root) {
    search->root = yk_root_new(&search->tally, search->budget);
    if (search->root)
      search->upper_bound = search->root->top;
    return search->root != NULL;
  }
  const gint64 start = g_get_monotonic_time();
  const gboolean improving = should_improve(search);
  if (improving)
    yk_improve(&search->improver, search->root);
  else
    prove(search);
  *(improving ? &search->improving_time : &search->proving_time) += g_get_monotonic_time() - start;
  if (search->finished)
    g_clear_pointer(&search->root, yk_root_free);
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
