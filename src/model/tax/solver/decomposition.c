#include "model/tax/solver/decomposition.h"

#define ROOMS 4

YkIndexList *yk_cards_left(const YkPosition *position) {
  YkIndexList *cards = yk_index_list_new();
  for (guint x = 0; x < yk_board_size(position->board); x++)
    if (position->holder[x] == YK_HOLDER_BOARD)
      yk_index_list_add(cards, x);
  return cards;
}

/* Whether the card at `place` divides all that follow it, of which there are some. */
static gboolean divides_the_rest(const YkBoard *board, const YkIndexList *cards, guint place) {
  if (place + 1 >= cards->len || yk_board_chain_of_one(board, yk_index_list_at(cards, place)) > 0)
    return FALSE;
  const guint64 least = yk_board_card(board, yk_index_list_at(cards, place));
  for (guint i = place + 1; i < cards->len; i++)
    if (yk_board_card(board, yk_index_list_at(cards, i)) % least != 0)
      return FALSE;
  return TRUE;
}

static gint64 largest_atom(const YkBoard *board, const YkComponent *component) {
  if (!component->without_base)
    return (gint64)yk_board_card(board, yk_index_list_at(component->cards, 0));
  const YkProblem *problem = yk_search_problem(component->without_base);
  guint x = problem->size - 1;
  while (problem->covers[x].count > 0)
    x--;
  return problem->value[x];
}

/* A small part has less room, so that all together have at most ROOMS. */
static YkSearch *search_new(const YkDecomposition *decomposition, const YkIndexList *cards) {
  g_autoptr(YkProblem) problem = yk_problem_new(decomposition->board, cards);
  const guint share = MIN(ROOMS * cards->len, decomposition->cards);
  return yk_search_new(problem, decomposition->room * share / MAX(decomposition->cards, 1),
                       decomposition->budget);
}

static YkSearch *search_with_base(const YkDecomposition *decomposition,
                                  const YkComponent *component) {
  g_autoptr(YkIndexList) cards = yk_index_list_new();
  yk_index_list_add(cards, component->base);
  return search_new(decomposition,
                    g_array_append_vals(cards, component->cards->data, component->cards->len));
}

static int compare_atoms(const void *a, const void *b) {
  const gint64 x = ((const YkComponent *)a)->largest_atom,
               y = ((const YkComponent *)b)->largest_atom;
  return (x < y) - (x > y);
}

static YkIndexList *slice(const YkIndexList *cards, guint start, guint end) {
  if (start == end) /* An empty array may have no data to point into. */
    return yk_index_list_new();
  return g_array_append_vals(yk_index_list_new(), (const guint16 *)cards->data + start,
                             end - start);
}

/* `base` is NULL if there is none. */
static void add_component(YkDecomposition *decomposition, YkIndexList *cards, const guint16 *base) {
  YkComponent *component = &decomposition->components[decomposition->count++];
  *component =
      (YkComponent){g_array_ref(cards), cards->len > 1 ? search_new(decomposition, cards) : NULL};
  if (base) {
    component->base = *base;
    component->largest_atom = largest_atom(decomposition->board, component);
  }
}

/* If the card after the base divides all the rest, it serves as their base, and is itself one more
 * component: an atom that the first pays for. */
YkDecomposition *yk_decomposition_new(const YkBoard *board, const YkIndexList *cards, gsize room,
                                      const YkBudget *budget) {
  guint bases = 0;
  while (bases < 2 && divides_the_rest(board, cards, bases))
    bases++;
  g_autoptr(YkIndexList) rest = slice(cards, bases, cards->len);
  g_autoptr(GPtrArray) parts = yk_connected_parts(board, rest);
  if (bases > 0 && parts->len == 1) { /* a lone part need not be searched twice */
    g_array_prepend_vals(parts->pdata[0], cards->data, bases);
    bases = 0;
  }
  YkDecomposition *decomposition = g_new(YkDecomposition, 1);
  *decomposition =
      (YkDecomposition){board, budget, room, cards->len, g_new(YkComponent, parts->len + 1)};
  const guint16 *indexes = (const guint16 *)cards->data;
  for (guint i = 0; i < parts->len; i++)
    add_component(decomposition, parts->pdata[i], bases > 0 ? &indexes[bases - 1] : NULL);
  if (bases == 2) {
    g_autoptr(YkIndexList) second = slice(cards, 1, 2);
    add_component(decomposition, second, &indexes[0]);
  }
  qsort(decomposition->components, decomposition->count, sizeof *decomposition->components,
        compare_atoms);
  return decomposition;
}

void yk_decomposition_free(YkDecomposition *decomposition) {
  for (guint i = 0; i < decomposition->count; i++) {
    g_array_unref(decomposition->components[i].cards);
    g_clear_pointer(&decomposition->components[i].without_base, yk_search_free);
    g_clear_pointer(&decomposition->components[i].with_base, yk_search_free);
  }
  g_free(decomposition->components);
  g_free(decomposition);
}

gint64 yk_component_best(const YkComponent *component) {
  return component->without_base ? yk_search_best(component->without_base) : 0;
}

gint64 yk_component_upper_bound(const YkComponent *component) {
  return component->without_base ? yk_search_upper_bound(component->without_base) : 0;
}

/* The largest atoms come first, since a part gains no more than its largest, so that most parts
 * need no second search. */
gboolean yk_decomposition_step(YkDecomposition *decomposition) {
  gboolean more = FALSE;
  gint64 sure_gain = 1;
  for (YkComponent *component = decomposition->components;
       component < decomposition->components + decomposition->count; component++) {
    if (component->without_base)
      more |= yk_search_step(component->without_base);
    if (component->largest_atom < sure_gain) {
      g_clear_pointer(&component->with_base, yk_search_free);
      continue;
    }
    if (yk_budget_spent(decomposition->budget))
      return FALSE;
    if (!component->with_base)
      component->with_base = search_with_base(decomposition, component);
    more |= yk_search_step(component->with_base);
    sure_gain =
        MAX(sure_gain, yk_search_best(component->with_base) - yk_component_upper_bound(component));
  }
  return more;
}

gint64 yk_component_gain(const YkComponent *component) {
  return component->with_base ? yk_search_best(component->with_base) - yk_component_best(component)
                              : -1;
}

const YkComponent *yk_decomposition_opener(const YkDecomposition *decomposition) {
  const YkComponent *opener = NULL;
  for (guint i = 0; i < decomposition->count; i++)
    if (yk_component_gain(&decomposition->components[i]) > (opener ? yk_component_gain(opener) : 0))
      opener = &decomposition->components[i];
  return opener;
}

guint64 yk_decomposition_best(const YkDecomposition *decomposition) {
  const YkComponent *opener = yk_decomposition_opener(decomposition);
  gint64 total = opener ? yk_component_gain(opener) : 0;
  for (guint i = 0; i < decomposition->count; i++)
    total += yk_component_best(&decomposition->components[i]);
  return (guint64)total;
}

guint64 yk_decomposition_upper_bound(const YkDecomposition *decomposition) {
  gint64 total = 0, most_gain = 0;
  for (const YkComponent *component = decomposition->components;
       component < decomposition->components + decomposition->count; component++) {
    gint64 gain = component->largest_atom;
    if (component->with_base)
      gain = MIN(gain,
                 yk_search_upper_bound(component->with_base) - yk_component_upper_bound(component));
    most_gain = MAX(most_gain, gain);
    total += yk_component_upper_bound(component);
  }
  return (guint64)(total + most_gain);
}
