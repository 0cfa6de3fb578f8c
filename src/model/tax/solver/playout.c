#include "model/tax/solver/playout.h"

#include "model/tax/solver/bits.h"
#include "model/tax/solver/peel.h"

#define NOBODY G_MAXUINT16

enum { FREE, WAITING, UPSET, GONE };

struct YkPlayout {
  const YkProblem *problem;
  YkPeeler *peeler;
  guint8 *state;
  guint16 *waiting; /* the picks that were still to play at the start */
  guint waiting_count;
  guint16 *pays_for; /* by card: one way for all the waiting picks to be paid, or NOBODY */
  guint16 *upset;    /* the waiting picks whose payers a trial move has put in doubt */
  guint16 *culprits; /* after a move is refused: it stays so until one of these is played */
  guint culprit_count;
};

YkPlayout *yk_playout_new(const YkProblem *problem) {
  YkPlayout *playout = g_new(YkPlayout, 1);
  *playout = (YkPlayout){
      .problem = problem,
      .peeler = yk_peeler_new(problem),
      .state = g_new(guint8, problem->size),
      .waiting = g_new(guint16, problem->size),
      .pays_for = g_new(guint16, problem->size),
      .culprits = g_new(guint16, problem->size),
      .upset = g_new(guint16, problem->size),
  };
  return playout;
}

void yk_playout_free(YkPlayout *playout) {
  yk_peeler_free(playout->peeler);
  g_free(playout->state);
  g_free(playout->waiting);
  g_free(playout->pays_for);
  g_free(playout->upset);
  g_free(playout->culprits);
  g_free(playout);
}

static void take_cards(YkPlayout *playout, guint pick) {
  const YkIndexes divisors = playout->problem->divisors[pick];
  for (guint i = 0; i < divisors.count; i++) {
    playout->state[divisors.at[i]] = GONE;
    playout->peeler->blocked[divisors.at[i]] = 1;
  }
  playout->state[pick] = GONE;
}

/* Peels some waiting picks, and if they are playable notes who now pays for each. */
static gboolean find_payers(YkPlayout *playout, const guint16 *picks, guint count) {
  if (!yk_peel(playout->peeler, picks, count))
    return FALSE;
  for (guint i = 0; i < count; i++) {
    const YkIndexes reach = playout->problem->reach[picks[i]];
    for (guint j = 0; j < reach.count; j++)
      playout->pays_for[reach.at[j]] = NOBODY;
  }
  for (guint i = 0; i < count; i++)
    playout->pays_for[playout->peeler->payer[picks[i]]] = picks[i];
  return TRUE;
}

gboolean yk_playout_begin(YkPlayout *playout, const YkPicks *set, const YkPicks *played) {
  memset(playout->state, FREE, playout->problem->size);
  memset(playout->peeler->blocked, 0, playout->problem->size);
  for (guint i = 0; i < set->len; i++) {
    playout->state[yk_picks_at(set, i)] = WAITING;
    playout->peeler->blocked[yk_picks_at(set, i)] = 1;
  }
  for (guint i = 0; i < played->len; i++) {
    if (playout->state[yk_picks_at(played, i)] != WAITING)
      return FALSE;
    take_cards(playout, yk_picks_at(played, i));
  }
  playout->waiting_count = 0;
  for (guint i = 0; i < set->len; i++)
    if (playout->state[yk_picks_at(set, i)] == WAITING)
      playout->waiting[playout->waiting_count++] = (guint16)yk_picks_at(set, i);
  memset(playout->pays_for, 0xff, playout->problem->size * sizeof *playout->pays_for);
  return playout->waiting_count + played->len == set->len &&
         find_payers(playout, playout->waiting, playout->waiting_count);
}

static gboolean has_payer(const YkPlayout *playout, guint pick) {
  const YkIndexes covers = playout->problem->covers[pick];
  for (guint i = 0; i < covers.count; i++)
    if (!playout->peeler->blocked[covers.at[i]])
      return TRUE;
  return FALSE;
}

static void blame(YkPlayout *playout, guint pick) {
  playout->culprits[playout->culprit_count++] = (guint16)pick;
}

/* Adds the picks that `cards` pay for to the `count` that are upset, and returns their number. */
static guint upset_by(YkPlayout *playout, YkIndexes cards, guint count) {
  for (guint i = 0; i < cards.count; i++) {
    const guint pick = playout->pays_for[cards.at[i]];
    if (pick != NOBODY && playout->state[pick] == WAITING) {
      playout->state[pick] = UPSET;
      playout->upset[count++] = (guint16)pick;
    }
  }
  return count;
}

/* With the pick's divisors blocked. It robs some picks of their payers, which upsets those that had
 * to come before them, and so on. All the rest can still go last, so only these need a peel. */
