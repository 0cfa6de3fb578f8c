#include "model/tax/solver/bound.h"

static YkBound *bound_alloc(guint items, guint copies) {
  YkBound *bound = g_new0(YkBound, 1);
  bound->items = bound->free_items = items;
  bound->copies = copies;
  bound->card = g_new(guint16, items + 1);
  bound->free = g_new0(guint64, yk_bits_words(items * copies + 1));
  yk_bits_fill(bound->free, items * copies, yk_bits_words(items * copies));
  return bound;
}

void yk_bound_free(YkBound *bound) {
  yk_matroid_clear(&bound->side[0]);
  yk_matroid_clear(&bound->side[1]);
  g_free(bound->card);
  g_free(bound->free);
  g_free(bound);
}

/* The side on which an element is its card's own unit vector. On the other it sums the covers. */
static guint own_side(const YkProblem *problem, guint card, guint element) {
  return (problem->two_coloured ? (guint)problem->level[card] : element) % 2;
}

/* With vectors for `cards`, but no weights and an empty basis. Only cards in use get a slot. */
static YkBound *bound_of(const YkProblem *problem, YkIndexes cards, const YkIndexes *payers) {
  YkBound *bound = bound_alloc(cards.count, problem->two_coloured ? 1 : 2);
  memcpy(bound->card, cards.at, cards.count * sizeof *cards.at);
  g_autofree guint16 *slot = g_new0(guint16, problem->size);
  for (guint item = 0; item < cards.count; item++) {
    const guint x = cards.at[item];
    slot[x] = 1;
    for (guint i = 0; i < payers[x].count; i++)
      slot[payers[x].at[i]] = 1;
  }
  guint slots[2] = {0, 0};
  for (guint x = 0; x < problem->size; x++)
    for (guint copy = 0, copies = slot[x] * bound->copies; copy < copies; copy++)
      slot[x] = (guint16)slots[own_side(problem, x, copy)]++;
  const guint elements = bound->items * bound->copies;
  yk_matroid_init(&bound->side[0], elements, slots[0]);
  yk_matroid_init(&bound->side[1], elements, slots[1]);
  for (guint e = 0; e < elements; e++) {
    const guint x = bound->card[e / bound->copies], own = own_side(problem, x, e);
    yk_matroid_link(&bound->side[own], e, slot[x]);
    for (guint i = 0; i < payers[x].count; i++)
      yk_matroid_link(&bound->side[!own], e, slot[payers[x].at[i]]);
  }
  return bound;
}

static gint64 whole_weight(const YkBound *bound, guint e) {
  return bound->side[0].weight[e] + bound->side[1].weight[e];
}

/* They rise already, unless a card has been given another value; so this sorts by insertion. */
static guint *elements_by_weight(const YkBound *bound) {
  guint *rising = g_new0(guint, bound->side[0].elements + 1);
  for (guint e = 0; e < bound->side[0].elements; e++) {
    guint place = e;
    for (; place > 0 && whole_weight(bound, rising[place - 1]) > whole_weight(bound, e); place--)
      rising[place] = rising[place - 1];
    rising[place] = e;
  }
  return rising;
}

/* All the weight starts on the side of the covers, where the greedy choice is the heaviest. */
static gboolean choose_greedily(YkBound *bound, const YkBudget *budget) {
  g_autofree guint *rising = elements_by_weight(bound);
  for (guint place = bound->side[0].elements; place-- > 0;) {
    const guint e = rising[place];
    YkMatroid *side = &bound->side[bound->side[1].weight[e] > 0];
    if (yk_matroid_has_room(side, e)) {
      yk_matroid_join(side, e);
      bound->total += side->weight[e];
    }
    if (place % 32 == 31 && yk_budget_spent(budget))
      return FALSE;
  }
  return TRUE;
}

