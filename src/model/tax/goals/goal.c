#include "model/tax/goals/goal.h"

#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/typed-text.h"
#include "model/tax/explain/chains.h"
#include "model/tax/explain/strategy.h"
#include "model/tax/proof/prover.h"

#define EASY_LEAST_PICKS 3
#define EASY_MOST_BOXES 2
#define MIDDLE_MOST_BOXES 3

static const struct {
  const char *id, *title;
  guint size, largest;
} goals[YK_GOAL_COUNT] = {
    [YK_GOAL_EASY] = {"easy", N_("Easy"), 7, 30},
    [YK_GOAL_MIDDLE] = {"middle", N_("Middle"), 10, 50},
    [YK_GOAL_HARD] = {"hard", N_("Hard"), 12, 100},
    [YK_GOAL_PRIME_FAILS] = {"any-prime-fails", N_("The largest prime fails"), 10, 50},
    [YK_GOAL_ONE_ORDER] = {"one-order", N_("Only one optimal order"), 8, 50},
    [YK_GOAL_CHAIN_PRIME_FAILS] = {"prime-fails", N_("Chains: the largest prime fails"), 8, 100},
    [YK_GOAL_SEVERAL_FIRST] = {"several-first", N_("Chains: several best first cards"), 7, 100},
    [YK_GOAL_ALL_FAIL] = {"all-fail", N_("All four strategies fail"), 12, 100},
    [YK_GOAL_SEVERAL_SETS] = {"several-sets", N_("Several optimal sets"), 12, 100},
};

const char *yk_goal_id(YkGoal goal) {
  return goals[goal].id;
}

const char *yk_goal_title(YkGoal goal) {
  return _(goals[goal].title);
}

const char *yk_goal_long_title(YkGoal goal) {
  static const char *const levels[YK_LEVELS] = {N_("Easy: best gain works"),
                                                N_("Middle: largest card and prime fail"),
                                                N_("Hard: no strategy works")};
  return yk_goal_is_level(goal) ? _(levels[goal]) : yk_goal_title(goal);
}

guint yk_goal_usual_size(YkGoal goal) {
  return goals[goal].size;
}

guint64 yk_goal_usual_largest(YkGoal goal) {
  return goals[goal].largest;
}

gboolean yk_goal_read(const char *id, YkGoal *goal, GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (YkGoal each = 0; each < YK_GOAL_COUNT; each++) {
    if (g_str_equal(id, goals[each].id)) {
      *goal = each;
      return TRUE;
    }
    g_string_append_printf(known, "%s%s", each ? ", " : "", goals[each].id);
  }
  g_autofree char *word = yk_text_excerpt(id, -1);
  return yk_refuse(error, _("There is no recipe “%1$s”. The recipes are: %2$s."), word, known->str);
}

YkSolution *yk_solve_small(const YkBoard *board, const YkBudget *budget) {
  YkBudget quiet = *budget;
  quiet.report = NULL;
  quiet.publish = NULL;
  quiet.threads = 1;
  g_autoptr(YkPosition) start = yk_position_new(board);
  return yk_solve(start, &quiet);
}

typedef struct {
  const YkSolution *solution;
  const YkBoard *board;
  const YkCards *first; /* the optimal first cards; there is one at least */
} Solved;

static gboolean fails(const Solved *solved, YkStrategy strategy) {
  return yk_cards_find(solved->first, yk_strategy_first(strategy, solved->board)) < 0;
}

static gboolean all_fail(const Solved *solved) {
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++)
    if (!fails(solved, strategy))
      return FALSE;
  return TRUE;
}

static gboolean prime_fails(const Solved *solved) {
  return yk_is_prime(yk_strategy_first(YK_STRATEGY_LARGEST_PRIME, solved->board)) &&
         fails(solved, YK_STRATEGY_LARGEST_PRIME);
}

static gboolean is_chain_board(const Solved *solved) {
  g_autoptr(YkChains) chains = yk_chains_find(yk_board_cards(solved->board), NULL);
  return chains != NULL;
}

static gboolean has_one_order(const Solved *solved) {
  const YkCards *order = yk_solution_order(solved->solution);
  g_autoptr(YkCards) path = yk_cards_new();
  for (guint i = 0; i < order->len; i++) {
    g_autoptr(YkCards) next = yk_solution_next_picks(solved->solution, path);
    if (next->len > 1)
      return FALSE;
    yk_cards_add(path, yk_cards_at(order, i));
  }
  return TRUE;
}

