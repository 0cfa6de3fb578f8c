#include "model/tax/solver/search.h"

#include "model/tax/solver/improve.h"

#include <math.h>

/* Each round should have GROWTH times the nodes of the one before, or up to FINAL_GROWTH times if
 * that reaches the best set so far, which ends the search. At MOST_GROWTH times it is given up. */
#define GROWTH 3
#define FINAL_GROWTH 10
#define MOST_GROWTH 16

#define QUICK_MICROSECONDS 25000

/* With more cards, each try at widening would hold up a request to stop. */
#define MOST_TO_WIDEN 1500

/* A round that found nothing, or was given up. */
typedef struct {
  gint64 gap;
  guint64 nodes;
} Trial;

struct YkSearch {
  YkProblem *problem;
  const YkBudget *budget;
  gsize room;
  YkIncumbent incumbent;
  gint64 upper_bound;
  gboolean finished, widened;

  YkRoot *root;
  YkImprover improver;
  guint64 nodes;                                      /* of all rounds */
  gint64 proving_time, improving_time, widening_time; /* in microseconds */
  Trial done, done_before, given_up;
};

YkSearch *yk_search_new(const YkProblem *problem, gsize room, const YkBudget *budget) {
  YkSearch *search = g_new(YkSearch, 1);
  *search = (YkSearch){yk_problem_ref(problem), budget, room};
  yk_incumbent_init(&search->incumbent, problem);
  for (guint x = 0; x < problem->size; x++)
    search->upper_bound += problem->covers[x].count > 0 ? problem->value[x] : 0;
  return search;
}

void yk_search_free(YkSearch *search) {
  g_clear_pointer(&search->root, yk_root_free);
  yk_improver_clear(&search->improver);
  yk_incumbent_clear(&search->incumbent);
  yk_problem_unref(search->problem);
  g_free(search);
}

/* The gap at which a round should have `factor` times the nodes of the last, if they go on growing
 * as a power of the gap. Tiny rounds say little about that power. */
static gint64 gap_for(const YkSearch *search, double factor) {
  const Trial *last = &search->done, *before = &search->done_before;
  double power = last->nodes < 4 ? 1 : 2;
  if (last->nodes >= 16) {
    power = log((double)last->nodes / fmax((double)before->nodes, 1)) /
            log((double)last->gap / fmax((double)before->gap, 1));
    power = fmin(fmax(power, 3), 50);
  }
  return (gint64)fmin((double)last->gap * pow(factor, 1 / power), (double)search->root->top) + 1;
}

static gint64 known_gap(const YkSearch *search) {
  return search->root->top - search->incumbent.best;
}

/* The bound is often exact, so that is tried first. When it is not, it is seldom within 0.01%. */
static gint64 next_gap(const YkSearch *search, guint64 node_limit) {
  if (search->nodes == 0)
    return 0;
  gint64 gap = MAX(gap_for(search, GROWTH), search->root->top / 8192);
  if (known_gap(search) <= gap_for(search, FINAL_GROWTH))
    gap = known_gap(search);
  const Trial *failed = &search->given_up;
  if (search->done.gap < failed->gap && failed->gap <= gap && node_limit < 4 * failed->nodes)
    gap = (search->done.gap + failed->gap + 1) / 2;
  return MIN(gap, known_gap(search));
}

static guint64 node_limit(const YkSearch *search) {
  const guint64 quickly_done =
      (search->nodes + 1) * 2 * QUICK_MICROSECONDS / (guint64)(search->proving_time + 1);
  return MOST_GROWTH + quickly_done +
         MAX(MOST_GROWTH * search->done.nodes, search->given_up.nodes * 3 / 2);
}

static void prove(YkSearch *search) {
  YkRound round = {YK_ROUND_PROVE, .limit = node_limit(search)};
  const gint64 gap = next_gap(search, round.limit), target = search->root->top - gap;
  yk_incumbent_begin(&search->incumbent, target, search->room);
  yk_root_run_round(search->root, &round);
  search->nodes += round.nodes;
  if (round.cut_short) {
    search->given_up = (Trial){gap, round.nodes};
    return;
  }
  search->done_before = search->done;
  search->done = (Trial){gap, round.nodes};
  search->upper_bound = MAX(target - 1, search->incumbent.best);
  search->finished = search->incumbent.best >= target;
}

/* A proof that is near gains little from better sets, but while it is far they are all there is. */
static gboolean should_improve(const YkSearch *search) {
  const gint64 proving = search->proving_time;
  if (proving < QUICK_MICROSECONDS || known_gap(search) <= gap_for(search, FINAL_GROWTH))
    return FALSE;
  const gboolean far =
      proving / 10 > QUICK_MICROSECONDS && known_gap(search) > gap_for(search, 30 * FINAL_GROWTH);
  return search->improving_time < (far ? 2 * proving : proving / 3);
}

/* Widening is slow to pay, so it waits until the rounds are too, and keeps in step with them. */
static gint64 time_to_widen(const YkSearch *search) {
  if (search->widened || search->problem->two_coloured || search->problem->size > MOST_TO_WIDEN ||
      search->proving_time < QUICK_MICROSECONDS / 2)
    return 0;
  return 2 * search->proving_time - search->widening_time;
}

static void widen(YkSearch *search) {
  const YkRoot *root = search->root;
  search->widened = !yk_root_widen(search->root, (double)time_to_widen(search) / G_USEC_PER_SEC);
  search->upper_bound = MIN(search->upper_bound, root->bound->total / root->bound->copies);
  search->done.gap = MAX(search->done.gap, root->top - search->upper_bound - 1);
}

gboolean yk_search_step(YkSearch *search) {
  if (search->finished || yk_budget_spent(search->budget))
    return FALSE;
  const gint64 start = g_get_monotonic_time();
  if (!search->root) {
    search->root = yk_root_new(&search->incumbent, search->budget);
    if (!search->root)
      return FALSE;
    search->upper_bound = search->root->top;
  } else if (time_to_widen(search) > 0) {
    widen(search);
    search->widening_time += g_get_monotonic_time() - start;
  } else if (should_improve(search)) {
    yk_improve(&search->improver, search->root);
    search->improving_time += g_get_monotonic_time() - start;
  } else {
    prove(search);
    search->proving_time += g_get_monotonic_time() - start;
  }
  search->finished |= search->room == 0 && search->incumbent.best == search->upper_bound;
  if (search->finished)
    g_clear_pointer(&search->root, yk_root_free);
  return !search->finished;
}

const YkProblem *yk_search_problem(const YkSearch *search) {
  return search->problem;
}

gint64 yk_search_best(const YkSearch *search) {
  return search->incumbent.best;
}

gint64 yk_search_upper_bound(const YkSearch *search) {
  return search->upper_bound;
}

const YkIndexList *yk_search_picks(const YkSearch *search) {
  return search->incumbent.picks;
}

const GPtrArray *yk_search_sets(const YkSearch *search) {
  return search->finished && !search->incumbent.overflowed ? search->incumbent.sets : NULL;
}