YkBound *yk_bound_new(const YkProblem *problem, YkPaths *paths) {
  g_autofree guint16 *cards = g_new(guint16, problem->size + 1);
  guint items = 0;
  for (guint x = 0; x < problem->size; x++)
    if (problem->covers[x].count > 0)
      cards[items++] = (guint16)x;
  g_autoptr(YkBound) bound = bound_of(problem, (YkIndexes){cards, items}, problem->covers);
  bound->support = problem->covers;
  for (guint e = 0; e < items * bound->copies; e++) {
    const guint x = cards[e / bound->copies];
    bound->side[!own_side(problem, x, e)].weight[e] = problem->value[x];
  }
  if (!choose_greedily(bound, paths->budget) || !yk_bound_settle(bound, paths, 0))
    return NULL;
  return g_steal_pointer(&bound);
}

YkBound *yk_bound_narrow(const YkBound *bound, const guint64 *keep) {
  YkMatroid side[2];
  yk_matroid_init_minor(&side[0], &bound->side[0], keep);
  yk_matroid_init_minor(&side[1], &bound->side[1], keep);
  YkBound *narrow = bound_alloc(side[0].elements / bound->copies, bound->copies);
  memcpy(narrow->side, side, sizeof side);
  narrow->support = bound->support;
  narrow->total = bound->total;
  for (guint item = 0, kept = 0; item < bound->items; item++) {
    narrow->card[kept] = bound->card[item];
    kept += (guint)yk_bits_has(keep, item * bound->copies);
  }
  return narrow;
}

void yk_bound_mark_picks(const YkBound *bound, guint8 *picked) {
  for (guint item = 0; item < bound->items; item++)
    picked[bound->card[item]] = (guint8)yk_bound_picks(bound, item);
}

int yk_bound_find(const YkBound *bound, guint card) {
  guint low = 0, high = bound->items;
  while (low < high) {
    const guint middle = (low + high) / 2;
    if (bound->card[middle] < card)
      low = middle + 1;
    else
      high = middle;
  }
  return low < bound->items && bound->card[low] == card ? (int)low : -1;
}

/* Takes an element out of a side's basis, and lets the heaviest that can take its place. */
static void bar(YkBound *bound, YkMatroid *side, guint element) {
  const guint64 *row = yk_matroid_row(side, side->slot_of[element]);
  gint64 heaviest = 0;
  guint replacement = element;
  YK_FOR_BITS (e, w, side->element_words, row[w] & bound->free[w])
    if (side->weight[e] > heaviest) {
      heaviest = side->weight[e];
      replacement = e;
    }
  bound->total += heaviest - side->weight[element];
  if (replacement == element)
    yk_matroid_leave(side, element);
  else
    yk_matroid_exchange(side, element, replacement);
}

/* The lightest free element of a side's basis that can make way for `element`, or -1. */
static int lightest_rival(const YkMatroid *side, guint element) {
  const guint64 *column = yk_matroid_column(side, element);
  gint64 lightest = YK_FAR;
  int rival = -1;
  YK_FOR_BITS (slot, w, side->slot_words, column[w] & side->movable[w])
    if (side->weight[side->owner[slot]] < lightest) {
      rival = side->owner[slot];
      lightest = side->weight[rival];
    }
  return rival;
}

/* Puts an element in a side's basis, if need be in place of the lightest that can make way. */
static gboolean force(YkBound *bound, YkMatroid *side, guint element) {
  bound->total += side->weight[element];
  if (yk_matroid_has_room(side, element)) {
    yk_matroid_join(side, element);
    return TRUE;
  }
  const int rival = lightest_rival(side, element);
  if (rival < 0)
    return FALSE;
  bound->total -= side->weight[rival];
  yk_matroid_exchange(side, (guint)rival, element);
  return TRUE;
}

gboolean yk_bound_fix(YkBound *bound, guint item, gboolean picked) {
  if (!yk_bound_is_free(bound, item))
    return yk_bound_picks(bound, item) == picked;
  bound->free_items--;
  for (guint e = item * bound->copies; e < (item + 1) * bound->copies; e++) {
    yk_bits_remove(bound->free, e);
    for (YkMatroid *side = bound->side; side < bound->side + 2; side++) {
      const gboolean chosen = yk_bits_has(side->basis, e);
      if (chosen && !picked)
        bar(bound, side, e);
      if (picked && !chosen && !force(bound, side, e))
        return FALSE;
      if (picked)
        yk_bits_remove(side->movable, side->slot_of[e]);
    }
  }
  return TRUE;
}

