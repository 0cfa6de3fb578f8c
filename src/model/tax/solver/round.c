#include "model/tax/solver/round.h"

#include "model/tax/solver/subproblem.h"
#include "model/tax/solver/work-pool.h"

/* A step on the way down from the root. */
typedef struct {
  guint16 card;
  guint8 picked;
  guint8 open; /* this thread has still to try the opposite */
} Decision;

typedef struct {
  YkRound *round;
  YkWorkPool *pool;
  YkBrancher brancher;
  Decision *path;
  guint depth;
} Worker;

static gint64 least_total(const Worker *worker) {
  return worker->round->incumbent->target * worker->round->root->copies;
}

/* Gives away the untried branch nearest the root, which is likely the largest. */
static void share_work(Worker *worker) {
  for (guint i = 0; i < worker->depth; i++) {
    if (!worker->path[i].open)
      continue;
    worker->path[i].open = FALSE;
    GArray *task = g_array_new(FALSE, FALSE, sizeof(Decision));
    g_array_append_vals(task, worker->path, i + 1);
    g_array_index(task, Decision, i).picked ^= 1;
    yk_work_pool_add(worker->pool, task);
    return;
  }
}

static void visit(Worker *worker, const YkSubproblem *sub);

static gboolean must_stop(Worker *worker) {
  YkRound *round = worker->round;
  if (worker->brancher.paths->stopped ||
      (round->nodes > round->limit &&
       !(round->kind == YK_ROUND_PROVE && round->incumbent->reached)))
    round->cut_short = TRUE;
  return round->cut_short;
}

/* Makes each choice in turn, with the opposite of all those before it. If `complete`, one of them
 * must hold. TRUE if the caller has still to try that none does; the bound is then fixed so. */
static gboolean try_choices(Worker *worker, const YkSubproblem *sub, const YkFixing *choices,
                            guint count, gboolean complete) {
  YkBound *bound = sub->bound;
  const gint64 total = bound->total;
  for (guint i = 0; i < count; i++) {
    const YkFixing *choice = &choices[i];
    const gboolean last = complete && i == count - 1;
    Decision *decision = &worker->path[worker->depth++];
    *decision = (Decision){bound->card[choice->item], (guint8)choice->picked, !last};
    if (total - choice->loss >= least_total(worker)) {
      g_autofree YkCheckpoint *checkpoint = last ? NULL : yk_bound_save(bound);
      if (yk_bound_fix(bound, choice->item, choice->picked))
        visit(worker, sub);
      if (!decision->open || must_stop(worker))
        return FALSE;
      yk_bound_restore(bound, checkpoint);
    }
    *decision = (Decision){decision->card, !choice->picked, FALSE};
    if (last || !yk_bound_fix(bound, choice->item, !choice->picked))
      return FALSE;
  }
  return TRUE;
}

/* Makes each choice of a core in turn too, but with the opposite of all those after it. The first
 * and largest branch then has the most picks forced, which is what tightening feeds on. */
static void try_core_forcing_later(Worker *worker, const YkSubproblem *sub, const YkFixing *choices,
                                   guint count) {
  const YkFixing *last = &choices[count - 1];
  if (count > 1) {
    const guint depth = worker->depth++;
    worker->path[depth] = (Decision){sub->bound->card[last->item], TRUE, TRUE};
    g_autofree YkCheckpoint *checkpoint = yk_bound_save(sub->bound);
    yk_bound_fix(sub->bound, last->item, TRUE);
    try_core_forcing_later(worker, sub, choices, count - 1);
    if (!worker->path[depth].open || must_stop(worker))
      return;
    yk_bound_restore(sub->bound, checkpoint);
    worker->depth = depth;
  }
  try_choices(worker, sub, last, 1, TRUE);
}

