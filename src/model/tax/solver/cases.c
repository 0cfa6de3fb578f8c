#include "model/tax/solver/cases.h"

#include "model/tax/solver/playout.h"

static int compare_sets(gconstpointer a, gconstpointer b) {
  const YkIndexList *x = *(YkIndexList *const *)a, *y = *(YkIndexList *const *)b;
  for (guint i = 0; i < MIN(x->len, y->len); i++)
    if (yk_index_list_at(x, i) != yk_index_list_at(y, i))
      return yk_index_list_at(x, i) < yk_index_list_at(y, i) ? -1 : 1;
  return 0;
}

static void part_free(gpointer data) {
  YkSolvedPart *part = data;
  yk_board_unref(part->shown.board);
  g_ptr_array_unref(part->shown.sets);
  yk_problem_unref(part->problem);
  g_ptr_array_unref(part->sets);
  g_array_unref(part->first_order);
  g_free(part);
}

static YkBoard *board_of(const YkBoard *whole, const YkProblem *problem) {
  g_autofree guint8 *keep = g_new0(guint8, yk_board_size(whole));
  for (guint x = 0; x < problem->size; x++)
    keep[problem->index[x]] = 1;
  return yk_board_new_subset(whole, keep);
}

/* Adds a part to `cases`, which owns it. NULL if the budget ran out. */
static YkSolvedPart *add_part(YkCases *cases, const YkDecomposition *decomposition,
                              const YkProblem *problem, const GPtrArray *sets) {
  g_autoptr(YkIndexList) order = yk_first_order(problem, sets, decomposition->budget);
  if (!order)
    return NULL;
  YkSolvedPart *part = g_new(YkSolvedPart, 1);
  *part = (YkSolvedPart){{board_of(decomposition->board, problem), yk_card_lists_new()},
                         yk_problem_ref(problem),
                         yk_card_lists_new(),
                         yk_problem_values(problem, order)};
  for (guint i = 0; i < sets->len; i++)
    g_ptr_array_add(part->sets, g_array_ref(sets->pdata[i]));
  g_ptr_array_sort(part->sets, compare_sets);
  for (guint i = 0; i < sets->len; i++)
    g_ptr_array_add(part->shown.sets, yk_problem_values(problem, part->sets->pdata[i]));
  g_ptr_array_add(cases->parts, part);
  return part;
}

/* `usual` holds, for each component, its part without the base or NULL. `replacement` stands in
 * for that of `opener`. */
static void add_case(YkCases *cases, guint64 opening, const GPtrArray *usual, guint opener,
                     YkSolvedPart *replacement) {
  YkCase added = {opening, g_ptr_array_new()};
  for (guint i = 0; i < usual->len; i++) {
    YkSolvedPart *part = i == opener ? replacement : usual->pdata[i];
    if (part)
      g_ptr_array_add(added.parts, part);
  }
  g_array_append_val(cases->cases, added);
}

/* The sets that hold `atom`, renumbered for a problem without it and without the base. */
static GPtrArray *sets_after(const GPtrArray *sets, guint atom) {
  GPtrArray *rests = yk_card_lists_new();
  for (guint i = 0; i < sets->len; i++) {
    const YkIndexList *set = sets->pdata[i];
    g_autoptr(YkIndexList) rest = yk_index_list_new();
    for (guint j = 0; j < set->len; j++)
      if (yk_index_list_at(set, j) != atom)
        yk_index_list_add(rest, yk_index_list_at(set, j) - 1 - (yk_index_list_at(set, j) > atom));
    if (rest->len < set->len)
      g_ptr_array_add(rests, g_steal_pointer(&rest));
  }
  return rests;
}

static gboolean add_opening(YkCases *cases, const YkDecomposition *decomposition,
                            const GPtrArray *usual, guint opener, guint atom) {
  const YkComponent *component = &decomposition->components[opener];
  g_autoptr(GPtrArray) sets = sets_after(yk_search_sets(component->with_base), atom);
  YkSolvedPart *part = NULL;
  if (((YkIndexList *)sets->pdata[0])->len > 0) {
    g_autoptr(YkIndexList) cards = g_array_remove_index(g_array_copy(component->cards), atom - 1);
    g_autoptr(YkProblem) problem = yk_problem_new(decomposition->board, cards);
    part = add_part(cases, decomposition, problem, sets);
    if (!part)
      return FALSE;
  }
  add_case(cases, (guint64)yk_search_problem(component->with_base)->value[atom], usual, opener,
           part);
  return TRUE;
}