/* Puts an element in a side's basis if that makes the basis heavier. */
static void join_if_heavier(YkBound *bound, YkMatroid *side, guint element) {
  if (yk_matroid_has_room(side, element)) {
    bound->total += side->weight[element];
    yk_matroid_join(side, element);
    return;
  }
  const int rival = lightest_rival(side, element);
  if (rival >= 0 && side->weight[rival] < side->weight[element]) {
    bound->total += side->weight[element] - side->weight[rival];
    yk_matroid_exchange(side, (guint)rival, element);
  }
}

/* Finds a heaviest basis of side `s`, from the weights and basis of `old`, which are nearly right.
 * Any split of a value is valid, and one within the value cannot grow from rebuild to rebuild. */
static void inherit(YkBound *bound, const YkBound *old, guint s) {
  YkMatroid *side = &bound->side[s];
  const YkMatroid *was = &old->side[s], *other = &old->side[!s];
  guint e = 0;
  YK_FOR_BITS (o, w, was->element_words, old->free[w]) {
    side->weight[e] = CLAMP(was->weight[o], 0, was->weight[o] + other->weight[o]);
    if (yk_bits_has(was->basis, o)) {
      bound->total -= was->weight[o];
      join_if_heavier(bound, side, e);
    }
    e++;
  }
  YK_FOR_BITS (o, w, side->element_words, bound->free[w] & ~side->basis[w])
    if (side->weight[o] > 0)
      join_if_heavier(bound, side, o);
}

YkBound *yk_bound_rebuild(const YkBound *old, const YkProblem *problem, YkIndexes cards,
                          const guint8 *forced, const YkIndexes *payers) {
  g_autoptr(YkBound) whole = bound_of(problem, cards, payers);
  for (guint item = 0; item < whole->items; item++)
    if (forced[cards.at[item]])
      yk_bound_fix(whole, item, TRUE);
  YkBound *bound = yk_bound_narrow(whole, whole->free);
  bound->support = old->support;
  bound->total = old->total;
  inherit(bound, old, 0);
  inherit(bound, old, 1);
  return bound;
}

/* An augmenting path begins at an element that side `a` has and side `b` lacks. Each step either
 * gives an element's place in `a` to another, or puts it in `b` in place of another. */
enum { IN_A, IN_B, AGREES };

typedef struct {
  guint element;
  int how; /* the last element leaves `a` or joins `b` with no partner, or else now agrees */
} Ending;

static inline void offer_ending(YkPaths *paths, Ending *best, Ending ending, gint64 distance) {
  if (distance < paths->limit) {
    paths->limit = distance;
    *best = ending;
  }
}

static void step_from(const YkBound *bound, const YkMatroid *a, const YkMatroid *b, YkPaths *paths,
                      guint u, Ending *ending) {
  const gboolean in_a = yk_bits_has(a->basis, u), in_b = yk_bits_has(b->basis, u);
  if (in_b && !in_a) {
    offer_ending(paths, ending, (Ending){u, AGREES}, paths->distance[u]);
    return;
  }
  if (!in_b) {
    const gint64 base = paths->distance[u] - b->weight[u];
    const guint64 *column = yk_matroid_column(b, u);
    if (yk_matroid_has_room(b, u))
      offer_ending(paths, ending, (Ending){u, IN_B}, base);
    else
      YK_FOR_BITS (slot, w, b->slot_words, column[w] & b->movable[w])
        yk_paths_offer(paths, b->owner[slot], base + b->weight[b->owner[slot]], 2 * u + IN_B);
  }
  if (in_a) {
    const gint64 base = paths->distance[u] + a->weight[u];
    const guint64 *row = yk_matroid_row(a, a->slot_of[u]);
    offer_ending(paths, ending, (Ending){u, IN_A}, base);
    YK_FOR_BITS (v, w, a->element_words, row[w] & bound->free[w])
      yk_paths_offer(paths, v, base - a->weight[v], 2 * u + IN_A);
  }
}

