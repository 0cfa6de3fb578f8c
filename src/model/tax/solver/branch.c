#include "model/tax/solver/branch.h"

#include <math.h>

void yk_brancher_init(YkBrancher *brancher, const YkProblem *problem, const YkBound *root,
                      const YkBudget *budget) {
  const guint elements = root->side[0].elements;
  *brancher = (YkBrancher){
      .paths = yk_paths_new(elements, budget),
      .losses = yk_losses_new(elements),
      .peeler = yk_peeler_new(problem),
      .loss = g_new0(gint64, problem->size),
      .picks = g_new(guint16, problem->size + 1),
      .choices = g_new(YkChoice, root->items + 1),
  };
}

void yk_brancher_clear(YkBrancher *brancher) {
  yk_paths_free(brancher->paths);
  yk_losses_free(brancher->losses);
  yk_peeler_free(brancher->peeler);
  g_free(brancher->loss);
  g_free(brancher->picks);
  g_free(brancher->choices);
}

void yk_brancher_fix_costly(YkBrancher *brancher, YkBound *bound, gint64 gap) {
  yk_losses_measure(brancher->losses, bound, brancher->paths, gap);
  for (guint item = 0; item < bound->items; item++) {
    if (!yk_bound_is_free(bound, item) || yk_bound_is_half(bound, item))
      continue;
    gint64 loss = yk_losses_estimate(brancher->losses, bound, item);
    if (loss > gap || 0)
      loss = yk_losses_prove(brancher->losses, bound, brancher->paths, item, gap);
    if (loss > gap)
      yk_bound_fix(bound, item, yk_bound_picks(bound, item));
    brancher->loss[bound->card[item]] = loss;
  }
}

gboolean yk_brancher_peel(YkBrancher *brancher, const YkPicks *suspects) {
  guint count = 0;
  for (guint i = 0; i < suspects->len; i++) {
    brancher->picks[count] = (guint16)yk_picks_at(suspects, i);
    count += brancher->peeler->blocked[yk_picks_at(suspects, i)];
  }
  return yk_peel(brancher->peeler, brancher->picks, count);
}

gboolean yk_brancher_read(YkBrancher *brancher, const YkBound *bound, const YkPicks *suspects) {
  for (guint item = 0; item < bound->items; item++)
    brancher->peeler->blocked[bound->card[item]] = (guint8)yk_bound_picks(bound, item);
  return yk_brancher_peel(brancher, suspects);
}

static int compare_losses(const void *a, const void *b) {
  const gint64 x = ((const YkChoice *)a)->loss, y = ((const YkChoice *)b)->loss;
  return (x > y) - (x < y);
}

/* The choices that bar a free pick, cheapest first, with estimates for their losses. */
static guint list_bars(YkBrancher *brancher, const YkBound *bound, gboolean only_in_jam) {
  guint count = 0;
  for (guint item = 0; item < bound->items; item++) {
    const guint card = bound->card[item];
    brancher->choices[count] = (YkChoice){item, FALSE, brancher->loss[card]};
    count += (guint)(yk_bound_is_free(bound, item) & brancher->peeler->blocked[card] &
                     (!only_in_jam || yk_peeler_involves(brancher->peeler, card)));
  }
  qsort(brancher->choices, count, sizeof *brancher->choices, compare_losses);
  return count;
}

/* Dropping the cheapest picks first leaves the core whose cheapest way out costs the most. */
static guint find_core(YkBrancher *brancher, const YkBound *bound) {
  const guint candidates = list_bars(brancher, bound, TRUE);
  guint count = 0;
  for (guint i = 0; i < candidates; i++) {
    const guint card = bound->card[brancher->choices[i].item];
    if (yk_peeler_involves(brancher->peeler, card) && !yk_peeler_try_drop(brancher->peeler, card))
      brancher->choices[count++] = brancher->choices[i];
  }
  return count;
}

/* A guess at the size of a subtree, as a share of its parent's. */
static double effort(gint64 loss, gint64 gap) {
  return loss > gap ? 0 : exp(-0.1 * 60 * (double)loss / (double)(gap + 1));
}

static gint64 try_fixing(YkBrancher *brancher, YkBound *bound, const YkCheckpoint *checkpoint,
                         YkChoice choice, gint64 least) {
  const gint64 total = bound->total;
  const gboolean fits = yk_bound_fix(bound, choice.item, choice.picked) &&
                        yk_bound_settle(bound, brancher->paths, least);
  const gint64 loss = total - (fits ? bound->total : least - 1);
  yk_bound_restore(bound, checkpoint);
  return loss;
}

/* Tries the heaviest few halves both ways. TRUE if one makes for less effort than `to_beat`. */
static gboolean find_half(YkBrancher *brancher, YkBound *bound, gint64 least, double to_beat) {
  g_autofree YkCheckpoint *checkpoint = NULL;
  const gint64 gap = bound->total - least;
  gboolean found = FALSE;
  int tries = 8;
  for (guint item = bound->items; item-- > 0 && tries > 0 && !brancher->paths->stopped;) {
    if (!yk_bound_is_half(bound, item))
      continue;
    checkpoint = checkpoint ? checkpoint : yk_bound_save(bound);
    YkChoice in = {item, TRUE}, out = {item, FALSE};
    in.loss = try_fixing(brancher, bound, checkpoint, in, least);
    out.loss = try_fixing(brancher, bound, checkpoint, out, least);
    const gboolean decided = MAX(in.loss, out.loss) > gap;
    const double cost = effort(in.loss, gap) + effort(out.loss, gap);
    if (decided || cost < to_beat) {
      brancher->choices[0] = in.loss <= out.loss ? in : out;
      to_beat = cost;
      found = TRUE;
    }
    tries = decided ? 0 : tries - 1;
  }
  return found;
}

YkSplit yk_brancher_split(YkBrancher *brancher, YkBound *bound, gint64 least) {
  const gboolean playable = brancher->peeler->jam_size == 0;
  guint count = playable ? 0 : find_core(brancher, bound);
  if (bound->copies == 2 && (playable || count > 1)) {
    double cost = playable ? INFINITY : 0;
    for (guint i = 0; i < count; i++)
      cost += effort(brancher->choices[i].loss, bound->total - least);
    if (find_half(brancher, bound, least, cost))
      return (YkSplit){YK_SPLIT_HALF, 1};
  }
  if (playable)
    count = list_bars(brancher, bound, FALSE);
  for (guint i = 0; i < count; i++)
    brancher->choices[i].loss = 0;
  return (YkSplit){playable ? YK_SPLIT_TIES : YK_SPLIT_CORE, count};
}