static gboolean reaches_best(const Solved *solved, YkStrategy strategy) {
  g_autoptr(YkCards) game = yk_strategy_play(strategy, solved->board);
  return yk_cards_sum(game) == yk_solution_best(solved->solution);
}

static gboolean has_short_best_game(const Solved *solved) {
  const guint64 largest = yk_board_card(solved->board, yk_board_size(solved->board) - 1);
  if (yk_solution_best(solved->solution) > (EASY_LEAST_PICKS - 1) * largest)
    return FALSE;
  for (guint64 i = 0;; i++) {
    g_autoptr(YkCards) set = yk_solution_set(solved->solution, i);
    if (!set || set->len < EASY_LEAST_PICKS)
      return set != NULL;
  }
}

/* The levels that a board would have with a short enough proof, a bit for each. */
static guint levels_by_play(const Solved *solved) {
  const gboolean easy = reaches_best(solved, YK_STRATEGY_BEST_GAIN) &&
                        !reaches_best(solved, YK_STRATEGY_LARGEST) && !has_short_best_game(solved);
  const gboolean middle =
      fails(solved, YK_STRATEGY_LARGEST) && fails(solved, YK_STRATEGY_LARGEST_PRIME);
  /* A board on which all four fail is hard if it has any level at all. */
  const YkGoal other = middle && all_fail(solved) ? YK_GOAL_HARD : YK_GOAL_MIDDLE;
  return (easy ? 1U << YK_GOAL_EASY : 0) | (middle ? 1U << other : 0);
}

static YkGoal level_by_proof(const Solved *solved, guint levels) {
  g_autoptr(YkProof) proof =
      levels ? yk_prove_without_cases(solved->board, yk_solution_best(solved->solution)) : NULL;
  if (!proof)
    return YK_NO_LEVEL;
  if ((levels & 1U << YK_GOAL_EASY) && proof->boxes->len <= EASY_MOST_BOXES)
    return YK_GOAL_EASY;
  if ((levels & 1U << YK_GOAL_MIDDLE) && proof->boxes->len <= MIDDLE_MOST_BOXES)
    return YK_GOAL_MIDDLE;
  return levels & 1U << YK_GOAL_HARD ? YK_GOAL_HARD : YK_NO_LEVEL;
}

/* The proof is the costly part, so it is sought only if it could give this level. */
static gboolean has_level(const Solved *solved, YkGoal level) {
  const guint levels = levels_by_play(solved);
  return (levels & 1U << level) && level_by_proof(solved, levels) == level;
}

/* NULL for a board that can meet no goal. */
static YkCards *optimal_first_cards(const YkSolution *solution) {
  const YkPosition *start = yk_solution_position(solution);
  if (!yk_solution_has_sets(solution) || yk_solution_best(solution) == 0 ||
      yk_board_size(start->board) > YK_GOAL_MOST_CARDS)
    return NULL;
  return yk_solution_next_picks(solution, start->picks);
}

gboolean yk_goal_is_met(YkGoal goal, const YkSolution *solution) {
  g_autoptr(YkCards) first = optimal_first_cards(solution);
  if (!first)
    return FALSE;
  const Solved solved = {solution, yk_solution_position(solution)->board, first};
  switch (goal) {
  case YK_GOAL_PRIME_FAILS:
    return prime_fails(&solved);
  case YK_GOAL_ONE_ORDER:
    return has_one_order(&solved);
  case YK_GOAL_CHAIN_PRIME_FAILS:
    return prime_fails(&solved) && is_chain_board(&solved);
  case YK_GOAL_SEVERAL_FIRST:
    return first->len > 1 && is_chain_board(&solved);
  case YK_GOAL_ALL_FAIL:
    return all_fail(&solved);
  case YK_GOAL_SEVERAL_SETS:
    return mpz_cmp_ui(yk_solution_set_count(solution), 1) > 0;
  default:
    return has_level(&solved, goal);
  }
}

YkGoal yk_level_of(const YkSolution *solution) {
  g_autoptr(YkCards) first = optimal_first_cards(solution);
  const Solved solved = {solution, yk_solution_position(solution)->board, first};
  return first ? level_by_proof(&solved, levels_by_play(&solved)) : YK_NO_LEVEL;
}
