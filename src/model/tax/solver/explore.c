#include "model/tax/solver/explore.h"

#include "model/tax/solver/branch.h"
#include "model/tax/solver/crew.h"

/* A bound with fewer is not worth narrowing. */
#define FEW_ITEMS 32

/* A step on the way down from the root. */
typedef struct {
  guint16 card;
  guint8 picked;
  guint8 open; /* this thread has still to try the opposite */
} Decision;

typedef struct {
  YkRound *round;
  YkCrew *crew;
  YkBrancher brancher;
  Decision *path;
  guint depth;
} Explorer;

/* A bound, and the cards that could be in a jam below it. */
typedef struct {
  YkBound *bound;
  YkPicks *suspects;
} Stage;

static gint64 least_total(const Explorer *explorer) {
  return explorer->round->tally->target * explorer->round->root->copies;
}

static void stage_clear(Stage *stage) {
  g_clear_pointer(&stage->bound, yk_bound_free);
  g_clear_pointer(&stage->suspects, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stage, stage_clear)

/* Leaves `picked` right for the items that the new stage lacks. A pick that peels off even when
 * every free card is picked too can never be in a jam. */
static Stage stage_new(Explorer *explorer, const YkBound *bound, const guint64 *keep,
                       const YkPicks *suspects) {
  YkPeeler *peeler = explorer->brancher.peeler;
  for (guint item = 0; item < bound->items; item++)
    peeler->blocked[bound->card[item]] =
        (guint8)(yk_bits_has(keep, item * bound->copies) | yk_bound_picks(bound, item));
  yk_brancher_peel(&explorer->brancher, suspects);
  Stage stage = {yk_bound_narrow(bound, keep), g_array_set_size(yk_picks_new(), suspects->len + 1)};
  guint count = 0;
  for (guint i = 0; i < suspects->len; i++) {
    g_array_index(stage.suspects, guint16, count) = (guint16)yk_picks_at(suspects, i);
    count += peeler->jammed[yk_picks_at(suspects, i)] != 0;
  }
  g_array_set_size(stage.suspects, count);
  return stage;
}

/* Gives away the untried branch nearest the root, which is likely the largest. */
static void share_work(Explorer *explorer) {
  for (guint i = 0; i < explorer->depth; i++) {
    if (!explorer->path[i].open)
      continue;
    explorer->path[i].open = FALSE;
    GArray *task = g_array_new(FALSE, FALSE, sizeof(Decision));
    g_array_append_vals(task, explorer->path, i + 1);
    g_array_index(task, Decision, i).picked ^= 1;
    yk_crew_give(explorer->crew, task);
    return;
  }
}

static void visit(Explorer *explorer, const Stage *stage);

static gboolean must_stop(Explorer *explorer) {
  YkRound *round = explorer->round;
  if (explorer->brancher.paths->stopped ||
      (round->nodes > round->limit && !(round->kind == YK_ROUND_PROVE && round->tally->reached)))
    round->cut_short = TRUE;
  return round->cut_short;
}

/* Makes each choice in turn, with the opposite of all those before it. If `complete`, one of them
 * must hold. Returns whether the case that none does is left to the caller, with the bound fixed
 * so.
 */
static gboolean try_choices(Explorer *explorer, const Stage *stage, const YkChoice *choices,
                            guint count, gboolean complete) {
  YkBound *bound = stage->bound;
  const gint64 total = bound->total;
  for (guint i = 0; i < count; i++) {
    const YkChoice *choice = &choices[i];
    const gboolean last = complete && i == count - 1;
    Decision *decision = &explorer->path[explorer->depth++];
    *decision = (Decision){bound->card[choice->item], (guint8)choice->picked, !last};
    if (total - choice->loss >= least_total(explorer)) {
      g_autofree YkCheckpoint *checkpoint = last ? NULL : yk_bound_save(bound);
      if (yk_bound_fix(bound, choice->item, choice->picked))
        visit(explorer, stage);
      if (!decision->open || must_stop(explorer))
        return FALSE;
      yk_bound_restore(bound, checkpoint);
    }
    *decision = (Decision){decision->card, !choice->picked, FALSE};
    if (last || !yk_bound_fix(bound, choice->item, !choice->picked))
      return FALSE;
  }
  return TRUE;
}

static void branch(Explorer *explorer, const Stage *stage) {
  YkBrancher *brancher = &explorer->brancher;
  YkTally *tally = explorer->round->tally;
  const gboolean playable = yk_brancher_read(brancher, stage->bound, stage->suspects);
  if (playable)
    yk_tally_offer(tally, brancher->peeler->blocked, FALSE);
  if (stage->bound->total < least_total(explorer))
    return;

  const YkSplit split = yk_brancher_split(brancher, stage->bound, least_total(explorer));
  g_autofree YkChoice *choices = g_memdup2(brancher->choices, split.count * sizeof *choices);
  const guint depth = explorer->depth;
  if (try_choices(explorer, stage, choices, split.count, split.kind == YK_SPLIT_CORE)) {
    if (split.kind == YK_SPLIT_HALF)
      visit(explorer, stage);
    if (split.kind == YK_SPLIT_TIES && yk_brancher_read(brancher, stage->bound, stage->suspects))
      yk_tally_offer(tally, brancher->peeler->blocked, TRUE);
  }
  explorer->depth = depth;
}

static void visit(Explorer *explorer, const Stage *stage) {
  YkBound *bound = stage->bound;
  const gint64 least = least_total(explorer);
  if (!yk_bound_settle(bound, explorer->brancher.paths, least))
    return;
  explorer->round->nodes++;
  if (yk_crew_wants_work(explorer->crew))
    share_work(explorer);
  yk_brancher_fix_costly(&explorer->brancher, bound, bound->total - least);
  if (must_stop(explorer))
    return;
  if (bound->items < FEW_ITEMS || 2 * bound->free_items > bound->items) {
    branch(explorer, stage);
    return;
  }
  g_auto(Stage) narrow = stage_new(explorer, bound, bound->free, stage->suspects);
  branch(explorer, &narrow);
}

static void run_task(Explorer *explorer, const Stage *stage, const GArray *task) {
  for (explorer->depth = 0; explorer->depth < task->len; explorer->depth++) {
    const Decision decision = g_array_index(task, Decision, explorer->depth);
    explorer->path[explorer->depth] = decision;
    if (!yk_bound_fix(stage->bound, (guint)yk_bound_find(stage->bound, decision.card),
                      decision.picked))
      return;
  }
  visit(explorer, stage);
}

static void work(YkCrew *crew, gpointer data) {
  YkRound *round = data;
  const YkBound *root = round->root;
  Explorer explorer = {round, crew, .path = g_new(Decision, root->items + 1)};
  yk_brancher_init(&explorer.brancher, round->tally->problem, root, round->budget);
  g_autoptr(YkPicks) everyone = g_array_append_vals(yk_picks_new(), root->card, root->items);
  g_auto(Stage) stage = stage_new(&explorer, root, round->keep, everyone);
  g_autofree YkCheckpoint *start = yk_bound_save(stage.bound);
  for (GArray *task; (task = yk_crew_take(crew)); g_array_unref(task)) {
    if (round->cut_short)
      continue;
    yk_bound_restore(stage.bound, start);
    run_task(&explorer, &stage, task);
    if (explorer.brancher.paths->stopped)
      round->cut_short = TRUE;
  }
  yk_brancher_clear(&explorer.brancher);
  g_free(explorer.path);
}

void yk_explore(YkRound *round) {
  GArray *task = g_array_new(FALSE, FALSE, sizeof(Decision));
  for (guint item = 0; round->pins && item < round->root->items; item++) {
    const Decision pin = {round->root->card[item], round->pins[item] == YK_PIN_FORCED, FALSE};
    if (round->pins[item] && yk_bits_has(round->keep, item * round->root->copies))
      g_array_append_val(task, pin);
  }
  yk_crew_run(round->budget->threads, work, round, task);
}
