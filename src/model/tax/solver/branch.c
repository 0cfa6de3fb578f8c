#include "model/tax/solver/branch.h"

#include <math.h>

#define CORES_TRIED 3
#define HALVES_TRIED 4

/* Splitting a core does more than its losses show, since it also forces picks. */
#define CORE_DISCOUNT 0.5

void yk_brancher_init(YkBrancher *brancher, const YkProblem *problem, const YkBound *root,
                      const YkBudget *budget) {
  const guint elements = root->side[0].elements;
  *brancher = (YkBrancher){
      .paths = yk_paths_new(elements, budget),
      .losses = yk_losses_new(elements),
      .peeler = yk_peeler_new(problem),
      .loss = g_new0(gint64, problem->size),
      .picks = g_new(guint16, problem->size + 1),
      .candidates = g_new(YkFixing, root->items + 1),
      .rival = g_new(YkFixing, root->items + 1),
      .choices = g_new(YkFixing, root->items + 1),
  };
}

void yk_brancher_clear(YkBrancher *brancher) {
  yk_paths_free(brancher->paths);
  yk_losses_free(brancher->losses);
  yk_peeler_free(brancher->peeler);
  g_clear_pointer(&brancher->payer_finder, yk_payer_finder_free);
  g_free(brancher->loss);
  g_free(brancher->picks);
  g_free(brancher->candidates);
  g_free(brancher->rival);
  g_free(brancher->choices);
}

void yk_brancher_fix_costly(YkBrancher *brancher, YkBound *bound, gint64 gap) {
  yk_losses_measure(brancher->losses, bound, brancher->paths, gap);
  for (guint item = 0; item < bound->items; item++) {
    if (!yk_bound_is_free(bound, item) || yk_bound_is_half(bound, item))
      continue;
    const gint64 loss = yk_losses_estimate(brancher->losses, bound, item);
    if (loss > gap && yk_losses_prove(brancher->losses, bound, brancher->paths, item, gap) > gap)
      yk_bound_fix(bound, item, yk_bound_picks(bound, item));
    brancher->loss[bound->card[item]] = MIN(loss, gap);
  }
}

gboolean yk_brancher_peel(YkBrancher *brancher, const YkIndexList *jammable) {
  guint count = 0;
  for (guint i = 0; i < jammable->len; i++) {
    brancher->picks[count] = (guint16)yk_index_list_at(jammable, i);
    count += brancher->peeler->blocked[yk_index_list_at(jammable, i)];
  }
  return yk_peel(brancher->peeler, brancher->picks, count);
}

gboolean yk_brancher_peel_bound(YkBrancher *brancher, const YkBound *bound,
                                const YkIndexList *jammable) {
  yk_bound_mark_picks(bound, brancher->peeler->blocked);
  return yk_brancher_peel(brancher, jammable);
}

/* Shell's sort, which on such short lists takes a fraction of the time of qsort(). */
static void sort_by_loss(YkFixing *choices, guint count) {
  static const guint strides[] = {701, 132, 23, 7, 1};
  for (const guint *stride = strides; stride < strides + G_N_ELEMENTS(strides); stride++)
    for (guint i = *stride; i < count; i++) {
      const YkFixing choice = choices[i];
      guint place = i;
      for (; place >= *stride && choices[place - *stride].loss > choice.loss; place -= *stride)
        choices[place] = choices[place - *stride];
      choices[place] = choice;
    }
}

/* Lists the choices that bar a free pick, cheapest first. */
static guint list_bars(const YkBrancher *brancher, const YkBound *bound, YkFixing *bars) {
  const YkPeeler *peeler = brancher->peeler;
  guint count = 0;
  YK_FOR_BITS (e, w, bound->side[0].element_words, bound->free[w] & bound->side[0].basis[w]) {
    const guint item = e >> (bound->copies - 1), card = bound->card[item];
    bars[count] = (YkFixing){item, FALSE, brancher->loss[card]};
    count += e == item * bound->copies && peeler->blocked[card] &&
             (peeler->jam_size == 0 || yk_peeler_involves(peeler, card));
  }
  sort_by_loss(bars, count);
  return count;
}

