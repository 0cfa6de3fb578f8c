#include "model/tax/solver/playout.h"

#include "model/tax/bits.h"
#include "model/tax/solver/peel.h"

#define NOBODY G_MAXUINT16

/* Of a card: no pick of the set, a pick still to play, one in `doubtful`, or off the board. */
enum { FREE, WAITING, DOUBTFUL, GONE };

struct YkPlayout {
  const YkProblem *problem;
  YkPeeler *peeler;
  guint8 *state;
  guint16 *waiting; /* the picks that were still to play at the start */
  guint waiting_count;
  guint16 *pays_for;  /* by card: one way for all the waiting picks to be paid, or NOBODY */
  guint16 *doubtful;  /* the waiting picks whose payers a trial move has put in doubt */
  guint16 *obstacles; /* after a move is refused: it stays so until one of these is played */
  guint obstacle_count;
};

YkPlayout *yk_playout_new(const YkProblem *problem) {
  YkPlayout *playout = g_new(YkPlayout, 1);
  *playout = (YkPlayout){
      .problem = problem,
      .peeler = yk_peeler_new(problem),
      .state = g_new(guint8, problem->size),
      .waiting = g_new(guint16, problem->size),
      .pays_for = g_new(guint16, problem->size),
      .obstacles = g_new(guint16, problem->size),
      .doubtful = g_new(guint16, problem->size),
  };
  return playout;
}

