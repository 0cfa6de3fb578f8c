#include "model/tax/solver/tally.h"

/* What a listed set costs beyond its cards. */
#define SET_OVERHEAD 128

void yk_tally_init(YkTally *tally, const YkProblem *problem) {
  *tally = (YkTally){
      .problem = problem,
      .picks = yk_picks_new(),
      .sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
  };
  pthread_mutex_init(&tally->lock, NULL);
}

void yk_tally_clear(YkTally *tally) {
  pthread_mutex_destroy(&tally->lock);
  g_array_unref(tally->picks);
  g_ptr_array_unref(tally->sets);
}

static void forget_sets(YkTally *tally) {
  g_ptr_array_set_size(tally->sets, 0);
  tally->used = 0;
  tally->overflowed = tally->room == 0;
}

static void raise_target(YkTally *tally, gint64 target) {
  tally->target = MAX(target, tally->best + tally->overflowed);
}

void yk_tally_begin(YkTally *tally, gint64 target, gsize room) {
  tally->room = room;
  forget_sets(tally);
  raise_target(tally, target);
  tally->reached = tally->best >= target;
}

static YkPicks *marked_picks(const guint8 *picked, guint size) {
  YkPicks *picks = g_array_set_size(yk_picks_new(), size + 1);
  guint count = 0;
  for (guint x = 0; x < size; x++) {
    g_array_index(picks, guint16, count) = (guint16)x;
    count += picked[x];
  }
  return g_array_set_size(picks, count);
}

static void list_set(YkTally *tally, YkPicks *set) {
  tally->used += SET_OVERHEAD + set->len * sizeof(guint64);
  tally->overflowed = tally->used > tally->room && tally->sets->len > 0;
  g_ptr_array_add(tally->sets, set);
}

void yk_tally_offer(YkTally *tally, const guint8 *picked, gboolean list) {
  const YkProblem *problem = tally->problem;
  gint64 total = 0;
  for (guint x = 0; x < problem->size; x++)
    total += picked[x] * problem->value[x];

  pthread_mutex_lock(&tally->lock);
  if (total >= tally->target)
    tally->reached = TRUE;
  if (total > tally->best) {
    tally->best = total;
    g_array_unref(tally->picks);
    tally->picks = marked_picks(picked, problem->size);
    forget_sets(tally);
  }
  if (list && total >= tally->target && !tally->overflowed)
    list_set(tally, marked_picks(picked, problem->size));
  raise_target(tally, tally->target);
  pthread_mutex_unlock(&tally->lock);
}
