#include "model/tax/goals/finder.h"

#include "base/error.h"
#include "base/language.h"
#include "model/tax/goals/candidates.h"

/* After this many candidates in a row that do not fit, hardly any is left to find. */
#define PATIENCE 30000

YkFinderQuery yk_finder_query(YkGoal goal, guint32 seed) {
  return (YkFinderQuery){goal, yk_goal_usual_size(goal), yk_goal_usual_largest(goal), seed};
}

guint32 yk_finder_new_seed(void) {
  return (guint32)g_random_int_range(1, 100000);
}

static gboolean verify(YkGoal goal, const YkCards *cards, const YkBudget *budget) {
  g_autoptr(YkBoard) board = yk_board_new(cards);
  g_autoptr(YkSolution) solution = yk_solve_small(board, budget);
  return yk_goal_is_met(goal, solution);
}

static GPtrArray *too_few(guint found, guint count, GError **error) {
  if (found == 0)
    yk_fail(error, _("No such board was found. Try more cards, or allow larger ones."));
  else
    yk_fail(
        error,
        _("Only %1$u of %2$u different boards were found. Try more cards, or allow larger ones."),
        found, count);
  return NULL;
}

GPtrArray *yk_find_boards_up_to(const YkFinderQuery *query, guint count, const YkBudget *budget,
                                GError **error) {
  if (!yk_candidates_exist(query, error))
    return NULL;
  g_autoptr(GRand) random = g_rand_new_with_seed(query->seed);
  g_autoptr(GPtrArray) boards = yk_card_lists_new();
  g_autoptr(GHashTable) tried =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  for (guint misses = 0; boards->len < count && misses < PATIENCE; misses++) {
    /* What the clock cut short would differ from run to run, and a key from its worksheets. */
    if (yk_budget_spent(budget))
      return too_few(boards->len, count, error);
    g_autoptr(YkCards) cards = yk_candidate_new(query, random);
    if (g_hash_table_add(tried, g_bytes_new(cards->data, cards->len * sizeof(guint64))) &&
        verify(query->goal, cards, budget)) {
      g_ptr_array_add(boards, g_steal_pointer(&cards));
      yk_budget_report(budget, (double)boards->len / count);
      misses = 0;
    }
  }
  return boards->len ? g_steal_pointer(&boards) : too_few(0, count, error);
}

GPtrArray *yk_find_boards(const YkFinderQuery *query, guint count, const YkBudget *budget,
                          GError **error) {
  g_autoptr(GPtrArray) boards = yk_find_boards_up_to(query, count, budget, error);
  return boards && boards->len < count ? too_few(boards->len, count, error)
                                       : g_steal_pointer(&boards);
}
