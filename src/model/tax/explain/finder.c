#include "model/tax/explain/finder.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/typed-text.h"
#include "model/tax/explain/candidates.h"
#include "model/tax/explain/strategy.h"
#include "model/tax/solver/solution.h"

/* After this many candidates in a row that do not fit, hardly any is left to find. */
#define PATIENCE 30000

static const struct {
  const char *id, *title;
  guint usual_size;
} recipes[] = {
    {"prime-fails", N_("Chains: the largest prime fails"), 8},
    {"several-first", N_("Chains: several best first cards"), 7},
    {"all-fail", N_("All four strategies fail"), 12},
    {"several-sets", N_("Several optimal sets"), 12},
};

const char *yk_recipe_id(YkRecipe recipe) {
  return recipes[recipe].id;
}

const char *yk_recipe_title(YkRecipe recipe) {
  return _(recipes[recipe].title);
}

guint yk_recipe_usual_size(YkRecipe recipe) {
  return recipes[recipe].usual_size;
}

guint32 yk_finder_new_seed(void) {
  return (guint32)g_random_int_range(1, 100000);
}

gboolean yk_recipe_read(const char *id, YkRecipe *recipe, GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (YkRecipe each = 0; each < YK_RECIPE_COUNT; each++) {
    if (g_str_equal(id, recipes[each].id)) {
      *recipe = each;
      return TRUE;
    }
    g_string_append_printf(known, "%s%s", each ? ", " : "", recipes[each].id);
  }
  g_autofree char *word = yk_text_excerpt(id, -1);
  return yk_refuse(error, _("There is no recipe “%1$s”. The recipes are: %2$s."), word, known->str);
}

static gboolean fails(YkStrategy strategy, const YkBoard *board, const YkCards *best_first) {
  return best_first->len > 0 && yk_cards_find(best_first, yk_strategy_first(strategy, board)) < 0;
}

static gboolean fits(YkRecipe recipe, const YkSolution *solution) {
  if (recipe == YK_RECIPE_SEVERAL_SETS)
    return mpz_cmp_ui(yk_solution_set_count(solution), 1) > 0;
  const YkPosition *start = yk_solution_position(solution);
  g_autoptr(YkCards) first = yk_solution_next_picks(solution, start->picks);
  if (recipe == YK_RECIPE_SEVERAL_FIRST)
    return first->len > 1;
  if (recipe == YK_RECIPE_PRIME_FAILS)
    return fails(YK_STRATEGY_LARGEST_PRIME, start->board, first);
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++)
    if (!fails(strategy, start->board, first))
      return FALSE;
  return TRUE;
}

static gboolean verify(YkRecipe recipe, const YkCards *cards, const YkBudget *budget) {
  g_autoptr(YkBoard) board = yk_board_new(cards);
  g_autoptr(YkPosition) start = yk_position_new(board);
  g_autoptr(YkSolution) solution = yk_solve(start, budget);
  return yk_solution_has_sets(solution) && fits(recipe, solution);
}

static void report_too_few(guint found, guint count, GError **error) {
  if (found == 0)
    yk_fail(error, _("No such board was found. Try more cards, or allow larger ones."));
  else
    yk_fail(
        error,
        _("Only %1$u of %2$u different boards were found. Try more cards, or allow larger ones."),
        found, count);
}

GPtrArray *yk_find_boards(const YkFinderQuery *query, guint count, const YkBudget *budget,
                          GError **error) {
  if (!yk_candidates_exist(query, error))
    return NULL;
  YkBudget quiet = *budget;
  quiet.report = NULL;
  quiet.publish = NULL;
  quiet.threads = 1; /* these boards are solved sooner than a thread starts */
  g_autoptr(GRand) random = g_rand_new_with_seed(query->seed);
  g_autoptr(GPtrArray) boards = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GHashTable) tried =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  for (guint misses = 0; boards->len < count; misses++) {
    if (misses == PATIENCE || yk_budget_spent(budget)) {
      report_too_few(boards->len, count, error);
      return NULL;
    }
    g_autoptr(YkCards) cards = yk_candidate_new(query, random);
    if (g_hash_table_add(tried, g_bytes_new(cards->data, cards->len * sizeof(guint64))) &&
        verify(query->recipe, cards, &quiet)) {
      g_ptr_array_add(boards, g_steal_pointer(&cards));
      yk_budget_report(budget, (double)boards->len / count);
      misses = 0;
    }
  }
  return g_steal_pointer(&boards);
}
