#include "model/tax/solver/incumbent.h"

/* What a listed set costs beyond its cards. */
#define SET_OVERHEAD 128

void yk_incumbent_init(YkIncumbent *incumbent, const YkProblem *problem) {
  *incumbent = (YkIncumbent){
      .problem = problem,
      .picks = yk_index_list_new(),
      .sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
  };
  pthread_mutex_init(&incumbent->lock, NULL);
}

void yk_incumbent_clear(YkIncumbent *incumbent) {
  pthread_mutex_destroy(&incumbent->lock);
  g_array_unref(incumbent->picks);
  g_ptr_array_unref(incumbent->sets);
}

static void forget_sets(YkIncumbent *incumbent) {
  g_ptr_array_set_size(incumbent->sets, 0);
  incumbent->used = 0;
  incumbent->overflowed = incumbent->room == 0;
}

static void raise_target(YkIncumbent *incumbent, gint64 target) {
  incumbent->target = MAX(target, incumbent->best + incumbent->overflowed);
}

void yk_incumbent_begin(YkIncumbent *incumbent, gint64 target, gsize room) {
  incumbent->room = room;
  forget_sets(incumbent);
  raise_target(incumbent, target);
  incumbent->reached = incumbent->best >= target;
}

static YkIndexList *marked_picks(const guint8 *picked, guint size) {
  g_autofree guint16 *cards = g_new(guint16, size + 1);
  guint count = 0;
  for (guint x = 0; x < size; x++) {
    cards[count] = (guint16)x;
    count += picked[x];
  }
  return g_array_append_vals(yk_index_list_new(), cards, count);
}

/* The first set is always kept. Once there is no room for another, none is of any use. */
static void list_set(YkIncumbent *incumbent, YkIndexList *set) {
  incumbent->used += SET_OVERHEAD + set->len * sizeof(guint64);
  incumbent->overflowed = incumbent->used > incumbent->room && incumbent->sets->len > 0;
  g_ptr_array_add(incumbent->sets, set);
  if (incumbent->overflowed)
    g_ptr_array_set_size(incumbent->sets, 0);
}

void yk_incumbent_offer(YkIncumbent *incumbent, const guint8 *picked, gboolean list) {
  const YkProblem *problem = incumbent->problem;
  gint64 total = 0;
  for (guint x = 0; x < problem->size; x++)
    total += picked[x] * problem->value[x];

  pthread_mutex_lock(&incumbent->lock);
  if (total >= incumbent->target)
    incumbent->reached = TRUE;
  if (total > incumbent->best) {
    incumbent->best = total;
    g_array_unref(incumbent->picks);
    incumbent->picks = marked_picks(picked, problem->size);
    forget_sets(incumbent);
  }
  if (list && total >= incumbent->target && !incumbent->overflowed)
    list_set(incumbent, marked_picks(picked, problem->size));
  raise_target(incumbent, incumbent->target);
  pthread_mutex_unlock(&incumbent->lock);
}