static gboolean others_manage(YkPlayout *playout, guint pick) {
  const YkProblem *problem = playout->problem;
  playout->state[pick] = UPSET;
  guint count = upset_by(playout, problem->divisors[pick], 0);
  for (guint i = 0; i < count && playout->culprit_count == 0; i++)
    if (!has_payer(playout, playout->upset[i]))
      blame(playout, playout->upset[i]);
  if (count > 0 && playout->culprit_count == 0) {
    /* Most jams lie near the pick. Looking there first finds a small one, with few to blame. */
    gboolean jams = FALSE;
    for (guint i = 0, next_look = 4; i < count && !jams; i++) {
      count = upset_by(playout, problem->reach[playout->upset[i]], count);
      if (i + 1 == next_look && i + 1 < count) {
        jams = !yk_peel(playout->peeler, playout->upset, count);
        next_look *= 4;
      }
    }
    if (!jams)
      find_payers(playout, playout->upset, count);
    for (guint i = 0; i < count; i++)
      if (playout->peeler->jammed[playout->upset[i]])
        blame(playout, playout->upset[i]);
  }
  const gboolean manage = playout->culprit_count == 0;
  for (guint i = 0; i < count; i++)
    playout->state[playout->upset[i]] = WAITING;
  playout->state[pick] = WAITING;
  /* Going first, the pick may pay with any of its covers. */
  for (guint i = 0; manage && i < problem->covers[pick].count; i++)
    playout->pays_for[problem->covers[pick].at[i]] = (guint16)pick;
  return manage;
}

gboolean yk_playout_allows(YkPlayout *playout, guint card) {
  if (playout->state[card] != WAITING)
    return FALSE;
  const YkIndexes divisors = playout->problem->divisors[card];
  playout->culprit_count = 0;
  for (guint i = divisors.count; i-- > 0;)
    if (playout->state[divisors.at[i]] == WAITING) {
      blame(playout, divisors.at[i]);
      return FALSE;
    }
  guint8 *blocked = playout->peeler->blocked;
  for (guint i = 0; i < divisors.count; i++)
    blocked[divisors.at[i]] = 1;
  const gboolean allowed = others_manage(playout, card);
  for (guint i = 0; i < divisors.count; i++)
    blocked[divisors.at[i]] = playout->state[divisors.at[i]] != FREE;
  return allowed;
}

/* Spares the search for a first order from trying a refused pick again at every turn. */
typedef struct {
  guint words;
  guint64 *worth_trying;
  guint64 *blamed_by; /* for each card, the picks that were ever refused because of it */
  guint tries;
} Agenda;

/* Plays the least pick that is allowed, unless it is above `most`; or returns NOBODY. */
static guint play_least(YkPlayout *playout, Agenda *agenda, guint most, const YkBudget *budget) {
  YK_FOR_BITS (pick, w, agenda->words, agenda->worth_trying[w]) {
    if (pick > most || (++agenda->tries % 16 == 0 && yk_budget_spent(budget)))
      return NOBODY;
    yk_bits_remove(agenda->worth_trying, pick);
    if (playout->state[pick] != WAITING)
      continue;
    if (yk_playout_allows(playout, pick)) {
      take_cards(playout, pick);
      for (guint i = 0; i < agenda->words; i++)
        agenda->worth_trying[i] |= agenda->blamed_by[pick * agenda->words + i];
      return pick;
    }
    for (guint i = 0; i < playout->culprit_count; i++)
      yk_bits_add(agenda->blamed_by + (gsize)playout->culprits[i] * agenda->words, pick);
  }
  return NOBODY;
}

/* Makes `order` the set's first order, if that comes before it or it is empty. */
static void improve_order(YkPlayout *playout, Agenda *agenda, YkPicks *order,
                          const YkBudget *budget) {
  for (guint i = 0; i < playout->waiting_count; i++)
    yk_bits_add(agenda->worth_trying, playout->waiting[i]);
  for (guint turn = 0; turn < playout->waiting_count; turn++) {
    const guint rival = turn < order->len ? yk_picks_at(order, turn) : NOBODY;
    const guint pick = play_least(playout, agenda, rival, budget);
    if (pick == NOBODY)
      return;
    if (pick < rival)
      yk_picks_add(g_array_set_size(order, turn), pick);
  }
}

YkPicks *yk_first_order(const YkProblem *problem, const GPtrArray *sets, const YkBudget *budget) {
  const guint words = yk_bits_words(problem->size);
  g_autofree guint64 *bits = g_new0(guint64, (gsize)(problem->size + 1) * words);
  Agenda agenda = {words, bits, bits + words};
  g_autoptr(YkPlayout) playout = yk_playout_new(problem);
  g_autoptr(YkPicks) none = yk_picks_new();
  g_autoptr(YkPicks) order = yk_picks_new();
  for (guint i = 0; i < sets->len; i++) {
    yk_playout_begin(playout, sets->pdata[i], none);
    improve_order(playout, &agenda, order, budget);
    if (yk_budget_spent(budget))
      return NULL;
  }
  return g_steal_pointer(&order);
}
