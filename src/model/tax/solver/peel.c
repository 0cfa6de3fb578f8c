#include "model/tax/solver/peel.h"

enum { JAMMED = 1, ESSENTIAL };

YkPeeler *yk_peeler_new(const YkProblem *problem) {
  const guint size = problem->size;
  YkPeeler *peeler = g_new(YkPeeler, 1);
  *peeler = (YkPeeler){
      .problem = problem,
      .blocked = g_new0(guint8, size),
      .jammed = g_new0(guint8, size),
      .peeled = g_new(guint16, size),
      .payer = g_new(guint16, size),
      .takers = g_new0(guint32, size),
      .queue = g_new(guint16, size + 2),
  };
  return peeler;
}

void yk_peeler_free(YkPeeler *peeler) {
  g_free(peeler->blocked);
  g_free(peeler->jammed);
  g_free(peeler->peeled);
  g_free(peeler->payer);
  g_free(peeler->takers);
  g_free(peeler->queue);
  g_free(peeler);
}

/* What a pick adds to `takers`. With one taker left, the sum names it. */
static inline guint32 share(guint pick) {
  return pick << 16 | 1;
}

static inline gboolean can_pay(const YkPeeler *peeler, guint card) {
  return (guint16)peeler->takers[card] == 1 && !peeler->blocked[card];
}

static inline void jam(YkPeeler *peeler, guint pick) {
  const YkIndexes reach = peeler->problem->reach[pick];
  for (guint i = 0; i < reach.count; i++)
    peeler->takers[reach.at[i]] += share(pick);
  peeler->jammed[pick] = JAMMED;
  peeler->jam_size++;
}

/* Returns the new length of the queue of cards that can pay. */
static inline guint take_off(YkPeeler *peeler, guint pick, guint queued) {
  const YkIndexes reach = peeler->problem->reach[pick];
  guint32 *takers = peeler->takers;
  guint16 *queue = peeler->queue;
  const guint8 *blocked = peeler->blocked;
  for (guint i = 0; i < reach.count; i++) {
    const guint card = reach.at[i];
    takers[card] -= share(pick);
    queue[queued] = (guint16)card;
    queued += ((guint16)takers[card] == 1) & !blocked[card];
  }
  peeler->jammed[pick] = 0;
  peeler->jam_size--;
  peeler->peeled[peeler->peeled_count++] = (guint16)pick;
  return queued;
}

/* FALSE if it stopped at an essential pick, without which the whole jam is known to peel. */
static gboolean peel_on(YkPeeler *peeler, guint queued) {
  for (guint next = 0; next < queued; next++) {
    const guint card = peeler->queue[next];
    if (peeler->takers[card] == 0)
      continue;
    const guint pick = peeler->takers[card] >> 16;
    if (peeler->jammed[pick] == ESSENTIAL)
      return FALSE;
    peeler->payer[pick] = (guint16)card;
    queued = take_off(peeler, pick, queued);
  }
  return TRUE;
}

gboolean yk_peel(YkPeeler *peeler, const guint16 *picks, guint count) {
  const YkProblem *problem = peeler->problem;
  if (peeler->jam_size > 0) {
    memset(peeler->takers, 0, problem->size * sizeof *peeler->takers);
    memset(peeler->jammed, 0, problem->size);
  }
  peeler->jam_size = peeler->peeled_count = 0;
  for (guint i = 0; i < count; i++)
    jam(peeler, picks[i]);
  guint queued = 0;
  for (guint i = 0; i < count; i++) {
    const YkIndexes covers = problem->covers[picks[i]];
    for (guint j = 0; j < covers.count; j++) {
      peeler->queue[queued] = covers.at[j];
      queued += (guint)can_pay(peeler, covers.at[j]);
    }
  }
  peel_on(peeler, queued);
  return peeler->jam_size == 0;
}

gboolean yk_peel_blocked(YkPeeler *peeler) {
  g_autofree guint16 *picks = g_new(guint16, peeler->problem->size + 1);
  guint count = 0;
  for (guint x = 0; x < peeler->problem->size; x++) {
    picks[count] = (guint16)x;
    count += peeler->blocked[x];
  }
  return yk_peel(peeler, picks, count);
}

static void put_back(YkPeeler *peeler, guint count) {
  while (peeler->peeled_count > count)
    jam(peeler, peeler->peeled[--peeler->peeled_count]);
}

static gboolean drop(YkPeeler *peeler, guint card) {
  peeler->blocked[card] = 0;
  peeler->queue[0] = (guint16)card;
  const guint queued = (guint)can_pay(peeler, card);
  return peel_on(peeler, peeler->jammed[card] ? take_off(peeler, card, queued) : queued);
}

void yk_peeler_drop(YkPeeler *peeler, guint card) {
  drop(peeler, card);
}

gboolean yk_peeler_try_drop(YkPeeler *peeler, guint card) {
  const guint before = peeler->peeled_count;
  if (drop(peeler, card) && peeler->jam_size > 0)
    return TRUE;
  put_back(peeler, before);
  peeler->blocked[card] = 1;
  if (peeler->jammed[card] && peeler->takers[card] == 0)
    peeler->jammed[card] = ESSENTIAL;
  return FALSE;
}

/* What was essential to a smaller jam may not be so to this one. */
void yk_peeler_undo(YkPeeler *peeler, guint count) {
  guint8 *jammed = peeler->jammed;
  for (guint card = 0, size = peeler->problem->size; card < size; card++)
    jammed[card] = MIN(jammed[card], JAMMED);
  put_back(peeler, count);
}

static int compare_levels(gconstpointer a, gconstpointer b, gpointer levels) {
  const int *level = levels;
  return level[*(const guint16 *)a] - level[*(const guint16 *)b];
}

YkIndexList *yk_legal_order(const YkProblem *problem, const YkIndexList *picks) {
  g_autoptr(YkPeeler) peeler = yk_peeler_new(problem);
  for (guint i = 0; i < picks->len; i++)
    peeler->blocked[yk_index_list_at(picks, i)] = 1;
  yk_peel(peeler, (const guint16 *)picks->data, picks->len);
  YkIndexList *order = yk_index_list_new();
  for (guint i = peeler->peeled_count; i-- > 0;)
    yk_index_list_add(order, peeler->peeled[i]);
  if (problem->graded)
    g_array_sort_with_data(order, compare_levels, problem->level);
  return order;
}