static void branch(Worker *worker, const YkSubproblem *sub) {
  YkBrancher *brancher = &worker->brancher;
  YkIncumbent *incumbent = worker->round->incumbent;
  const gboolean playable = yk_brancher_peel_bound(brancher, sub->bound, sub->jammable);
  if (playable)
    yk_incumbent_offer(incumbent, brancher->peeler->blocked, FALSE);
  if (sub->bound->total < least_total(worker))
    return;

  const YkSplit split = yk_brancher_split(brancher, sub->bound, least_total(worker));
  g_autofree YkFixing *choices = g_memdup2(brancher->choices, split.count * sizeof *choices);
  const guint depth = worker->depth;
  if (split.kind == YK_SPLIT_CORE && split.count > 1 && yk_subproblem_should_tighten(sub)) {
    try_core_forcing_later(worker, sub, choices, split.count);
  } else if (try_choices(worker, sub, choices, split.count, split.kind == YK_SPLIT_CORE)) {
    if (split.kind == YK_SPLIT_HALF)
      visit(worker, sub);
    if (split.kind == YK_SPLIT_TIES && yk_brancher_peel_bound(brancher, sub->bound, sub->jammable))
      yk_incumbent_offer(incumbent, brancher->peeler->blocked, TRUE);
  }
  worker->depth = depth;
}

static void visit(Worker *worker, const YkSubproblem *sub) {
  YkBound *bound = sub->bound;
  const gint64 least = least_total(worker);
  if (!yk_bound_settle(bound, worker->brancher.paths, least))
    return;
  worker->round->nodes++;
  if (yk_work_pool_needs_task(worker->pool))
    share_work(worker);
  yk_brancher_fix_costly(&worker->brancher, bound, bound->total - least);
  if (must_stop(worker))
    return;
  g_auto(YkSubproblem) smaller = {NULL};
  if (yk_subproblem_should_tighten(sub)) {
    smaller = yk_subproblem_tighten(&worker->brancher, sub, least);
    if (smaller.bound)
      branch(worker, &smaller);
  } else if (yk_subproblem_should_narrow(sub)) {
    smaller = yk_subproblem_new(&worker->brancher, bound, bound->free, sub->jammable);
    branch(worker, &smaller);
  } else {
    branch(worker, sub);
  }
}

static void run_task(Worker *worker, const YkSubproblem *sub, const GArray *task) {
  for (worker->depth = 0; worker->depth < task->len; worker->depth++) {
    const Decision decision = g_array_index(task, Decision, worker->depth);
    worker->path[worker->depth] = decision;
    if (!yk_bound_fix(sub->bound, (guint)yk_bound_find(sub->bound, decision.card), decision.picked))
      return;
  }
  visit(worker, sub);
}

static void work(YkWorkPool *pool, gpointer data) {
  YkRound *round = data;
  const YkBound *root = round->root;
  Worker worker = {round, pool, .path = g_new(Decision, root->items + 1)};
  yk_brancher_init(&worker.brancher, round->incumbent->problem, root, round->budget);
  g_autoptr(YkIndexList) everyone =
      g_array_append_vals(yk_index_list_new(), root->card, root->items);
  g_auto(YkSubproblem) sub = yk_subproblem_new(&worker.brancher, root, round->keep, everyone);
  g_autofree YkCheckpoint *start = yk_bound_save(sub.bound);
  for (GArray *task; (task = yk_work_pool_take(pool)); g_array_unref(task)) {
    if (round->cut_short)
      continue;
    yk_bound_restore(sub.bound, start);
    run_task(&worker, &sub, task);
    if (worker.brancher.paths->stopped)
      round->cut_short = TRUE;
  }
  yk_brancher_clear(&worker.brancher);
  g_free(worker.path);
}

void yk_round_run(YkRound *round) {
  GArray *task = g_array_new(FALSE, FALSE, sizeof(Decision));
  for (guint item = 0; round->pins && item < round->root->items; item++) {
    const Decision pin = {round->root->card[item], round->pins[item] == YK_PIN_FORCED, FALSE};
    if (round->pins[item] && yk_bits_has(round->keep, item * round->root->copies))
      g_array_append_val(task, pin);
  }
  yk_work_pool_run(round->budget->threads, work, round, task);
}
