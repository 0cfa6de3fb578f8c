#include "model/tax/solver/cases.h"

#include "model/tax/solver/playout.h"

static GPtrArray *lists_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

static int compare_sets(gconstpointer a, gconstpointer b) {
  const YkPicks *x = *(YkPicks *const *)a, *y = *(YkPicks *const *)b;
  for (guint i = 0; i < MIN(x->len, y->len); i++)
    if (yk_picks_at(x, i) != yk_picks_at(y, i))
      return yk_picks_at(x, i) < yk_picks_at(y, i) ? -1 : 1;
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
static YkSolvedPart *add_part(YkCases *cases, const YkDivision *division, const YkProblem *problem,
                              const GPtrArray *sets) {
  g_autoptr(YkPicks) order = yk_first_order(problem, sets, division->budget);
  if (!order)
    return NULL;
  YkSolvedPart *part = g_new(YkSolvedPart, 1);
  *part = (YkSolvedPart){{board_of(division->board, problem), lists_new()},
                         yk_problem_ref(problem),
                         lists_new(),
                         yk_problem_values(problem, order)};
  for (guint i = 0; i < sets->len; i++)
    g_ptr_array_add(part->sets, g_array_ref(sets->pdata[i]));
  g_ptr_array_sort(part->sets, compare_sets);
  for (guint i = 0; i < sets->len; i++)
    g_ptr_array_add(part->shown.sets, yk_problem_values(problem, part->sets->pdata[i]));
  g_ptr_array_add(cases->parts, part);
  return part;
}

/* `plain` holds a part or NULL for each share. `replacement` stands in for that of `opener`. */
static void add_case(YkCases *cases, guint64 opening, const GPtrArray *plain, guint opener,
                     YkSolvedPart *replacement) {
  YkCase added = {opening, g_ptr_array_new()};
  for (guint i = 0; i < plain->len; i++) {
    YkSolvedPart *part = i == opener ? replacement : plain->pdata[i];
    if (part)
      g_ptr_array_add(added.parts, part);
  }
  g_array_append_val(cases->cases, added);
}

/* The sets that hold `atom`, renumbered for a problem without it and without the base. */
static GPtrArray *sets_after(const GPtrArray *sets, guint atom) {
  GPtrArray *rests = lists_new();
  for (guint i = 0; i < sets->len; i++) {
    const YkPicks *set = sets->pdata[i];
    g_autoptr(YkPicks) rest = yk_picks_new();
    for (guint j = 0; j < set->len; j++)
      if (yk_picks_at(set, j) != atom)
        yk_picks_add(rest, yk_picks_at(set, j) - 1 - (yk_picks_at(set, j) > atom));
    if (rest->len < set->len)
      g_ptr_array_add(rests, g_steal_pointer(&rest));
  }
  return rests;
}

static gboolean add_opening(YkCases *cases, const YkDivision *division, const GPtrArray *plain,
                            guint opener, guint atom) {
  const YkShare *share = &division->shares[opener];
  g_autoptr(GPtrArray) sets = sets_after(yk_search_sets(share->opened), atom);
  YkSolvedPart *part = NULL;
  if (((YkPicks *)sets->pdata[0])->len > 0) {
    g_autoptr(YkPicks) cards = g_array_remove_index(g_array_copy(share->cards), atom - 1);
    g_autoptr(YkProblem) problem = yk_problem_new(division->board, cards);
    part = add_part(cases, division, problem, sets);
    if (!part)
      return FALSE;
  }
  add_case(cases, (guint64)yk_search_problem(share->opened)->value[atom], plain, opener, part);
  return TRUE;
}

/* A case for each atom in the sets of a share. */
static gboolean add_openings(YkCases *cases, const YkDivision *division, const GPtrArray *plain,
                             guint opener) {
  const YkProblem *problem = yk_search_problem(division->shares[opener].opened);
  const GPtrArray *sets = yk_search_sets(division->shares[opener].opened);
  if (!sets)
    return FALSE;
  g_autofree guint8 *used = g_new0(guint8, problem->size);
  for (guint i = 0; i < sets->len; i++)
    for (guint j = 0; j < ((YkPicks *)sets->pdata[i])->len; j++)
      used[yk_picks_at(sets->pdata[i], j)] = 1;
  for (guint x = 1; x < problem->size; x++)
    if (used[x] && problem->divisors[x].count == 1 &&
        !add_opening(cases, division, plain, opener, x))
      return FALSE;
  return TRUE;
}

/* Whether the share opens every optimal game, so that its sets without the base are of no use. */
static gboolean always_opens(const YkDivision *division, const YkShare *share) {
  if (share != yk_division_opener(division))
    return FALSE;
  guint rivals = 0;
  for (guint i = 0; i < division->count; i++)
    rivals += yk_share_gain(&division->shares[i]) == yk_share_gain(share);
  return rivals == 1;
}

static gboolean add_plain_parts(YkCases *cases, const YkDivision *division, GPtrArray *plain) {
  const YkShare *opener = yk_division_opener(division);
  for (guint i = 0; i < division->count; i++) {
    const YkShare *share = &division->shares[i];
    if (!share->plain || (share == opener && always_opens(division, share)))
      continue;
    const GPtrArray *sets = yk_search_sets(share->plain);
    plain->pdata[i] =
        sets ? add_part(cases, division, yk_search_problem(share->plain), sets) : NULL;
    if (!plain->pdata[i])
      return FALSE;
  }
  return TRUE;
}

static int compare_openings(gconstpointer a, gconstpointer b) {
  const guint64 x = ((const YkCase *)a)->opening, y = ((const YkCase *)b)->opening;
  return (x > y) - (x < y);
}

YkCases *yk_cases_new(const YkDivision *division) {
  if (yk_budget_spent(division->budget))
    return NULL;
  g_autoptr(YkCases) cases = g_new(YkCases, 1);
  *cases = (YkCases){g_ptr_array_new_with_free_func(part_free),
                     g_array_new(FALSE, FALSE, sizeof(YkCase))};
  g_autoptr(GPtrArray) plain = g_ptr_array_new();
  g_ptr_array_set_size(plain, (int)division->count);
  if (!add_plain_parts(cases, division, plain))
    return NULL;
  const YkShare *opener = yk_division_opener(division);
  const gint64 gain = opener ? yk_share_gain(opener) : 0;
  if (gain == 0)
    add_case(cases, 0, plain, division->count, NULL);
  for (guint i = 0; i < division->count; i++)
    if (yk_share_gain(&division->shares[i]) == gain && !add_openings(cases, division, plain, i))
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