/* A guess at the size of a subtree, as a share of its parent's: the cube of the share of the gap
 * that it has left, and a little for any node. */
static double effort(gint64 loss, gint64 gap) {
  const double left = 1 - (double)loss / (double)(gap + 1);
  return loss > gap ? 0 : left * left * left + 0.04;
}

static double total_effort(const YkFixing *choices, guint count, gint64 gap) {
  double sum = 0;
  for (guint i = 0; i < count; i++)
    sum += effort(choices[i].loss, gap);
  return sum;
}

/* Drops from the jam what it can of the `count` candidates, and lists the rest in `core`. Taking
 * the cheapest first leaves the core whose cheapest way out costs the most. */
static guint shrink_jam(YkBrancher *brancher, const YkBound *bound, guint count, YkFixing *core) {
  YkPeeler *peeler = brancher->peeler;
  guint size = 0;
  for (guint i = 0; i < count; i++) {
    const guint card = bound->card[brancher->candidates[i].item];
    if (peeler->blocked[card] && yk_peeler_involves(peeler, card) &&
        !yk_peeler_try_drop(peeler, card))
      core[size++] = brancher->candidates[i];
  }
  return size;
}

/* Finds a few cores, each without the cheapest picks of those before it, and keeps the best. */
static guint find_core(YkBrancher *brancher, const YkBound *bound, gint64 gap) {
  YkPeeler *peeler = brancher->peeler;
  const guint candidates = list_bars(brancher, bound, brancher->candidates);
  guint mark = peeler->peeled_count;
  guint size = shrink_jam(brancher, bound, candidates, brancher->choices);
  const YkFixing *latest = brancher->choices;
  guint dropped[CORES_TRIED], drops = 0;
  while (drops + 1 < CORES_TRIED && size > 2) {
    const guint cheapest = bound->card[latest->item];
    yk_peeler_undo(peeler, mark);
    for (guint i = 0; i < candidates; i++)
      peeler->blocked[bound->card[brancher->candidates[i].item]] = 1;
    for (guint i = 0; i < drops; i++)
      peeler->blocked[dropped[i]] = 0;
    if (!yk_peeler_try_drop(peeler, cheapest))
      break;
    dropped[drops++] = cheapest;
    mark = peeler->peeled_count;
    const guint rival = shrink_jam(brancher, bound, candidates, brancher->rival);
    if (total_effort(brancher->rival, rival, gap) < total_effort(brancher->choices, size, gap)) {
      size = rival;
      memcpy(brancher->choices, brancher->rival, size * sizeof *brancher->choices);
    }
    latest = brancher->rival;
  }
  return size;
}

static gint64 try_fixing(YkBrancher *brancher, YkBound *bound, const YkCheckpoint *checkpoint,
                         YkFixing choice, gint64 least) {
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
  int tries = HALVES_TRIED;
  for (guint item = bound->items; item-- > 0 && tries > 0 && !brancher->paths->stopped;) {
    if (!yk_bound_is_half(bound, item))
      continue;
    checkpoint = checkpoint ? checkpoint : yk_bound_save(bound);
    YkFixing in = {item, TRUE}, out = {item, FALSE};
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
  guint count = playable ? 0 : find_core(brancher, bound, bound->total - least);
  if (bound->copies == 2 && (playable || count > 1)) {
    const double cost =
        playable ? INFINITY : total_effort(brancher->choices, count, bound->total - least);
    if (find_half(brancher, bound, least, CORE_DISCOUNT * cost))
      return (YkSplit){YK_SPLIT_HALF, 1};
  }
  if (playable)
    count = list_bars(brancher, bound, brancher->choices);
  for (guint i = 0; i < count; i++)
    brancher->choices[i].loss = 0;
  return (YkSplit){playable ? YK_SPLIT_TIES : YK_SPLIT_CORE, count};
}