/* The exchanges along the path do not disturb each other, because Dijkstra's algorithm keeps the
 * first of equally short ways to an element, which leaves the path no short cut. */
static void follow_path(YkMatroid *a, YkMatroid *b, const YkPaths *paths, guint start,
                        Ending ending) {
  if (ending.how == IN_A)
    yk_matroid_leave(a, ending.element);
  if (ending.how == IN_B)
    yk_matroid_join(b, ending.element);
  for (guint v = ending.element; v != start; v = paths->from[v] / 2) {
    if (paths->from[v] % 2 == IN_A)
      yk_matroid_exchange(a, paths->from[v] / 2, v);
    else
      yk_matroid_exchange(b, v, paths->from[v] / 2);
  }
}

/* Ends the sides' disagreement over `start` at the least loss, and shifts weight between them so
 * that both bases are the heaviest again. No weight moves by more than the total falls, so none
 * can overflow. */
static gboolean augment(YkBound *bound, YkPaths *paths, guint start, gint64 least) {
  const gboolean first_has = yk_bits_has(bound->side[0].basis, start);
  YkMatroid *a = &bound->side[!first_has], *b = &bound->side[first_has];
  Ending ending = {G_MAXUINT};
  yk_paths_begin(paths, bound->total - least + 1);
  yk_paths_push(paths, start, 0, 0);
  for (int u; (u = yk_paths_take(paths)) >= 0;)
    step_from(bound, a, b, paths, (guint)u, &ending);
  if (ending.element == G_MAXUINT || paths->stopped)
    return FALSE;
  for (guint i = 0; i < paths->reached_count; i++) {
    const guint e = paths->reached[i];
    const gint64 shift = MAX(paths->limit - paths->distance[e], 0);
    a->weight[e] -= shift;
    b->weight[e] += shift;
  }
  bound->total -= paths->limit;
  follow_path(a, b, paths, start, ending);
  return TRUE;
}

gboolean yk_bound_settle(YkBound *bound, YkPaths *paths, gint64 least) {
  const guint64 *first = bound->side[0].basis, *second = bound->side[1].basis;
  for (guint w = bound->side[0].element_words; w-- > 0;)
    while (first[w] != second[w])
      if (!augment(bound, paths, 64 * w + 63 - (guint)__builtin_clzll(first[w] ^ second[w]), least))
        return FALSE;
  return bound->total >= least;
}

struct YkCheckpoint {
  gint64 total;
  guint free_items;
  guint64 words[]; /* the basis, the free elements, and the weights on the first side */
};

YkCheckpoint *yk_bound_save(const YkBound *bound) {
  const YkMatroid *side = &bound->side[0];
  const gsize words = side->element_words, word = sizeof(guint64);
  YkCheckpoint *checkpoint = g_malloc(sizeof *checkpoint + (2 * words + side->elements) * word);
  checkpoint->total = bound->total;
  checkpoint->free_items = bound->free_items;
  memcpy(checkpoint->words, side->basis, words * word);
  memcpy(checkpoint->words + words, bound->free, words * word);
  memcpy(checkpoint->words + 2 * words, side->weight, side->elements * word);
  return checkpoint;
}

void yk_bound_restore(YkBound *bound, const YkCheckpoint *checkpoint) {
  const gsize words = bound->side[0].element_words;
  const guint64 *basis = checkpoint->words, *free = basis + words;
  const gint64 *weight = (const gint64 *)(free + words);
  for (YkMatroid *side = bound->side; side < bound->side + 2; side++) {
    yk_matroid_set_basis(side, basis);
    YK_FOR_BITS (e, w, side->element_words, basis[w] & free[w] & ~bound->free[w])
      yk_bits_add(side->movable, side->slot_of[e]);
  }
  gint64 *restrict first = bound->side[0].weight, *restrict second = bound->side[1].weight;
  for (guint e = 0, elements = bound->side[0].elements; e < elements; e++) {
    second[e] += first[e] - weight[e];
    first[e] = weight[e];
  }
  memcpy(bound->free, free, words * sizeof *free);
  bound->total = checkpoint->total;
  bound->free_items = checkpoint->free_items;
}