/* A case for each atom in the sets of a component. */
static gboolean add_openings(YkCases *cases, const YkDecomposition *decomposition,
                             const GPtrArray *usual, guint opener) {
  const YkProblem *problem = yk_search_problem(decomposition->components[opener].with_base);
  const GPtrArray *sets = yk_search_sets(decomposition->components[opener].with_base);
  if (!sets)
    return FALSE;
  g_autofree guint8 *used = g_new0(guint8, problem->size);
  for (guint i = 0; i < sets->len; i++)
    for (guint j = 0; j < ((YkIndexList *)sets->pdata[i])->len; j++)
      used[yk_index_list_at(sets->pdata[i], j)] = 1;
  for (guint x = 1; x < problem->size; x++)
    if (used[x] && problem->divisors[x].count == 1 &&
        !add_opening(cases, decomposition, usual, opener, x))
      return FALSE;
  return TRUE;
}

/* Whether the component opens every optimal game, so that it needs no sets without the base. */
static gboolean always_opens(const YkDecomposition *decomposition, const YkComponent *component) {
  if (component != yk_decomposition_opener(decomposition))
    return FALSE;
  guint rivals = 0;
  for (guint i = 0; i < decomposition->count; i++)
    rivals += yk_component_gain(&decomposition->components[i]) == yk_component_gain(component);
  return rivals == 1;
}

static gboolean add_usual_parts(YkCases *cases, const YkDecomposition *decomposition,
                                GPtrArray *usual) {
  const YkComponent *opener = yk_decomposition_opener(decomposition);
  for (guint i = 0; i < decomposition->count; i++) {
    const YkComponent *component = &decomposition->components[i];
    if (!component->without_base || (component == opener && always_opens(decomposition, component)))
      continue;
    const GPtrArray *sets = yk_search_sets(component->without_base);
    usual->pdata[i] =
        sets ? add_part(cases, decomposition, yk_search_problem(component->without_base), sets)
             : NULL;
    if (!usual->pdata[i])
      return FALSE;
  }
  return TRUE;
}

static int compare_openings(gconstpointer a, gconstpointer b) {
  const guint64 x = ((const YkCase *)a)->opening, y = ((const YkCase *)b)->opening;
  return (x > y) - (x < y);
}

YkCases *yk_cases_new(const YkDecomposition *decomposition) {
  if (yk_budget_spent(decomposition->budget))
    return NULL;
  g_autoptr(YkCases) cases = g_new(YkCases, 1);
  *cases = (YkCases){g_ptr_array_new_with_free_func(part_free),
                     g_array_new(FALSE, FALSE, sizeof(YkCase))};
  g_autoptr(GPtrArray) usual = g_ptr_array_new();
  g_ptr_array_set_size(usual, (int)decomposition->count);
  if (!add_usual_parts(cases, decomposition, usual))
    return NULL;
  const YkComponent *opener = yk_decomposition_opener(decomposition);
  const gint64 gain = opener ? yk_component_gain(opener) : 0;
  if (gain == 0)
    add_case(cases, 0, usual, decomposition->count, NULL);
  for (guint i = 0; i < decomposition->count; i++)
    if (yk_component_gain(&decomposition->components[i]) == gain &&
        !add_openings(cases, decomposition, usual, i))
      return NULL;
  g_array_sort(cases->cases, compare_openings);
  return g_steal_pointer(&cases);
}

void yk_cases_free(YkCases *cases) {
  for (guint i = 0; i < cases->cases->len; i++)
    g_ptr_array_unref(g_array_index(cases->cases, YkCase, i).parts);
  g_array_unref(cases->cases);
  g_ptr_array_unref(cases->parts);
  g_free(cases);
}
