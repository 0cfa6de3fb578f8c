#include "model/tax/solver/playout.h"

#include "model/tax/solver/peel.h"

#define NOBODY G_MAXUINT16

enum { FREE, WAITING, GONE };

struct YkPlayout {
  const YkProblem *problem;
  YkPeeler *peeler;
  guint8 *state;
  guint16 *waiting; /* the picks still to play, rising */
  guint waiting_count;
  guint16 *pays_for; /* by card: one way for all the waiting picks to be paid, or NOBODY */
  guint16 *scratch;
};

YkPlayout *yk_playout_new(const YkProblem *problem) {
  YkPlayout *playout = g_new(YkPlayout, 1);
  *playout = (YkPlayout){
      .problem = problem,
      .peeler = yk_peeler_new(problem),
      .state = g_new(guint8, problem->size),
      .waiting = g_new(guint16, problem->size),
      .pays_for = g_new(guint16, problem->size),
      .scratch = g_new(guint16, problem->size),
  };
  return playout;
}

void yk_playout_free(YkPlayout *playout) {
  yk_peeler_free(playout->peeler);
  g_free(playout->state);
  g_free(playout->waiting);
  g_free(playout->pays_for);
  g_free(playout->scratch);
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

/* Peels the waiting picks but `skipped`, and if they are playable notes who pays for each. */
static gboolean find_payers(YkPlayout *playout, guint skipped) {
  guint count = 0;
  for (guint i = 0; i < playout->waiting_count; i++)
    if (playout->waiting[i] != skipped)
      playout->scratch[count++] = playout->waiting[i];
  if (!yk_peel(playout->peeler, playout->scratch, count))
    return FALSE;
  memset(playout->pays_for, 0xff, playout->problem->size * sizeof *playout->pays_for);
  for (guint i = 0; i < count; i++)
    playout->pays_for[playout->peeler->payer[playout->scratch[i]]] = playout->scratch[i];
  /* Going first, the skipped pick may pay with any divisor, and takes no other pick's payer. */
  for (guint i = 0; skipped != NOBODY && i < playout->problem->covers[skipped].count; i++)
    playout->pays_for[playout->problem->covers[skipped].at[i]] = (guint16)skipped;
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
  return playout->waiting_count + played->len == set->len && find_payers(playout, NOBODY);
}

static gboolean has_payer(const YkPlayout *playout, guint pick) {
  const YkIndexes covers = playout->problem->covers[pick];
  for (guint i = 0; i < covers.count; i++)
    if (!playout->peeler->blocked[covers.at[i]])
      return TRUE;
  return FALSE;
}

/* With the pick's divisors blocked. Most picks either rob nobody, or plainly leave another with no
 * payer at all; only the rest need a peel. */
static gboolean others_manage(YkPlayout *playout, guint pick) {
  const YkIndexes divisors = playout->problem->divisors[pick];
  gboolean robs = FALSE;
  for (guint i = 0; i < divisors.count; i++) {
    const guint victim = playout->pays_for[divisors.at[i]];
    if (playout->state[divisors.at[i]] == GONE || victim == NOBODY || victim == pick)
      continue;
    if (!has_payer(playout, victim))
      return FALSE;
    robs = TRUE;
  }
  return !robs || find_payers(playout, pick);
}

gboolean yk_playout_allows(YkPlayout *playout, guint card) {
  if (playout->state[card] != WAITING)
    return FALSE;
  const YkIndexes divisors = playout->problem->divisors[card];
  for (guint i = divisors.count; i-- > 0;)
    if (playout->state[divisors.at[i]] == WAITING)
      return FALSE;
  guint8 *blocked = playout->peeler->blocked;
  for (guint i = 0; i < divisors.count; i++)
    blocked[divisors.at[i]] = 1;
  const gboolean allowed = others_manage(playout, card);
  for (guint i = 0; i < divisors.count; i++)
    blocked[divisors.at[i]] = playout->state[divisors.at[i]] != FREE;
  return allowed;
}

/* Plays the least pick that is allowed, unless it is above `most`; or returns NOBODY. */
static guint play_least(YkPlayout *playout, guint most, const YkBudget *budget) {
  for (guint i = 0; i < playout->waiting_count && playout->waiting[i] <= most; i++) {
    const guint pick = playout->waiting[i];
    if (i % 32 == 31 && yk_budget_spent(budget))
      break;
    if (!yk_playout_allows(playout, pick))
      continue;
    take_cards(playout, pick);
    memmove(playout->waiting + i, playout->waiting + i + 1,
            (--playout->waiting_count - i) * sizeof *playout->waiting);
    return pick;
  }
  return NOBODY;
}

/* Makes `order` the set's first order, if that comes before it or it is empty. */
static void improve_order(YkPlayout *playout, YkPicks *order, const YkBudget *budget) {
  for (guint turn = 0; playout->waiting_count > 0; turn++) {
    const guint rival = turn < order->len ? yk_picks_at(order, turn) : NOBODY;
    const guint pick = play_least(playout, rival, budget);
    if (pick == NOBODY || (turn % 32 == 31 && yk_budget_spent(budget)))
      return;
    if (pick < rival)
      yk_picks_add(g_array_set_size(order, turn), pick);
  }
}

YkPicks *yk_first_order(const YkProblem *problem, const GPtrArray *sets, const YkBudget *budget) {
  g_autoptr(YkPlayout) playout = yk_playout_new(problem);
  g_autoptr(YkPicks) none = yk_picks_new();
  g_autoptr(YkPicks) order = yk_picks_new();
  for (guint i = 0; i < sets->len; i++) {
    yk_playout_begin(playout, sets->pdata[i], none);
    improve_order(playout, order, budget);
    if (yk_budget_spent(budget))
      return NULL;
  }
  return g_steal_pointer(&order);
}