void yk_playout_free(YkPlayout *playout) {
  yk_peeler_free(playout->peeler);
  g_free(playout->state);
  g_free(playout->waiting);
  g_free(playout->pays_for);
  g_free(playout->doubtful);
  g_free(playout->obstacles);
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

gboolean yk_playout_begin(YkPlayout *playout, const YkIndexList *set, const YkIndexList *played) {
  memset(playout->state, FREE, playout->problem->size);
  memset(playout->peeler->blocked, 0, playout->problem->size);
  for (guint i = 0; i < set->len; i++) {
    playout->state[yk_index_list_at(set, i)] = WAITING;
    playout->peeler->blocked[yk_index_list_at(set, i)] = 1;
  }
  for (guint i = 0; i < played->len; i++) {
    if (playout->state[yk_index_list_at(played, i)] != WAITING)
      return FALSE;
    take_cards(playout, yk_index_list_at(played, i));
  }
  playout->waiting_count = 0;
  for (guint i = 0; i < set->len; i++)
    if (playout->state[yk_index_list_at(set, i)] == WAITING)
      playout->waiting[playout->waiting_count++] = (guint16)yk_index_list_at(set, i);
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

static void add_obstacle(YkPlayout *playout, guint pick) {
  playout->obstacles[playout->obstacle_count++] = (guint16)pick;
}

/* Adds the picks that `cards` pay for to the `count` doubtful ones, and returns their number. */
static guint add_doubtful(YkPlayout *playout, YkIndexes cards, guint count) {
  for (guint i = 0; i < cards.count; i++) {
    const guint pick = playout->pays_for[cards.at[i]];
    if (pick != NOBODY && playout->state[pick] == WAITING) {
      playout->state[pick] = DOUBTFUL;
      playout->doubtful[count++] = (guint16)pick;
    }
  }
  return count;
}

/* With the pick's divisors blocked. It robs some picks of their payers, which puts in doubt those
 * that had to come before them, and so on. All the rest can still go last, so only these need a
 * peel. */
static gboolean others_stay_playable(YkPlayout *playout, guint pick) {
  const YkProblem *problem = playout->problem;
  playout->state[pick] = DOUBTFUL;
  guint count = add_doubtful(playout, problem->divisors[pick], 0);
  for (guint i = 0; i < count && playout->obstacle_count == 0; i++)
    if (!has_payer(playout, playout->doubtful[i]))
      add_obstacle(playout, playout->doubtful[i]);
  if (count > 0 && playout->obstacle_count == 0) {
    /* Most jams lie near the pick. Looking there first finds a small one, with few obstacles. */
    gboolean jams = FALSE;
    for (guint i = 0, next_look = 4; i < count && !jams; i++) {
      count = add_doubtful(playout, problem->reach[playout->doubtful[i]], count);
      if (i + 1 == next_look && i + 1 < count) {
        jams = !yk_peel(playout->peeler, playout->doubtful, count);
        next_look *= 4;
      }
    }
    if (!jams)
      find_payers(playout, playout->doubtful, count);
    for (guint i = 0; i < count; i++)
      if (playout->peeler->jammed[playout->doubtful[i]])
        add_obstacle(playout, playout->doubtful[i]);
  }
  const gboolean playable = playout->obstacle_count == 0;
  for (guint i = 0; i < count; i++)
    playout->state[playout->doubtful[i]] = WAITING;
  playout->state[pick] = WAITING;
  /* Going first, the pick may pay with any of its covers. */
  for (guint i = 0; playable && i < problem->covers[pick].count; i++)
    playout->pays_for[problem->covers[pick].at[i]] = (guint16)pick;
  return playable;
}

gboolean yk_playout_allows(YkPlayout *playout, guint card) {
  if (playout->state[card] != WAITING)
    return FALSE;
  const YkIndexes divisors = playout->problem->divisors[card];
  playout->obstacle_count = 0;
  for (guint i = divisors.count; i-- > 0;)
    if (playout->state[divisors.at[i]] == WAITING) {
      add_obstacle(playout, divisors.at[i]);
      return FALSE;
    }
  guint8 *blocked = playout->peeler->blocked;
  for (guint i = 0; i < divisors.count; i++)
    blocked[divisors.at[i]] = 1;
  const gboolean allowed = others_stay_playable(playout, card);
  for (guint i = 0; i < divisors.count; i++)
    blocked[divisors.at[i]] = playout->state[divisors.at[i]] != FREE;
  return allowed;
}

/* Spares the search for a first order from trying a refused pick again at every turn. */
typedef struct {
  guint words;
  guint64 *worth_trying;
  guint64 *refused_for; /* for each card, the picks that were ever refused because of it */
  guint tries;
} Retries;

/* Plays the least pick that is allowed, unless it is above `most`; or returns NOBODY. */
static guint play_least(YkPlayout *playout, Retries *retries, guint most, const YkBudget *budget) {
  YK_FOR_BITS (pick, w, retries->words, retries->worth_trying[w]) {
    if (pick > most || (++retries->tries % 16 == 0 && yk_budget_spent(budget)))
      return NOBODY;
    yk_bits_remove(retries->worth_trying, pick);
    if (playout->state[pick] != WAITING)
      continue;
    if (yk_playout_allows(playout, pick)) {
      take_cards(playout, pick);
      yk_bits_join(retries->worth_trying, retries->refused_for + pick * retries->words,
                   retries->words);
      return pick;
    }
    for (guint i = 0; i < playout->obstacle_count; i++)
      yk_bits_add(retries->refused_for + (gsize)playout->obstacles[i] * retries->words, pick);
  }
  return NOBODY;
}

/* Makes `order` the set's first order, if that comes before it or it is empty. */
static void improve_order(YkPlayout *playout, Retries *retries, YkIndexList *order,
                          const YkBudget *budget) {
  for (guint i = 0; i < playout->waiting_count; i++)
    yk_bits_add(retries->worth_trying, playout->waiting[i]);
  for (guint turn = 0; turn < playout->waiting_count; turn++) {
    const guint rival = turn < order->len ? yk_index_list_at(order, turn) : NOBODY;
    const guint pick = play_least(playout, retries, rival, budget);
    if (pick == NOBODY)
      return;
    if (pick < rival)
      yk_index_list_add(g_array_set_size(order, turn), pick);
  }
}

YkIndexList *yk_first_order(const YkProblem *problem, const GPtrArray *sets,
                            const YkBudget *budget) {
  const guint words = yk_bits_words(problem->size);
  g_autofree guint64 *bits = g_new0(guint64, (gsize)(problem->size + 1) * words);
  Retries retries = {words, bits, bits + words};
  g_autoptr(YkPlayout) playout = yk_playout_new(problem);
  g_autoptr(YkIndexList) none = yk_index_list_new();
  g_autoptr(YkIndexList) order = yk_index_list_new();
  for (guint i = 0; i < sets->len; i++) {
    yk_playout_begin(playout, sets->pdata[i], none);
    improve_order(playout, &retries, order, budget);
    if (yk_budget_spent(budget))
      return NULL;
  }
  return g_steal_pointer(&order);
}
